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
    if not lobby.rules.allow_pauses or lobby.players[seat] in lobby.has_paused:
        return None
    return key(scene.words.plain("button-pause", clock=_length(scene)), Pause(scene.table, turn))


def own_notice(scene: Scene, *, running: bool) -> Screen:
    """It may take a nudge's place, so the bottom row, where Pause was, is harmless."""
    words, title = scene.words, bold(scene.title)
    if not running:
        return Screen(lines(title, words("pause-over-you")), silent=True)
    time_left = key(words.plain("button-pause-left"), Pause(scene.table, 0))
    text = lines(title, words("paused-you", clock=_length(scene)))
    return Screen(text, keyboard([_resume(scene)], [time_left]), silent=True)


def notice(scene: Scene, seat: int, *, running: bool) -> Screen:
    """What the others read. Only in a group does the person who paused see it too."""
    entry = "paused" if running else "pause-over"
    text = scene.words(entry, name=scene.name(seat), clock=_length(scene))
    keys = keyboard([_resume(scene) if running and scene.in_group else None])
    return Screen(phrases.titled(scene, text), keys, silent=True)


def _resume(scene: Scene) -> Key:
    return key(scene.words.plain("button-resume"), Resume(scene.table), style="success")


def _length(scene: Scene) -> str:
    return phrases.duration(scene.words, PAUSE_SECONDS)
