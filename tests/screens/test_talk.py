from dataclasses import replace
from itertools import product

from tgbot.game.events import Called
from tgbot.game.lobby import Character, Lobby
from tgbot.game.rules import HouseRules
from tgbot.screens import talk
from tgbot.screens.scene import Scene
from tgbot.screens.words import ENGLISH, words_in


def test_what_a_computer_says_with_a_call_depends_on_the_turn_and_on_nothing_that_it_did():
    lobby = Lobby(HouseRules(), 0, players=(Character.SOLVED, Character.GENTLE))
    scene, heard = Scene(words_in(ENGLISH), "bot", 1, lobby, {}, None), set()
    for turn in range(1, 30):
        called = Called(0, turn, lobby.rules.hands[0], None, 1)
        ways = product(lobby.rules.hands, (None, *range(6)))
        (said,) = {talk.on_calling(scene, replace(called, hand=h, kept=k)) for h, k in ways}
        heard.add(said)
    assert len(heard) == talk.LINES_AN_OCCASION + 1
