"""A player's turn in their private chat: one message, edited from the call to its outcome."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tgbot.chat import talk
from tgbot.chat.buttons import TableButton, Wait, key
from tgbot.chat.pages import aside, back_to_group, hands_key
from tgbot.chat.story import screens as story
from tgbot.chat.turn.clock_screens import pause_key
from tgbot.game.box import Box
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.events import Called, Challenged, Ended, Ending, Event, Passed, Voided
from tgbot.game.hands import Hand, Rank, hand_of
from tgbot.game.rules import MISSES_TO_GO_OUT
from tgbot.game.view import PublicView, SeatView
from tgbot.outbox.screen import Key, Screen, in_rows, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import bold, joined, lines
from tgbot.words.scene import Scene

LATEST_CALLS = 4
_FACES_A_ROW, _FACES_A_PAGE = 3, 15
"""More would push the dice off a phone. Only the thirty full houses need a second page."""
TO_DICE, TO_CALLS, TO_RANK, TO_HIGHER = 0, 1, 2, 20
"""Where `ShowPage` leads. The last two, a rank's two pages, have the rank added to them."""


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
    if hands := [h for h in view.public.legal_calls if h.faces and h.rank is box.browsing]:
        return _choosing_faces(scene, view.public, box, hands)
    if box.calling or not box.rolls_left:
        return _calling(scene, view.public, box)
    return _rolling(scene, view.public, box)


def _deciding(scene: Scene, view: SeatView) -> Screen:
    words, public = scene.words, view.public
    calls = public.calls[-LATEST_CALLS:]
    text = lines(
        phrases.heading(scene, words("your-move"), clock=True),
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
        return scene.teaching
    return view.round <= len(view.seats) or not view.seats[view.mover].practised


def _rolling(scene: Scene, view: PublicView, box: Box) -> Screen:
    words, say, moment = scene.words, scene.words.plain, (scene.table, view.turn, box.rolls)
    lesson = "learn-open" if box.opening else "learn-roll"
    text = lines(
        phrases.heading(scene, phrases.stakes(words, view, box), clock=True),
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

    def rank_key(rank: Rank) -> Key:
        hands = [hand for hand in legal if hand.rank is rank]
        if not hands[0].faces:
            return _call_key(scene, view, box, hands[0])
        label = phrases.rank(words, rank) + _tick(view, box, hands)
        return key(label, ShowPage(*moment, TO_RANK + rank))

    ranks = [rank_key(rank) for rank in dict.fromkeys(hand.rank for hand in legal)]
    back = key(words.plain("button-back"), ShowPage(*moment, TO_DICE))
    text = lines(
        phrases.heading(scene, phrases.stakes(words, view, box), clock=True),
        phrases.held(words, box.dice, hand_of(box.dice)),
        words("make-your-call" if _tick(view, box, legal) else "every-call-bluffs"),
        words("learn-call") if _is_learning(scene, view) else None,
    )
    foot = [back if box.rolls_left else None, hands_key(words), _hint(scene, view)]
    return Screen(text, keyboard(*in_rows(ranks, 2), foot))


def _choosing_faces(scene: Scene, view: PublicView, box: Box, hands: Sequence[Hand]) -> Screen:
    """Draw a page of one rank's calls."""
    words, moment = scene.words, (scene.table, view.turn, box.rolls)
    shown, others, arrow, page = hands[:_FACES_A_PAGE], hands[_FACES_A_PAGE:], "▾", TO_HIGHER
    if box.higher and others:
        shown, others, arrow, page = others, shown, "▴", TO_RANK
    foot = [key(words.plain("button-back"), ShowPage(*moment, TO_CALLS))]
    if others:
        label = f"{arrow} {phrases.dice(words, others[0].faces)} …{_tick(view, box, others)}"
        foot.append(key(label, ShowPage(*moment, page + hands[0].rank)))
    text = lines(
        phrases.heading(scene, phrases.stakes(words, view, box), clock=True),
        phrases.held(words, box.dice, hand_of(box.dice)),
    )
    calls = [_call_key(scene, view, box, hand) for hand in shown]
    return Screen(text, keyboard(*in_rows(calls, _FACES_A_ROW), foot))


def _call_key(scene: Scene, view: PublicView, box: Box, hand: Hand) -> Key:
    words = scene.words
    name = phrases.dice(words, hand.faces) if hand.faces else phrases.rank(words, hand.rank)
    call = MakeCall(scene.table, view.turn, box.rolls, view.rules.hands.index(hand))
    return key(f"📣 {name}{_tick(view, box, [hand])}", call)


def _tick(view: PublicView, box: Box, hands: Sequence[Hand]) -> str:
    """Return the mark for a button that leads to a true call, if any of these is one."""
    return " ✓" * any(view.rules.is_true(hand, box.dice) for hand in hands)


def _hint(scene: Scene, view: PublicView) -> Key | None:
    alone = len(scene.lobby.people) == 1
    return key(scene.words.plain("button-hint"), Hint(scene.table, view.turn)) if alone else None


def finished(scene: Scene, seat: int, events: Sequence[Event]) -> Screen:
    """What the message says once the turn is over. `events` are as this seat saw them."""
    words = scene.words
    said: list[str | None] = [phrases.heading(scene)]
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
    return Screen(lines(*said), keyboard([back_to_group(scene)]), silent=True)


def _closing(scene: Scene, events: Sequence[Event]) -> Iterator[str]:
    """How the round ended, if it has. A table that is cut off gets a message of its own."""
    if any(isinstance(event, Challenged | Voided | Ended) for event in events):
        yield from phrases.outcome(scene, events)
    if isinstance(ended := events[-1], Ended) and ended.why is not Ending.CUT_OFF:
        yield phrases.verdict(scene, ended)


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
