"""A round at a private table, as someone who is waiting follows it."""

from collections.abc import Sequence

from tgbot.game.events import Called, Event, Passed
from tgbot.game.view import PublicView
from tgbot.screens import phrases, talk
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen
from tgbot.screens.words import bold, lines


def following(scene: Scene, seat: int, events: Sequence[Event], view: PublicView | None) -> Screen:
    """List the calls among events that this seat saw. `view` is given while the last one stands."""
    words = scene.words
    calls = [event for event in events if isinstance(event, Called)]
    own = [event.dice for event in events if isinstance(event, Passed) and event.seat == seat]
    text = lines(
        bold(scene.title),
        *(phrases.call(scene, called, standing=called is calls[-1]) for called in calls),
        talk.on_calling(scene, calls[-1]),
        words("over-to", name=scene.name(calls[-1].to)),
        words("you-passed", dice=phrases.dice(words, own[-1])) if own else None,
        phrases.board(scene, view) if view else None,
    )
    return Screen(text, silent=True)
