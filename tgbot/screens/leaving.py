"""The questions that someone is asked before they leave a table, or the bot."""

from collections.abc import Sequence

from tgbot.names import distinct
from tgbot.screens.buttons import Button, Wait
from tgbot.screens.lobby import Leave
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, key, keyboard
from tgbot.screens.words import Words


class Forget(Button, verb="forget"):
    """Answers /forgetme. It names a row, so an old one cannot erase someone who has come back."""

    person: int
    confirmed: bool

    def wait(self, *, private: bool) -> Wait:
        return Wait.OBEYS if self.confirmed else Wait.STARTS  # a wait would store their id again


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


def confirm_forget(words: Words, person: int) -> Screen:
    erase = key(words.plain("button-forget"), Forget(person, confirmed=True), style="danger")
    keep = key(words.plain("button-keep-me"), Forget(person, confirmed=False))
    return Screen(words("forget"), keyboard([erase, keep]))
