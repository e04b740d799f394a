"""The chance of winning the round after each choice that a seat has, against perfect play.

Everything here takes a seat's view, so a die that the player has not seen cannot count.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tgbot.computer.books import CHALLENGE, WIN, look_up, opening_page, title_of
from tgbot.computer.handfuls import BOXFULS, handful, keeps_of, restore, shape_of, slots_of
from tgbot.computer.odds import Spread, averages, rolled, shapes_rolled
from tgbot.computer.policy import Choice, dice_behind_last_turn
from tgbot.game.dice import DICE_IN_BOX, Dice
from tgbot.game.hands import Hand
from tgbot.game.moves import Call, Challenge, Roll, Take
from tgbot.game.rules import MIN_SEATS, HouseRules
from tgbot.game.view import PublicView, SeatView

_RAREST_CALL = 0.005
"""A call that the equilibrium makes less often than this says nothing of the dice behind it."""

_SHAPES = frozenset(map(shape_of, BOXFULS))

Known = tuple[Dice, int] | None
"""What the rival knows of a turn: the shape received and the count kept. None for an opening."""
Passes = dict[Hand, dict[Dice, float]]


class Answers(NamedTuple):
    bluff: float
    take: float
    bound: bool = False
    """The call was sure to be false, or sure to be true, and `take` is only the limit of what
    taking was worth: the most in the first case, and the least in the second."""

    @property
    def by_choice(self) -> dict[Choice, float]:
        return {Challenge(): self.bluff, Take(): self.take}


def covers(public: PublicView) -> bool:
    """Whether the game is solved here: two players in, and rising calls of ranks."""
    return is_solved(public.rules) and len(public.seats_in) == MIN_SEATS


def is_solved(rules: HouseRules) -> bool:
    return rules.rising and not rules.faces


def of_answers(view: SeatView) -> Answers | None:
    """Bluff or take, supposing that the caller plays perfectly.

    None when perfect play would not have made the call, unless its truth is known anyway.
    """
    rules, (*earlier, call) = _plain(view.public.rules), view.public.calls
    if call.kept is None:
        known, passes = None, _openings(rules)[call.hand]
    elif passed := dice_behind_last_turn(view):
        known = shape_of(passed), call.kept
        passes = _turns(rules, earlier[-1].hand, known)[call.hand]
    else:
        return None  # a third player passed the dice, and has since left
    true, holding = _true_of(rules, call.hand), _holding(rules, call.hand)
    if (total := sum(passes.values())) >= _RAREST_CALL:
        bluff = sum(share for shape, share in passes.items() if shape not in true)
        take = sum(share * holding[shape] for shape, share in passes.items())
        return Answers(bluff / total, take / total)
    possible = _possible(known)
    takes = {holding[shape] for shape in possible}
    if possible <= true:
        return Answers(0, min(takes), bound=len(takes) > 1)
    return None if possible & true else Answers(1, max(takes), bound=len(takes) > 1)


def of_calls(view: SeatView) -> dict[Choice, float]:
    """Each legal call, with the dice as they are."""
    box, public = view.box, view.public
    assert box
    known = None if box.received is None else (shape_of(box.received), box.kept)
    calls = _calls(_plain(public.rules), public.standing, known)
    return {Call(call): chances[shape_of(box.dice)] for call, chances in calls.items()}


def of_rolls(view: SeatView) -> dict[Choice, float]:
    """Each handful that can be kept, with the best play after it. Keeping all five is stopping."""
    box, rules, standing = view.box, _plain(view.public.rules), view.public.standing
    assert box
    if standing is None:
        after = _opening_keeps(rules, box.rolls_left)
        stop = {handful(box.dice): max(of_calls(view).values())}
        keeps = {kept: after[kept] for kept in keeps_of(box.dice)} | stop
    else:
        of_shape = _keeps(rules, standing, shape_of(box.dice))
        keeps = {restore(kept, box.dice): chance for kept, chance in of_shape.items()}
    return {Roll(slots_of(kept, box.dice)): chance for kept, chance in keeps.items()}


def _plain(rules: HouseRules) -> HouseRules:
    """Without the strikes and the clock, which change no chance, so that caches are shared."""
    return HouseRules(exact=rules.exact, opening_rolls=rules.opening_rolls)


def _look_up(
    rules: HouseRules, standing: Hand | None, *situation: str | int | Dice
) -> dict[int, float]:
    page = opening_page(rules) if standing is None else int(standing.rank)
    return look_up(title_of(rules, MIN_SEATS), page, situation)


@cache
def _holding(rules: HouseRules, call: Hand) -> dict[Dice, float]:
    """By shape: the chance of whoever takes this call."""
    if not rules.calls_after(call):
        return dict.fromkeys(_SHAPES, 0)
    return {shape: _look_up(rules, call, "value", shape).get(WIN, 0) for shape in _SHAPES}


@cache
def _true_of(rules: HouseRules, call: Hand) -> frozenset[Dice]:
    """The shapes that make a call true."""
    return frozenset(shape for shape in _SHAPES if rules.is_true(call, shape))


def _calls(rules: HouseRules, standing: Hand | None, known: Known) -> dict[Hand, dict[Dice, float]]:
    """By call and then by shape: the caller's chance, against a rival who knows this much."""
    possible, calls = _possible(known), {}
    for call in rules.calls_after(standing):
        true, taken, doubt = _true_of(rules, call), _holding(rules, call), 1.0
        if rules.calls_after(call) and true & possible:
            answers = _look_up(rules, standing, "doubt", *known or (), int(call.rank))
            doubt = answers.get(CHALLENGE, 0)
        calls[call] = {s: doubt * (s in true) + (1 - doubt) * (1 - taken[s]) for s in possible}
    return calls


