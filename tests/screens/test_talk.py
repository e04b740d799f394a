from collections import defaultdict
from dataclasses import replace
from itertools import product

from tests.game.tables import played_out
from tgbot.chat import talk
from tgbot.game.door import events_seen
from tgbot.game.events import Called, Challenged, Opened
from tgbot.game.lobby import Character, Lobby
from tgbot.game.rules import HouseRules
from tgbot.words.catalogue import ENGLISH, words_in
from tgbot.words.scene import Scene


def scene_of(players, table=1):
    lobby = Lobby(HouseRules(), 0, players=players)
    return Scene(words_in(ENGLISH), "bot", table, lobby, {7: ("Ana", 7)}, None)


def test_what_a_computer_says_with_a_call_depends_on_the_turn_and_on_nothing_that_it_did():
    scene, heard = scene_of((Character.SOLVED, Character.GENTLE)), set()
    hands = scene.lobby.rules.hands
    for turn in range(1, 30):
        called = Called(0, turn, hands[0], None, 1)
        ways = product(hands, (None, *range(6)))
        (said,) = {talk.on_calling(scene, replace(called, hand=h, kept=k)) for h, k in ways}
        heard.add(said)
        scene = replace(scene, log=(*scene.log, called))
    assert len(heard) == talk.LINES_AN_OCCASION + 1


def all_talk(scene, log, *, later):
    """What is said in a game, drawn as it happens, or `later` with the whole log known."""
    for at, event in enumerate(log):
        if isinstance(event, Called):
            yield talk.on_calling(replace(scene, log=log if later else log[: at + 1]), event)
        elif isinstance(event, Challenged):
            opened = next((e for e in log[at:] if isinstance(e, Opened)), None)
            so_far = log[: log.index(opened) + 1] if opened and not later else log
            yield talk.on_reveal(replace(scene, log=so_far), event, opened)


def test_no_line_comes_twice_in_a_game_while_the_character_has_an_unused_one():
    words, numbers = words_in(ENGLISH), range(1, talk.LINES_AN_OCCASION + 1)
    occasions = product(Character, ("calls", "wins", "loses"))
    occasion_of = {words(f"talk-{c}-{o}-{n}"): (c, o) for c, o in occasions for n in numbers}
    longest = 0
    for number in range(20):
        players = (7, Character.SOLVED, Character.GENTLE, Character.GENTLE)[: 2 + number % 3]
        log = events_seen(played_out(number, seats=len(players), rules=HouseRules()).events)
        scene, said = scene_of(players, table=number), defaultdict(list)
        told = list(all_talk(scene, log, later=False))
        assert told == list(all_talk(scene, log, later=True))
        for line in (text.split("“")[1].split("”")[0] for text in told if text):
            said[occasion_of[line]].append(line)
        for lines in said.values():
            first = lines[: talk.LINES_AN_OCCASION]
            assert len(set(first)) == len(first)
            longest = max(longest, len(lines))
    assert longest > talk.LINES_AN_OCCASION
