"""What a group is told of those who wait for a late seat."""

from collections.abc import Sequence

from tgbot.screens.buttons import Button
from tgbot.screens.scene import JOIN, Scene, private_link
from tgbot.screens.screen import Key, Screen, key, keyboard
from tgbot.screens.words import Html, Words, joined, lines


class WatchNext(Button, verb="watch"):
    """Asks for a private message when this group next opens a table."""


def watch_key(words: Words) -> Key:
    return key(words.plain("button-watch"), WatchNext())


def waiting(scene: Scene) -> Screen:
    words, in_line = scene.words, scene.lobby.in_line
    absent = [person for person in scene.lobby.waiting_late if person not in in_line]
    text = lines(
        words("late-waiting", names=_mentions(scene, in_line)) if in_line else None,
        words("late-unreachable", names=_mentions(scene, absent)) if absent else None,
    )
    link = Key(words.plain("button-open-bot"), url=private_link(scene.bot, JOIN))
    return Screen(text, keyboard([link if absent else None]), silent=True)


def missed(scene: Scene) -> Screen:
    text = scene.words("late-missed", names=_mentions(scene, scene.lobby.waiting_late))
    return Screen(text, keyboard([watch_key(scene.words)]), silent=True)


def _mentions(scene: Scene, people: Sequence[int]) -> Html:
    return joined(", ", (scene.mention(scene.place_of(person)) for person in people))