def _best_calls(rules: HouseRules, standing: Hand | None, known: Known) -> dict[Dice, float]:
    calls = _calls(rules, standing, known).values()
    return {shape: max([call[shape] for call in calls]) for shape in _possible(known)}


@cache
def _possible(known: Known) -> frozenset[Dice]:
    """Every shape that the caller could be passing."""
    if known is None:
        return _SHAPES
    received, count = known
    keeps = (kept for kept in keeps_of(received) if len(kept) == count)
    return frozenset(shape for kept in keeps for shape in shapes_rolled(kept))


@cache
def _keeps(rules: HouseRules, standing: Hand, received: Dice) -> dict[Dice, float]:
    best = [_best_calls(rules, standing, (received, count)) for count in range(DICE_IN_BOX + 1)]
    return {
        kept: sum([share * best[len(kept)][shape] for shape, share in shapes_rolled(kept).items()])
        for kept in keeps_of(received)
    }


@cache
def _opening_keeps(rules: HouseRules, rolls_left: int) -> dict[Dice, float]:
    """What an opener can make of each handful, rolling the rest now."""
    if rolls_left == 1:
        calling = _best_calls(rules, None, None)
        return averages({dice: calling[shape_of(dice)] for dice in BOXFULS})
    later = _opening_keeps(rules, rolls_left - 1)
    return averages({dice: max([later[kept] for kept in keeps_of(dice)]) for dice in BOXFULS})


@cache
def _openings(rules: HouseRules) -> Passes:
    """How often the equilibrium opens with each call and shape."""
    spread = rolled({(): 1})
    stopped: defaultdict[Dice, float] = defaultdict(float)
    for rolls in range(1, rules.opening_rolls):
        keeping: defaultdict[Dice, float] = defaultdict(float)
        for dice, share in spread.items():
            for number, chance in _look_up(rules, None, "keep", rolls, dice).items():
                (keeping if number else stopped)[keeps_of(dice)[number]] += share * chance
        spread = rolled(keeping)
    return _passes(rules, None, (), {d: stopped[d] + spread.get(d, 0) for d in BOXFULS})


@cache
def _turns(rules: HouseRules, standing: Hand, known: tuple[Dice, int]) -> Passes:
    """How often the equilibrium keeps so many of a shape, and passes each call and shape."""
    received, count = known
    keeps = _look_up(rules, standing, "keep", received).items()
    keeping = {kept: p for n, p in keeps if len(kept := keeps_of(received)[n]) == count}
    return _passes(rules, standing, known, rolled(keeping))


def _passes(
    rules: HouseRules, standing: Hand | None, known: tuple[Dice | int, ...], spread: Spread
) -> Passes:
    passes: Passes = {call: defaultdict(float) for call in rules.hands}
    for dice, share in spread.items():
        for number, chance in _look_up(rules, standing, "call", *known, dice).items():
            passes[rules.hands[number]][shape_of(dice)] += share * chance
    return passes
