"""One player's decisions in the rounds of a finished game that they played one against one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tgbot.computer.handfuls import slots_of
from tgbot.computer.policy import Choice
from tgbot.game.box import ALL_SLOTS, Box
from tgbot.game.dice import Dice, arrange
from tgbot.game.events import (
    Called,
    Challenged,
    Event,
    Joined,
    Opened,
    Passed,
    Rolled,
    Took,
    WentOut,
)
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS, HouseRules
from tgbot.game.view import PublicView, Seat, SeatView
from tgbot.records.recap import ending

STOP = Roll(ALL_SLOTS)
"""Keeping all five dice, and so calling with a roll unused."""


class Decision(NamedTuple):
    view: SeatView
    """All that the player knew, except for the strikes, which never change the best play."""
    choice: Choice

    @property
    def had_choice(self) -> bool:
        """False for calling Bluff on a call that nothing beats."""
        return bool(self.view.public.legal_calls)


def decisions(
    events: Sequence[Event], rules: HouseRules, seats: int, seat: int
) -> Iterator[Decision]:
    """Yield them in order, without the clock's or a call with no alternative. Raises Unfinished."""
    ending(events)
    table = [Seat()] * (seats - sum(isinstance(event, Joined) for event in events))
    public = PublicView(rules, tuple(table), 0, 0, seat, False, (), None)
    in_box: Dice = ()
    seen: Dice | None = None
    box: Box | None = None
    for event in events:
        view, made = SeatView(public, seat, box.dice if box else seen, box), []
        match event:
            case Opened():
                public = replace(public, seats=tuple(table), round=event.round, calls=())
                seen = box = None
            case Joined():
                table.append(Seat())
            case WentOut():
                table[event.seat] = Seat(out=True)
            case Rolled() if event.seat == seat:
                if box:
                    made.append(Decision(view, Roll(slots_of(event.kept, box.dice))))
                box = Box(
                    arrange(event.kept + event.thrown),
                    frozenset(),
                    box.received if box else None,
                    event.roll,
                    len(event.kept),
                    opening_rolls=rules.opening_rolls,
                )
            case Passed():
                in_box = event.dice
            case Called():
                if box:
                    if box.rolls_left:
                        made.append(Decision(view, STOP))
                    if len(public.legal_calls) > 1:
                        made.append(Decision(view, Call(event.hand)))
                    seen, box = box.dice, None
                public = replace(public, calls=(*public.calls, event))
            case Took() if event.seat == seat:
                made.append(Decision(view, Take()))
                box = Box(in_box, frozenset(), in_box)
            case Challenged() if event.seat == seat and not event.forced:
                made.append(Decision(view, Challenge()))
        if len(public.seats_in) == MIN_SEATS:
            yield from made
