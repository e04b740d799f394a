"""Reads: the buttons under a call, and the lines that tell how calls were read."""

from tgbot.records.reads import Score
from tgbot.screens.buttons import TableButton, Wait
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Key, key
from tgbot.screens.words import Html, Words


class ReadCall(TableButton, verb="read", wait=Wait.IGNORES):
    """Believes or doubts the call that this turn must answer."""

    turn: int
    believes: bool


def read_keys(scene: Scene, turn: int) -> list[Key]:
    say = scene.words.plain
    believe = key(say("button-believe"), ReadCall(scene.table, turn, believes=True))
    doubt = key(say("button-doubt"), ReadCall(scene.table, turn, believes=False))
    return [believe, doubt] if scene.reads else []


def read_rightly(words: Words, score: Score | None) -> Html | None:
    return words("reads-right", part=score.right, whole=score.reads) if score else None
