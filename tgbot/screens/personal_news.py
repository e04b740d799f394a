"""Private word that a person is out, that their game has ended, or that they now host."""

from dataclasses import replace

from tgbot.game.events import Ended, WentOut
from tgbot.screens import story
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen
from tgbot.screens.turn import aside


def went_out(scene: Scene, event: WentOut, ended: Ended | None) -> Screen:
    words = scene.words
    sequel = story.verdict(scene, ended) if ended else words("result-to-come")
    invitation = words("read-along") if scene.reads and not ended else None
    return aside(scene, *story.outcome(scene, [event]), words("you-are-out"), sequel, invitation)


def result(scene: Scene, ended: Ended) -> Screen:
    return aside(scene, story.verdict(scene, ended))


def now_host(scene: Scene) -> Screen:
    return replace(aside(scene, scene.words("you-host")), silent=True)
