"""The questions that someone is asked before they play computers, leave, unseat or end a game."""

from collections.abc import Sequence

from tgbot.chat.buttons import Button, TableButton, key
from tgbot.chat.lobby.screens import Leave
from tgbot.game.lobby import Character
from tgbot.outbox.screen import Screen, in_rows, keyboard
from tgbot.words.catalogue import Words, lines
from tgbot.words.names import distinct
from tgbot.words.scene import Scene


class PlaySolo(Button, verb="solo"):
    """Begins a game against the characters whose bits are set."""

    characters: int


def opponents(words: Words) -> Screen:
    names = {character: words.plain(f"character-{character}") for character in Character}
    each = [key(name, PlaySolo(1 << bit)) for bit, name in enumerate(names.values())]
    everyone = key(words.plain("button-all-three"), PlaySolo((1 << len(Character)) - 1))
    about = [words(f"about-{character}", name=name) for character, name in names.items()]
    return Screen(lines(words("opponents"), *about), keyboard(each, [everyone]))


class Stay(Button, verb="stay"):
    """Answers a private /leave by leaving nothing."""


def which_table(words: Words, scenes: Sequence[Scene]) -> Screen:
    stay = key(words.plain("button-stay"), Stay())
    if len(scenes) == 1:
        (only,) = scenes
        leave = key(words.plain("button-leave"), Leave(only.table), style="danger")
        return Screen(words("quit-sure", title=only.title), keyboard([leave, stay]))
    labels = distinct(map(_label, scenes))
    rows = [[key(label, Leave(scene.table))] for label, scene in zip(labels, scenes, strict=True)]
    return Screen(words("quit-which"), keyboard(*rows, [stay]))


def _label(scene: Scene) -> str:
    """Return a table's title, with a solo game's first computer: a group can have any title."""
    return f"{scene.title} · {scene.name(1)}" if scene.solo else scene.title


class Unseat(TableButton, verb="unseat"):
    """Takes a person's seat away."""

    person: int


class EndGame(TableButton, verb="end"):
    """Ends the game with no champion."""


def unseat_whom(scene: Scene, people: Sequence[int]) -> Screen:
    keys = [key(scene.name(scene.place_of(p)), Unseat(scene.table, p)) for p in people]
    return Screen(scene.words("unseat-whom"), keyboard(*in_rows(keys, 3)), silent=True)


def confirm_end(scene: Scene) -> Screen:
    end = key(scene.words.plain("button-end"), EndGame(scene.table), style="danger")
    return Screen(scene.words("confirm-end"), keyboard([end]), silent=True)
