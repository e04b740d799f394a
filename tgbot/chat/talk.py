"""The computers' table talk. It is chosen from public facts alone, so it betrays no die.

A character goes through its lines for an occasion in turn, so none comes twice in a game until all
have been said. The table decides which comes first.
"""

from collections.abc import Iterable
from itertools import takewhile
from random import Random
from zlib import crc32

from tgbot.game.events import Called, Challenged, Event, Opened
from tgbot.game.lobby import Character
from tgbot.words.catalogue import Html
from tgbot.words.scene import Scene

LINES_AN_OCCASION = 3


def speaks(scene: Scene, events: Iterable[Event]) -> bool:
    """Whether a computer says something about these events, for which the scene needs its `log`."""
    return any(_remark(scene, event) for event in events)


def on_calling(scene: Scene, called: Called) -> Html | None:
    """Said with about one call in two."""
    earlier = (e for e in scene.log if isinstance(e, Called) and e.turn < called.turn)
    return _line(scene, called, earlier)


def on_reveal(scene: Scene, reveal: Challenged, next_round: Opened | None) -> Html | None:
    so_far = takewhile(lambda event: event != next_round, scene.log)
    return _line(scene, reveal, [e for e in so_far if isinstance(e, Challenged)][:-1])


def _line(scene: Scene, event: Event, earlier: Iterable[Event]) -> Html | None:
    if (remark := _remark(scene, event)) is None:
        return None
    seat, character, occasion = remark
    others = filter(None, (_remark(scene, other) for other in earlier))
    said = sum(other[1:] == (character, occasion) for other in others)
    first = crc32(f"{scene.table}:{character}:{occasion}".encode())
    line = scene.words(f"talk-{character}-{occasion}-{(first + said) % LINES_AN_OCCASION + 1}")
    return scene.words("talk", name=scene.name(seat), line=line)


def _remark(scene: Scene, event: Event) -> tuple[int, Character, str] | None:
    """The seat that speaks of an event, its character and the occasion. A winner goes first."""
    occasions = {}
    if isinstance(event, Called) and Random(f"{scene.table}:{event.turn}").random() < 1 / 2:
        occasions = {event.seat: "calls"}
    elif isinstance(event, Challenged):
        winner, loser = (event.caller, event.seat) if event.true else (event.seat, event.caller)
        occasions = {winner: "wins", loser: "loses"}
    for seat, occasion in occasions.items():
        if character := scene.character(seat):
            return seat, character, occasion
    return None
