"""`usage`, `groups`, `tables` and `table`, beside a running bot."""

import re

import pytest

from db.models import Chat, Table
from tests.support.game import DICE, button, dice_in
from tests.support.operator import invoke

pytestmark = pytest.mark.usefixtures("rigged")

DAY = 86400
HOSTILE = "\x1b[2J\x9b\u202e[red]:dog:\nClub"


async def finished(evening, group, *people, on):
    game = await evening.begin(group, *people)
    await evening.say(people[1], group, "/leave")
    assert game.over
    latest = await evening.query(lambda: Table.all().order_by("-id").first())
    await evening.query(lambda: Table.filter(id=latest.id).update(closed_at=on * DAY + 60))


async def test_usage_and_groups_count_finished_games_and_who_came_back(
    any_evening, bluffburn, monkeypatch
):
    evening, today = any_evening, 20_000
    monkeypatch.setattr("tgbot.cli.usage._today", lambda: today)
    friday, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    sunday, _, dee = await evening.group(ana, "Dee", title="Sunday Club")
    await finished(evening, friday, ana, ben, on=today - 40)
    await finished(evening, friday, ana, cy, on=today - 2)
    await finished(evening, friday, ana, cy, on=today)
    await finished(evening, sunday, ana, dee, on=today)
    await evening.begin(sunday, ana, dee)
    await evening.lobby(friday, ben)

    assert await bluffburn.json("usage", "--days", 3) == [
        {"day": "2024-10-02", "games": 1, "groups": 1, "people": 2, "came_back": 1},
        {"day": "2024-10-03", "games": 0, "groups": 0, "people": 0, "came_back": 0},
        {"day": "2024-10-04", "games": 2, "groups": 2, "people": 3, "came_back": 2},
    ]
    assert (await bluffburn("usage", "--days", 1)).splitlines() == [
        "DAY         GAMES  GROUPS  PEOPLE  CAME BACK",
        "2024-10-04  2      2       3       2",
    ]
    last = "2024-10-04T00:01:00Z"
    assert await bluffburn.json("groups") == [
        {"id": friday.id, "games": 2, "people": 2, "last_game": last, "title": "Friday Club"},
        {"id": sunday.id, "games": 1, "people": 2, "last_game": last, "title": "Sunday Club"},
    ]
    (busiest,) = await bluffburn.json("groups", "--days", 41, "--limit", 1)
    assert (busiest["games"], busiest["people"]) == (3, 3)


async def test_a_table_is_shown_as_the_public_sees_it_and_names_stay_text(any_evening, bluffburn):
    game = await any_evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.call("One pair")
    await game.tap("Take the box")
    cy = await any_evening.person("Cy")
    await any_evening.say(cy, cy.private, "/newgame")
    await any_evening.query(lambda: Chat.filter(telegram_id__not=ana.id).update(name=HOSTILE))
    seed = (await any_evening.query(lambda: Table.get(id=1))).seed

    (listed, solo), table = await bluffburn.json("tables"), await bluffburn.json("table", 1)
    assert (solo["chat"], solo["title"], solo["players"]) == (cy.id, None, 2)
    assert listed.items() <= table.items()
    assert (table["state"], table["chat"], table["deadline"]) == ("playing", game.group.id, "nudge")
    assert [(s["id"], s["state"]) for s in table["seats"]] == [(ana.id, "in"), (ben.id, "to move")]
    assert table["calls"] == [{"turn": 1, "seat": 1, "call": "One pair"}]
    for words in ("tables",), ("table", 1):
        shown, as_json = await bluffburn(*words), await bluffburn(*words, "--json")
        assert "[2J[red]:dog: Club" in shown
        for text in shown, as_json:
            assert text.replace("\n", "").isprintable()
            assert seed not in text and not DICE.search(text)

    await game.tap(button(game.screen, "keep"))
    before = await bluffburn("table", 1)
    await game.tap(button(game.screen, "roll"))
    assert await bluffburn("table", 1) == before


async def test_a_table_is_posted_again_or_closed(any_evening, bluffburn):
    game = await any_evening.game("Ana", "Ben")
    await game.call()
    await game.tap("Take the box")
    mover, dice, last = game.mover, dice_in(game.screen), game.last
    game.screen.delete()
    await bluffburn.change("table", 1, "--repost")
    assert (game.mover, dice_in(game.screen)) == (mover, dice)
    assert game.last.id > last.id

    assert re.search("State: +closed", await bluffburn.change("table", 1, "--close"))
    assert game.over and game.ending
    assert await bluffburn("tables") == "No table is live.\n"
    assert await bluffburn.refusal("table", 1, "--repost") == "Table 1 has closed.\n"


async def test_messages_that_wait_are_listed(evening, bluffburn):
    game = await evening.game("Ana", "Ben")
    await evening.stop()
    unsent = (await bluffburn.json("table", 1, "--repost"))["unsent"]
    assert {(m["kind"], m["chat"]) for m in unsent} >= {
        ("status", game.group.id),
        ("turn", game.mover.id),
    }


async def test_a_table_that_cannot_be_read_is_listed_and_can_be_closed(evening, bluffburn):
    game = await evening.game("Ana", "Ben")
    await evening.query(lambda: Table.all().update(snapshot="{"))
    assert [table["state"] for table in await bluffburn.json("tables")] == ["unreadable"]
    assert "--close" in await bluffburn.refusal("table", 1, "--repost")
    await bluffburn.change("table", 1, "--close")
    assert button(await evening.lobby(game.group, game.people[0]), "join")


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ("table 7", "There is no table 7"),
        (f"table {2**63}", "Invalid value"),
        ("table 1 --repost --close", "not both"),
        ("usage --days 0", "Invalid value"),
        ("ban @ana", "Telegram's number"),
        (f"ban {2**63}", "Telegram's number"),
        ("ban 0", "Telegram's number"),
        ("unban 5", "is not banned"),
        ("export 5", "Nothing is stored"),
        ("export -5", "a group's id"),
        ("forget 5 --yes", "nothing to erase"),
    ],
)
async def test_a_mistake_is_named(sqlite_url, words, remedy):
    assert remedy in await refusal(words, sqlite_url)


async def test_a_command_neither_makes_a_database_nor_migrates_one(
    unmigrated_postgres_url, tmp_path
):
    assert "There is no database" in await refusal("usage", f"sqlite://{tmp_path}/none")
    assert "`bluffburn run` first" in await refusal("ban 5", unmigrated_postgres_url)


async def refusal(words, url):
    result = await invoke(*words.split(), DATABASE_URL=url)
    assert result.exit_code != 0
    return result.output
