"""No tap on any screen of a turn, under any calls, puts a harmful button under the finger."""

from dataclasses import replace
from itertools import product

import pytest

from tests.support.double_tap import accidents, verb_of
from tgbot.game.door import seat_view
from tgbot.game.hands import Rank
from tgbot.game.lobby import Character, Lobby
from tgbot.game.moves import Browse, Call, Keep, Roll, Take
from tgbot.game.recipe import Seed
from tgbot.game.referee import play
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules
from tgbot.screens import turn
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Key
from tgbot.screens.words import ENGLISH, words_in

SEED = Seed(bytes(32))


def move_of(key):
    """The move of a button that leads to another screen of the same turn."""
    match verb_of(key):
        case "take":
            return Take()
        case "roll":
            return Roll()
        case "keep":
            button = turn.KeepDie.unpack(key.data)
            return Keep(button.slot, button.kept)
        case "browse":
            page = turn.ShowPage.unpack(key.data).page
            rank = Rank(page - turn.TO_RANK) if page >= turn.TO_RANK else None
            return Browse(page != turn.TO_DICE, rank)


@pytest.mark.parametrize(
    ("rising", "faces", "rival"), list(product((1, 0), (1, 0), (2, Character.SOUND)))
)
def test_every_pair_of_a_turns_screens_is_safe(rising, faces, rival):
    rules = HouseRules(rising=bool(rising), faces=bool(faces))
    people = {1: ("Ana", 1), 2: ("Ben", 2)}
    scene = Scene(words_in(ENGLISH), "bot", 1, Lobby(rules, 0, players=(1, rival)), people, "Club")
    opening, _ = begin(rules, (False, False), SEED)
    lowest_of_each_rank = {hand.rank: hand for hand in reversed(rules.hands)}.values()
    calls = lowest_of_each_rank if rising else rules.hands[:1]
    to_visit = [opening, *(play(opening, opening.mover, Call(hand), SEED)[0] for hand in calls)]
    seen, pairs = set(), 0

    def keys(table):
        return turn.live(scene, seat_view(table, table.mover)).keys

    while to_visit:
        table = to_visit.pop()
        box = table.box and replace(table.box, dice=(), trough=len(table.box.trough))
        if (shape := (table.standing, box)) in seen:
            continue
        seen.add(shape)
        before = keys(table)
        for key in (key for row in before for key in row if move_of(key)):
            after, _ = play(table, table.mover, move_of(key), SEED)
            assert accidents(key, before, keys(after)) == [], key.label
            to_visit.append(after)
            pairs += 1
    assert pairs > 100


def test_the_check_finds_a_call_under_roll_and_a_remove_under_add():
    roll, stop = Key("Roll", "1:roll:1:1:2"), Key("Make a call", "1:browse:1:1:2:1")
    four, five = Key("📣 Four", "1:call:1:1:3:7"), Key("📣 Five", "1:call:1:1:3:8")
    back = Key("Back", "1:browse:1:1:2:0")
    assert accidents(roll, [[roll, stop]], [[four], [five]]) == ["📣 Five"]
    assert accidents(roll, [[roll, stop]], [[four, five]]) == ["📣 Four"]
    assert accidents(stop, [[roll, stop]], [[four, five], [back]]) == ["Back"]
    add, remove, start = (
        Key("Add", "1:add:1:0"),
        Key("Remove", "1:remove:1:1:1"),
        Key("Start", "1:start:1"),
    )
    assert accidents(add, [[add], [start]], [[add], [remove], [start]]) == ["Remove"]
