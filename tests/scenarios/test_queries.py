"""What a turn asks of the database. A change here shows in `make bench`."""

import re

import pytest

from tests.support.statements import recorded_statements

pytestmark = pytest.mark.usefixtures("rigged")

BEFORE = ["SELECT chats", "SELECT tables", "UPDATE tables"]
AFTER = ["INSERT messages", "INSERT seen_updates"]


def gist(statement):
    table = re.search(r"(?:FROM|INTO|UPDATE) \"?(\w+)", statement)[1]
    return f"{statement.split()[0]} {table}"


async def test_a_move_takes_six_or_seven_statements_and_a_draft_five(any_evening):
    game = await any_evening.game("Ana", "Ben")
    await game.call("One pair")
    for label in ("Take the box", "🔒 K", "Roll 2 dice", "📣 Five of a kind"):
        logged = ["INSERT events"] * (label != "🔒 K")
        logged += ["UPDATE messages"] * label.startswith(("Take", "📣"))
        with recorded_statements(bound="update") as statements:
            await game.tap(label)
        assert list(map(gist, statements)) == BEFORE + logged + AFTER
