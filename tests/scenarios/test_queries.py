"""What a turn asks of the database. A change here shows in `make bench`."""

import re

import pytest

from tests.support.statements import recorded_statements

pytestmark = pytest.mark.usefixtures("rigged")

BEFORE = ["SELECT chats", "SELECT tables", "UPDATE tables"]
AFTER = ["INSERT messages", "INSERT seen_updates"]


def gist(statement):
    table = re.search(r"(?:FROM|INTO|UPDATE) (\w+)", statement)[1]
    return f"{statement.split()[0]} {table}"


async def test_a_move_takes_six_statements_and_a_draft_five(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.call("One pair")
    for label in ("Take the box", "🔒 K", "Roll 2 dice", "📣 Five of a kind"):
        logged = ["INSERT events"] * (label != "🔒 K")
        with recorded_statements(bound="update") as statements:
            await game.tap(label)
        assert list(map(gist, statements)) == BEFORE + logged + AFTER


async def test_lanes_that_wake_together_share_one_look_at_the_outbox(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.tap("Make a call")
    with recorded_statements() as statements:
        await game.tap("📣 Two pair")
    first = next(statement for statement in statements if "m.pending = TRUE" in statement)
    assert re.search(r"IN \(.1, .2, .3\)", first)
