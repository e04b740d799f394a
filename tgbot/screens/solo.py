"""Choosing which computers to play."""

from tgbot.game.lobby import Character
from tgbot.screens.buttons import Button
from tgbot.screens.screen import Key, Screen, key, keyboard
from tgbot.screens.words import Words, lines


class ChooseOpponents(Button, verb="opponents"):
    """Offers the computers, or begins a newcomer's first game."""


class PlaySolo(Button, verb="solo"):
    """Begins a game against the characters whose bits are set."""

    characters: int


class ChallengeFriend(Button, verb="invite"):
    """Opens a table by invitation."""


def challenge_key(words: Words) -> Key:
    return key(words.plain("button-challenge"), ChallengeFriend())


def opponents(words: Words) -> Screen:
    names = {character: words.plain(f"character-{character}") for character in Character}
    each = [key(name, PlaySolo(1 << bit)) for bit, name in enumerate(names.values())]
    everyone = key(words.plain("button-all-three"), PlaySolo((1 << len(Character)) - 1))
    about = [words(f"about-{character}", name=name) for character, name in names.items()]
    return Screen(lines(words("opponents"), *about), keyboard(each, [everyone]))
