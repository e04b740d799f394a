"""A player's turn in their private chat: one message, edited from the call to its outcome.

An edit leaves a keyboard's bottom row where it was, and a second tap lands on whatever is now under
the finger. So each screen has two rows at its foot that make no call, and the calls stand above.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tgbot.game.box import Box
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.events import Called, Challenged, Ended, Ending, Event, Passed, Voided
from tgbot.game.hands import Hand, Rank, hand_of
from tgbot.game.rules import MISSES_TO_GO_OUT
from tgbot.game.view import PublicView, SeatView
from tgbot.screens import phrases, story, talk
from tgbot.screens.buttons import TableButton, Wait
from tgbot.screens.lobby import how_to_play_key
from tgbot.screens.pause import pause_key
from tgbot.screens.popups import hands_key
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Key, Screen, in_rows, key, keyboard
from tgbot.screens.words import Html, bold, joined, lines

LATEST_CALLS = 4
_FACES_A_ROW = 3
TO_DICE, TO_CALLS, TO_RANK = 0, 1, 2
"""Where `ShowPage` leads. The last has the rank added to it."""


class BoxButton(TableButton):
    """The base of the buttons under an open box, which name its turn and the rolls made."""

    turn: int
    rolls: int


class KeepDie(BoxButton, verb="keep", wait=Wait.OBEYS):
    """Puts a die in the trough, or takes it out."""

    slot: int
    kept: bool


class RollDice(BoxButton, verb="roll"):
    """Rolls the dice that are not in the trough."""


class ShowPage(BoxButton, verb="browse"):
    """Turns to the dice, the calls, or the calls of one rank."""

    page: int


class MakeCall(BoxButton, verb="call"):
    """Calls the hand that has this index among the rules' hands."""

    hand: int


class Hint(TableButton, verb="hint"):
    """Shows advice in a pop-up."""

    turn: int


def live(scene: Scene, view: SeatView) -> Screen:
    box = view.box
    if box is None:
        return _deciding(scene, view)
    if box.calling or not box.rolls_left:
        return _calling(scene, view.public, box)
    return _rolling(scene, view.public, box)


def _deciding(scene: Scene, view: SeatView) -> Screen:
    words, public = scene.words, view.public
    calls = public.calls[-LATEST_CALLS:]
    text = lines(
        _heading(scene, words("your-move"), clock=True),
        *(phrases.call(scene, called, standing=called is calls[-1]) for called in calls),
        talk.on_calling(scene, calls[-1]) if not scene.in_group else None,
        words("you-passed", dice=phrases.dice(words, view.seen)) if view.seen else None,
        joined(" ", (words("believe-private"), phrases.if_taken(words, public))),
        words("learn-answer") if public.legal_calls and _is_learning(scene, public) else None,
        phrases.board(scene, public),
    )
    foot = [hands_key(words), _hint(scene, public)]
    return Screen(text, keyboard(story.answers(scene, public), foot))


def _is_learning(scene: Scene, view: PublicView) -> bool:
    if scene.solo:
        return scene.lobby.teaching
    return view.round <= len(view.seats) or not view.seats[view.mover].practised


def _rolling(scene: Scene, view: PublicView, box: Box) -> Screen:
    words, say, moment = scene.words, scene.words.plain, (scene.table, view.turn, box.rolls)
    lesson = "learn-open" if box.opening else "learn-roll"
    text = lines(
        _heading(scene, _stakes(scene, view, box), clock=True),
        phrases.held(words, box.dice, hand_of(box.dice)),
        words("keep-or-release"),
        words(lesson) if _is_learning(scene, view) else None,
    )
    dice = [
        key(f"🔒 {face}", KeepDie(*moment, slot, kept=False))
        if slot in box.trough
        else key(str(face), KeepDie(*moment, slot, kept=True))
        for slot, face in enumerate(box.dice)
    ]
    loose = DICE_IN_BOX - len(box.trough)
    roll = key(say("button-roll", count=loose), RollDice(*moment), style="primary")
    stop = key(say("button-make-call"), ShowPage(*moment, TO_CALLS))
    foot = [hands_key(words), _hint(scene, view)]
    return Screen(text, keyboard(dice, [roll if loose else None, stop], foot))


