"""The questions that someone is asked before they leave a table, or the bot."""

from collections.abc import Sequence

from tgbot.screens.buttons import Button
from tgbot.screens.lobby import Leave
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, key, keyboard
from tgbot.screens.words import Words


class Forget(Button, verb="forget"):
    """Answers /forgetme. It names a row, so an old one cannot erase someone who has come back."""

    person: int
    confirmed: bool


def which_table(words: Words, scenes: Sequence[Scene]) -> Screen:
    rows = [[key(scene.title, Leave(scene.table))] for scene in scenes]
    return Screen(words("quit-which"), keyboard(*rows))


def confirm_forget(words: Words, person: int) -> Screen:
    erase = key(words.plain("button-forget"), Forget(person, confirmed=True), style="danger")
    keep = key(words.plain("button-keep-me"), Forget(person, confirmed=False))
    return Screen(words("forget"), keyboard([erase, keep]))
