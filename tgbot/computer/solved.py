"""The strongest character: it plays from the solver's books.

Two players calling ranks have a book that leans against casual players, and is all but
unbeatable. Other tables have play trained against itself, and with three or more it also reads
the others. Where a book is silent, because its own play all but never leads there, the next best
speaks.
"""

from collections import Counter

from tgbot.computer.books import CHALLENGE, Situation, look_up, opening_page, title_of
from tgbot.computer.handfuls import handful, keeps_of, relabel, restore, shape_of, slots_of
from tgbot.computer.policy import Choice, Mix, dice_behind_last_turn, doubting, is_impossible
from tgbot.computer.sound import sound
from tgbot.game.box import ALL_SLOTS, Box
from tgbot.game.dice import Dice
from tgbot.game.hands import Hand
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS
from tgbot.game.view import Seat, SeatView


def solved(view: SeatView) -> Mix:
    return _from_books(view, leaning=True)


def equilibrium(view: SeatView) -> Mix:
    """As `solved`, but with no lean where the game is solved: the play that a coach teaches."""
    return _from_books(view, leaning=False)


def _from_books(view: SeatView, *, leaning: bool) -> Mix:
    public = view.public
    if not public.rules.rising:
        return patient(view)
    if view.box is None and (not public.legal_calls or is_impossible(view)):
        return {Challenge(): 1}
    seats = len(public.seats_in)
    if seats == MIN_SEATS and not public.rules.faces:
        duellist = _Duellist(view, seats, leaning=leaning)
        return duellist.mix() or _Reader(view, seats + 1).mix() or sound(view)
    mix = _Reader(view, seats).mix() or sound(view)
    return leaning_on_trust(mix, view) if seats > MIN_SEATS else mix


class _Reader:
    """Finds a view in a trained book, which forgets the dice that it passed."""

    def __init__(self, view: SeatView, seats: int, *, leaning: bool = False) -> None:
        self.view = view
        self.rules = view.public.rules
        self.title = title_of(self.rules, seats, leaning=leaning)

    def mix(self) -> Mix:
        """Empty where the book is silent."""
        box = self.view.box
        if box is None:
            chances = self._doubts()
            return doubting(chances.get(CHALLENGE, 0), self.view.public) if chances else {}
        if not box.rolls_left:
            return self._calls(box)
        mix: Mix = {}
        for kept, chance in self._keeps(box).items():
            if len(kept) < len(box.dice):
                mix[Roll(slots_of(kept, box.dice))] = chance
            elif calls := self._calls(box):
                mix |= {call: chance * share for call, share in calls.items()}
            else:
                return {}
        return mix

    def _doubts(self) -> dict[int, float]:
        *earlier, call = self.view.public.calls
        number = self.rules.hands.index(call.hand)
        if call.kept is None:
            return self._look_up(None, ("doubt", number))
        return self._doubts_in_turn(earlier[-1].hand, call.kept, number)

    def _keeps(self, box: Box) -> dict[Dice, float]:
        dice = handful(box.dice)
        situation = ("keep", box.rolls, dice) if box.opening else ("keep", dice)
        chances = self._look_up(self.view.public.standing, situation)
        return {keeps_of(dice)[number]: chance for number, chance in chances.items()}

    def _calls(self, box: Box) -> dict[Choice, float]:
        situation = ("call", handful(box.dice)) if box.opening else self._calling_in_turn(box)
        chances = self._look_up(self.view.public.standing, situation)
        return {Call(self.rules.hands[number]): chance for number, chance in chances.items()}

    def _doubts_in_turn(self, before: Hand, kept: int, call: int) -> dict[int, float]:
        return self._look_up(before, ("doubt", kept, call))

    def _calling_in_turn(self, box: Box) -> Situation:
        return "call", box.kept, self.rules.hands.index(self.rules.hand_of(box.dice))

    def _look_up(self, before: Hand | None, situation: Situation) -> dict[int, float]:
        page = opening_page(self.rules) if before is None else self.rules.hands.index(before)
        return look_up(self.title, page, situation)


class _Duellist(_Reader):
    """Finds a view in a book for two, by the shape of the dice that both players saw."""

    def _keeps(self, box: Box) -> dict[Dice, float]:
        if box.opening:
            return super()._keeps(box)
        shape = shape_of(box.dice)
        chances = self._look_up(self.view.public.standing, ("keep", shape))
        return {restore(keeps_of(shape)[n], box.dice): chance for n, chance in chances.items()}

    def _doubts_in_turn(self, before: Hand, kept: int, call: int) -> dict[int, float]:
        passed = dice_behind_last_turn(self.view)
        return self._look_up(before, ("doubt", shape_of(passed), kept, call)) if passed else {}

    def _calling_in_turn(self, box: Box) -> Situation:
        assert box.received
        return "call", shape_of(box.received), box.kept, relabel(box.dice, box.received)


def patient(view: SeatView) -> Mix:
    """Play under free calls, where nobody ever has to lie and so nothing is solved.

    It tells the truth, rolls for the big hands that tempt a challenge, and waits.
    """
    public, box = view.public, view.box
    if box is None:
        return doubting(is_impossible(view), public)
    commonest = max(box.dice, key=box.dice.count)
    trough = slots_of((commonest,) * box.dice.count(commonest), box.dice)
    if box.rolls_left and trough != ALL_SLOTS:
        return {Roll(trough): 1}
    return {Call(public.rules.hand_of(box.dice)): 1}


_SAFE_DOUBT = 0.25


def leaning_on_trust(mix: Mix, view: SeatView) -> Mix:
    """The same moves, but for a challenge or a risky lie where a safe call is to be had.

    The books expect company as suspicious as themselves. Among trusting players it is safer to take
    the box, and tell them something that they will believe.
    """
    public, box = view.public, view.box
    others = [public.seats[seat] for seat in public.seats_in if seat != view.seat]
    safe = [hand for hand in public.legal_calls if _doubt(others, hand) <= _SAFE_DOUBT]
    if not (safe and public.calls):
        return mix

    def instead(move: Choice) -> Choice:
        if isinstance(move, Call) and box and not public.rules.is_true(move.hand, box.dice):
            return Call(safe[-1])  # the highest, so that the box is least likely to come back
        return Take() if isinstance(move, Challenge) else move

    leaning: Counter[Choice] = Counter()
    for move, chance in mix.items():
        leaning.update({instead(move): chance})
    return dict(leaning)


def _doubt(seats: list[Seat], hand: Hand) -> float:
    """From even odds: believing a call vouches for lower ones, and doubting it warns off higher."""
    believed = sum(rank >= hand.rank for seat in seats for rank in seat.believed)
    doubted = sum(rank <= hand.rank for seat in seats for rank in seat.doubted)
    return (doubted + 1 / 2) / (doubted + believed + 1)