def _calling(scene: Scene, view: PublicView, box: Box) -> Screen:
    words, moment = scene.words, (scene.table, view.turn, box.rolls)
    legal = view.legal_calls
    true = {hand for hand in legal if view.rules.is_true(hand, box.dice)}

    def calling(hand: Hand) -> Key:
        name = phrases.dice(words, hand.faces) if hand.faces else phrases.rank(words, hand.rank)
        label = f"📣 {name}{' ✓' * (hand in true)}"
        return key(label, MakeCall(*moment, view.rules.hands.index(hand)))

    def opening(rank: Rank) -> Key:
        label = f"{phrases.rank(words, rank)}{' ✓' * any(hand.rank is rank for hand in true)}"
        return key("▴ " * (rank is box.browsing) + label, ShowPage(*moment, TO_RANK + rank))

    # A rank's faces open above the ranks, which stay where they are.
    faces = [calling(hand) for hand in legal if hand.faces and hand.rank is box.browsing]
    one_of_each = {hand.rank: hand for hand in legal}.values()
    ranks = [opening(hand.rank) if hand.faces else calling(hand) for hand in one_of_each]
    back = key(words.plain("button-back"), ShowPage(*moment, TO_DICE))
    text = lines(
        _heading(scene, _stakes(scene, view, box), clock=True),
        phrases.held(words, box.dice, hand_of(box.dice)),
        # Faces fill a phone, and the dice must stay in view above them.
        None if faces else words("make-your-call" if true else "every-call-bluffs"),
        words("learn-call") if _is_learning(scene, view) and not faces else None,
    )
    foot = [back if box.rolls_left else how_to_play_key(scene), _hint(scene, view)]
    rows = [*in_rows(faces, _FACES_A_ROW), *in_rows(ranks, 2)]
    return Screen(text, keyboard(*rows, [hands_key(words)], foot))


def _stakes(scene: Scene, view: PublicView, box: Box) -> Html:
    if view.standing is None:
        return scene.words("roll-count", roll=box.rolls, rolls=box.opening_rolls)
    entry = "to-beat" if view.rules.rising else "last-call"
    return scene.words(entry, hand=phrases.hand(scene.words, view.standing))


def _heading(scene: Scene, subject: Html | None = None, *, clock: bool = False) -> Html:
    allowed = phrases.time_allowed(scene.words, scene.lobby.rules) if clock else None
    return joined(" · ", (bold(scene.title), subject, allowed))


def _hint(scene: Scene, view: PublicView) -> Key | None:
    alone = len(scene.lobby.people) == 1
    return key(scene.words.plain("button-hint"), Hint(scene.table, view.turn)) if alone else None


def finished(scene: Scene, seat: int, events: Sequence[Event]) -> Screen:
    """What the message says once the turn is over. `events` are as this seat saw them."""
    words = scene.words
    said: list[str | None] = [_heading(scene)]
    for event in events:
        match event:
            case Passed(_, dice):
                said.append(words("you-passed", dice=phrases.dice(words, dice)))
            case Called() if event.seat != seat:
                said.append(phrases.call(scene, event, standing=False))
            case Called(hand=hand, to=to):
                said.append(
                    words("you-called", hand=phrases.hand(words, hand), name=scene.name(to))
                )
            case Challenged(forced=False) if not scene.in_group:
                said.append(words("you-challenged"))
    closing = [] if not scene.in_group else list(_closing(scene, events))
    if not closing and not any(isinstance(event, Passed | Challenged) for event in events):
        closing = [words("turn-over")]
    said += closing
    return Screen(lines(*said), keyboard([phrases.back_to_group(scene)]), silent=True)


def _closing(scene: Scene, events: Sequence[Event]) -> Iterator[str]:
    """How the round ended, if it has. A table that is cut off gets a message of its own."""
    if any(isinstance(event, Challenged | Voided | Ended) for event in events):
        yield from story.outcome(scene, events)
    if isinstance(ended := events[-1], Ended) and ended.why is not Ending.CUT_OFF:
        yield story.verdict(scene, ended)


def nudge(scene: Scene, view: PublicView, seconds: int) -> Screen:
    seat = view.seats[view.mover]
    if view.deciding and not view.legal_calls:
        entry = "nudge-forced"
    elif seat.misses + 1 >= MISSES_TO_GO_OUT or seat.strikes + 1 >= view.rules.strikes:
        entry = "nudge-last"
    else:
        entry = "nudge"
    said = aside(scene, scene.words(entry, clock=phrases.duration(scene.words, seconds)))
    return replace(said, keys=keyboard(*said.keys, [pause_key(scene, view.mover, view.turn)]))


def glance(scene: Scene, view: SeatView) -> Screen:
    """A game as one player knows it, when it is not their move."""
    words, public = scene.words, view.public
    return aside(
        scene,
        phrases.call(scene, public.calls[-1], standing=True) if public.calls else None,
        words("waiting-for", name=scene.name(public.mover)),
        phrases.held(words, view.seen, hand_of(view.seen)) if view.seen else words("not-held"),
        words("as-last-seen") if view.seen else None,
        phrases.board(scene, public),
    )


def aside(scene: Scene, *said: str | None) -> Screen:
    """A private word about a table, under its title and above the way back to it."""
    return Screen(lines(_heading(scene), *said), keyboard([phrases.back_to_group(scene)]))
