"""The screens from which a call is chosen offer every legal call, and each fits a phone."""

from itertools import product

import pytest

from tgbot.chat.turn import screens as turn
from tgbot.chat.turn.moves import _PAGES
from tgbot.game.door import seat_view
from tgbot.game.lobby import Character, Lobby
from tgbot.game.moves import Call, Take
from tgbot.game.recipe import Seed
from tgbot.game.referee import play
from tgbot.game.rounds import begin
from tgbot.game.rules import HouseRules
from tgbot.words.catalogue import ENGLISH, words_in
from tgbot.words.scene import Scene

SEED = Seed(bytes(32))
MAX_ROWS = 6


def after(table, *moves):
    for move in moves:
        table, _ = play(table, table.mover, move, SEED)
    return table


def pages_from(scene, table):
    """Yield the buttons of each screen that turning pages leads to."""
    to_visit, seen = [turn.TO_CALLS], {turn.TO_CALLS}
    while to_visit:
        rows = turn.live(scene, seat_view(after(table, _PAGES[to_visit.pop()]), table.mover)).keys
        yield rows
        turns = [key.data for row in rows for key in row if turn.ShowPage.pattern.match(key.data)]
        to_visit += {turn.ShowPage.unpack(data).page for data in turns} - seen
        seen.update(to_visit)


@pytest.mark.parametrize(("rising", "faces"), list(product((True, False), repeat=2)))
def test_each_legal_call_is_on_one_page_and_no_page_is_tall(rising, faces):
    rules = HouseRules(rising=rising, faces=faces)
    lobby = Lobby(rules, 0, players=(1, Character.SOUND))
    scene = Scene(words_in(ENGLISH), "bot", 1, lobby, {1: ("Ana", 1)}, "Club")
    opening, _ = begin(rules, (False, False), SEED)
    for table in (opening, *(after(opening, Call(hand), Take()) for hand in rules.hands[:-1])):
        pages = list(pages_from(scene, table))
        calls = [key.data for rows in pages for row in rows for key in row if "📣" in key.label]
        offered = sorted(rules.hands[turn.MakeCall.unpack(data).hand] for data in calls)
        assert offered == list(rules.calls_after(table.standing))
        assert max(map(len, pages)) <= MAX_ROWS
