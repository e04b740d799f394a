"""A database belongs to one bot."""

import pytest

from db.errors import CannotOpen
from db.models import Owner, Table
from tests.support.evening import Evening
from tests.support.game import button
from tgbot.sandbox.telegram import StandIn

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def second(any_evening):
    """Another bot, set to use the same database."""
    async with StandIn("999999:SECOND", username="second_bot", clock=any_evening.clock) as tg:
        second = Evening(tg, any_evening.clock, any_evening.database_url)
        yield second
        await second.stop()


def settings_of(evening):
    return {"BOT_TOKEN": evening.tg.token, "TELEGRAM_API_URL": evening.tg.url}


async def test_run_and_check_refuse_another_bot_but_not_a_new_token(any_evening, second, bluffburn):
    remedy = r"belongs to @bluffburn_bot.*@second_bot.*DATABASE_URL.*hand-over"
    checked = await bluffburn.run("check", **settings_of(second))
    await any_evening.stop()
    with pytest.raises(CannotOpen, match=remedy) as refused:
        await second.start()
    assert not second.tg.webhook.url
    assert f"FAIL database   {refused.value}" in checked.stdout

    any_evening.tg.token = "123456:RENEWED"
    await any_evening.start()
    assert (await any_evening.person("Ana")).private.last.from_bot


async def test_a_database_that_names_no_bot_goes_to_the_first_that_runs(any_evening, second):
    await any_evening.query(lambda: Owner.all().delete())
    await any_evening.stop()
    await second.start()
    await second.stop()
    with pytest.raises(CannotOpen, match="belongs to @second_bot"):
        await any_evening.start()


async def test_a_handover_ends_the_tables_and_keeps_the_records(any_evening, second, bluffburn):
    first, words = any_evening, ("hand-over", "--yes")
    group, ana, ben = await first.group("Ana", "Ben")
    await (await first.begin(group, ana, ben)).call()
    await first.say(ben, group, "/leave")
    await first.begin(group, ana, ben)
    sunday, *_ = await first.group(ana, ben, title="Sunday Club")
    await first.say(ana, sunday, "/gamenight")
    assert "needs no handing over" in await bluffburn.refusal(*words, **settings_of(first))
    assert "is running" in await bluffburn.refusal(*words, **settings_of(second))
    await first.stop()
    first.clock.ahead += 60
    assert "Tables ended: 1." in await bluffburn(*words, **settings_of(second))
    assert await bluffburn.stored(lambda: Table.exists(is_night=True, closed_at__isnull=False))

    await second.start()
    await second.settled()
    assert not second.tg.refused
    same_group, same_ana, _ = await second.group("Ana", "Ben")  # its updates have the old ids too
    assert (same_group.id, same_ana.id) == (group.id, ana.id)
    assert "Ana: 1105 · won 1 of 1" in (await second.say(same_ana, same_group, "/top"))[0].text
    assert button(await second.lobby(same_group, same_ana), "join")
