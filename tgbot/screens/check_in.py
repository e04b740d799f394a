"""The check-in: after a long wait that was the bot's doing, it asks who is still there."""

from tgbot.game.clock import CHECK_IN_SECONDS, CheckIn
from tgbot.screens import phrases
from tgbot.screens.buttons import TableButton, Wait
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, key, keyboard
from tgbot.screens.words import bold, lines


class Here(TableButton, verb="here", wait=Wait.IGNORES):
    """Answers a check-in."""


def check_in(scene: Scene, clock: CheckIn, reader: int) -> Screen:
    """Say what happened, and ask a reader who has yet to answer. Only that rings a phone."""
    words, asked = scene.words, reader in clock.awaited
    awaited = [person for person in scene.lobby.people if person in clock.awaited]
    text = lines(
        words("check-in-outage" if clock.cause == "outage" else "check-in-late-start"),
        words("check-in", clock=phrases.duration(words, CHECK_IN_SECONDS)),
        None if asked else words("invite-awaited", names=scene.names(awaited)),
    )
    here = key(words.plain("button-here"), Here(scene.table), style="success")
    if reader not in scene.people:  # it is the group
        return Screen(text, keyboard([here]), silent=True)
    keys = keyboard([here if asked else None])
    return Screen(lines(bold(scene.title), text), keys, silent=not asked)
