"""The questions that a host or an admin is asked."""

from collections.abc import Sequence

from tgbot.screens.buttons import TableButton
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, in_rows, key, keyboard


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
