"""One bad row, or one refusal, harms nothing else."""

import pytest

from db import outbox
from db.models import Chat, Event, Table
from tests.support.night import gather
from tgbot.tables.recount import recount

pytestmark = pytest.mark.usefixtures("rigged")

DAMAGED_EVENTS = ["{", "[]", '{"format":1,"event":"Juggled"}']


@pytest.mark.parametrize(("kind", "about"), [("x", ""), ("status", "no number")])
async def test_a_row_that_cannot_be_read_is_given_up_and_holds_up_no_other(
    any_evening, kind, about
):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    ben = game.people[1]
    await game.tap("Make a call")
    chat = await evening.query(lambda: Chat.get(telegram_id=ben.id))
    mark = outbox.Mark(chat.id, "x:1", kind, about=about)
    await evening.query(lambda: outbox.mark([mark], evening.clock()))
    await game.tap("📣 Two pair")
    assert ben.private.with_button("I call Bluff!")
    assert [log["kind"] for log in evening.logs if log["event"] == "a message failed"] == [kind] * 3
    evening.logs.clear()


@pytest.mark.parametrize("body", DAMAGED_EVENTS)
async def test_a_recount_reports_an_unreadable_game_and_counts_the_rest(evening, body):
    group, ana, ben = await evening.group("Ana", "Ben")
    for _ in range(2):
        await (await evening.begin(group, ana, ben)).call()
        await evening.say(ben, group, "/leave")
    await evening.query(lambda: Event.filter(table_id=1, number=2).update(body=body))
    chat = await evening.query(lambda: Chat.get(telegram_id=group.id))
    result = await recount(evening.app.database, chat.id)
    assert (result.counted, result.unreadable) == (1, [1])
    assert "Games: 1" in (await evening.say(ana, group, "/stats"))[0].text


@pytest.mark.parametrize("body", DAMAGED_EVENTS)
async def test_a_night_goes_on_past_a_heat_whose_log_is_unreadable(evening, body):
    crowd = await gather(evening, 6)
    await crowd.start()
    (winner, *first), (runner_up, *second) = crowd.heats()
    await evening.query(lambda: Event.filter(table_id=2, number=1).update(body=body))
    await crowd.walk_out(*first, *second)
    await crowd.walk_out(runner_up)
    assert crowd.winner is winner
    assert f"🥈\N{NO-BREAK SPACE}{runner_up.name}\n" in crowd.result.text
    assert "a game could not be counted" in [log["event"] for log in evening.logs]
    evening.logs.clear()


async def test_a_refusal_writes_nothing_but_its_answer(any_evening):
    evening = any_evening
    ben = evening.tg.person("Ben")
    group, ana, _ = await evening.group("Ana", ben)
    lobby = await evening.lobby(group, ana, ben)
    before = await evening.query(lambda: Table.all().values_list("snapshot"))
    (reply,) = await evening.say(ben, ben.private, "/join")
    assert "works in a group" in reply.text
    assert await evening.query(lambda: Table.all().values_list("snapshot")) == before
    await evening.say(ben, ben.private, "/start")
    assert "Ana · Ben\n" in lobby.text
