"""The notice of a pause, and its buttons."""

from tgbot.game.rules import PAUSE_SECONDS
from tgbot.screens import phrases
from tgbot.screens.buttons import TableButton
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Key, Screen, key, keyboard
from tgbot.screens.words import bold, lines


class Pause(TableButton, verb="pause"):
    """Begins a pause, or tells what is left of one. `turn` is that of the nudge that it is on."""

    turn: int


class Resume(TableButton, verb="resume"):
    """Ends the user's pause."""


def pause_key(scene: Scene, seat: int, turn: int) -> Key | None:
    """Return the nudge's button, if this seat may still pause."""
    lobby = scene.lobby
    if not lobby.rules.hurried or lobby.players[seat] in lobby.has_paused:
        return None
    return key(scene.words.plain("button-pause", clock=_length(scene)), Pause(scene.table, turn))


def own_notice(scene: Scene) -> Screen:
    text = lines(bold(scene.title), scene.words("paused-you", clock=_length(scene)))
    return Screen(text, keyboard([_resume(scene)]), silent=True)


def notice(scene: Scene, seat: int, *, mover: bool) -> Screen:
    """What the others read. Only in a group does the person who paused see it too."""
    text = scene.words(
        "paused-mover" if mover else "paused", name=scene.name(seat), clock=_length(scene)
    )
    keys = keyboard([_resume(scene) if scene.in_group else None])
    return Screen(phrases.titled(scene, text), keys, silent=True)


def _resume(scene: Scene) -> Key:
    return key(scene.words.plain("button-resume"), Resume(scene.table), style="success")


def _length(scene: Scene) -> str:
    return phrases.duration(scene.words, PAUSE_SECONDS)
