"""A game as the page draws it, made from views and public events alone."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tgbot.game.box import Box
from tgbot.game.dice import Dice
from tgbot.game.events import (
    Called,
    Challenged,
    Ended,
    Event,
    Opened,
    Struck,
    Took,
    Voided,
    WentOut,
)
from tgbot.game.hands import Hand, rank_of
from tgbot.game.view import PublicView, SeatView
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words
from tgbot.words.scene import Scene

Json = dict[str, Any]

_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True, slots=True)
class Story:
    """What the page needs of a game's public events, which a view does not hold."""

    round: int = 0
    since_call: tuple[Event, ...] = ()
    last_round: int = 0
    last_outcome: tuple[Event, ...] = ()

    def then(self, event: Event) -> Self:
        story, told = self, self.since_call
        if isinstance(event, Opened | Ended) and any(
            isinstance(one, Challenged | Voided | WentOut) for one in told
        ):
            story = replace(story, last_round=self.round, last_outcome=told)
        if isinstance(event, Opened):
            story = replace(story, round=event.round)
        if isinstance(event, Opened | Called | Took):
            return replace(story, since_call=())
        return replace(story, since_call=(*told, event))


def text(markup: Html) -> str:
    """Return a message's words as plain text."""
    return html.unescape(_TAG.sub("", markup))


def faces(dice: Dice) -> list[str]:
    return [str(face) for face in dice]


def public(scene: Scene, view: PublicView, story: Story) -> Json:
    """Return what everyone sees, with nothing yet for one seat."""
    words, ended = scene.words, view.ended
    end = ended and {"champion": ended.champion, "text": text(phrases.verdict(scene, ended))}
    waiting = words("waiting-for" if view.deciding else "holding", name=scene.name(view.mover))
    return {
        "round": view.round,
        "turn": view.turn,
        "mover": None if ended else view.mover,
        "deciding": view.deciding,
        "status": end["text"] if end else text(waiting),
        "calls": [_call(scene, called) for called in view.calls],
        "answer": None,
        "box": None,
        "seen": None,
        "last": _outcome(scene, story.last_round, story.last_outcome) if story.last_round else None,
        "end": end,
    }


def _call(scene: Scene, called: Called) -> Json:
    return {
        "seat": called.seat,
        "hand": phrases.hand(scene.words, called.hand),
        "kept": called.kept,
        "text": text(phrases.call(scene, called, standing=False)).removeprefix("• "),
    }


def _outcome(scene: Scene, number: int, events: Sequence[Event]) -> Json:
    reveal = next((event for event in events if isinstance(event, Challenged)), None)
    others = [event for event in events if event is not reveal]
    return {
        "round": number,
        "reveal": reveal and _reveal(scene, reveal),
        "struck": next((event.seat for event in events if isinstance(event, Struck)), None),
        "lines": [text(Html(line)) for line in phrases.outcome(scene, others)],
    }


def _reveal(scene: Scene, reveal: Challenged) -> Json:
    challenge, _, verdict = phrases.outcome(scene, [reveal])
    return {
        "challenger": reveal.seat,
        "caller": reveal.caller,
        "call": phrases.hand(scene.words, reveal.call),
        "dice": faces(reveal.dice),
        "hand": phrases.rank(scene.words, reveal.held.rank),
        "true": reveal.true,
        "text": text(Html(challenge)),
        "verdict": text(Html(verdict)),
    }


def own(words: Words, view: SeatView) -> Json:
    """Return what only this seat sees."""
    table = view.public
    if table.ended:
        return {}
    if view.box:
        return {"box": _box(words, table, view.box)}
    answer = {"can_take": bool(table.legal_calls), "text": text(phrases.if_taken(words, table))}
    return {
        "answer": answer if view.seat == table.mover else None,
        "seen": view.seen and faces(view.seen),
    }


def _box(words: Words, view: PublicView, box: Box) -> Json:
    def call(hand: Hand) -> Json:
        rank = phrases.rank(words, hand.rank)
        return {
            "hand": view.rules.hands.index(hand),
            "rank": rank,
            "label": f"📣 {phrases.dice(words, hand.faces) if hand.faces else rank}",
            "true": view.rules.is_true(hand, box.dice),
        }

    return {
        "dice": faces(box.dice),
        "kept": sorted(box.trough),
        "hand": phrases.rank(words, rank_of(box.dice)),
        "rolls": box.rolls,
        "rolls_left": box.rolls_left,
        "text": text(phrases.stakes(words, view, box)),
        "calls": [call(hand) for hand in view.legal_calls],
    }
