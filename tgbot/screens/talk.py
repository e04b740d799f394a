"""The computers' table talk. It is chosen from public facts alone, so it betrays no die."""

from zlib import crc32

from tgbot.game.events import Called, Challenged
from tgbot.screens.scene import Scene
from tgbot.screens.words import Html

LINES_AN_OCCASION = 3


def on_calling(scene: Scene, called: Called) -> Html | None:
    """Said with about one call in two."""
    return _line(scene, called.seat, "calls", called.turn, silences=LINES_AN_OCCASION)


def on_reveal(scene: Scene, reveal: Challenged, number: int) -> Html | None:
    winner, loser = (reveal.caller, reveal.seat) if reveal.true else (reveal.seat, reveal.caller)
    return _line(scene, winner, "wins", number) or _line(scene, loser, "loses", number)


def _line(scene: Scene, seat: int, occasion: str, number: int, silences: int = 0) -> Html | None:
    character = scene.character(seat)
    pick = crc32(f"{scene.table}:{number}".encode()) % (LINES_AN_OCCASION + silences)
    if character is None or pick >= LINES_AN_OCCASION:
        return None
    line = scene.words(f"talk-{character}-{occasion}-{pick + 1}")
    return scene.words("talk", name=scene.name(seat), line=line)
