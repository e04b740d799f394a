"""What a table is shown while its clock is stopped: for a pause, or for a check-in."""

from tgbot.chat.buttons import TableButton, Wait, key
from tgbot.game.clock import CheckIn, check_in_seconds
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.outbox.screen import Key, Screen, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import bold, lines
from tgbot.words.scene import Scene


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


class Here(TableButton, verb="here", wait=Wait.IGNORES):
    """Answers a check-in."""


def check_in(scene: Scene, clock: CheckIn, reader: int) -> Screen:
    """Say what happened, and ask a reader who has yet to answer. Only that rings a phone."""
    words, asked = scene.words, reader in clock.awaited
    awaited = [person for person in scene.lobby.people if person in clock.awaited]
    text = lines(
        words("check-in-outage" if clock.cause == "outage" else "check-in-late-start"),
        words("check-in", clock=phrases.duration(words, check_in_seconds(scene.lobby.rules))),
        None if asked else words("invite-awaited", names=scene.names(awaited)),
    )
    here = key(words.plain("button-here"), Here(scene.table), style="success")
    if reader not in scene.people:  # it is the group
        return Screen(text, keyboard([here]), silent=True)
    keys = keyboard([here if asked else None])
    return Screen(lines(bold(scene.title), text), keys, silent=not asked)
