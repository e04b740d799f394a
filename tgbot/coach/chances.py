"""The chance of winning the round after each choice that a seat has, against perfect play.

Everything here takes a seat's view, so a die that the player has not seen cannot count.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tgbot.computer.books import CHALLENGE, WIN, look_up, opening_page, title_of
from tgbot.computer.handfuls import BOXFULS, HANDFULS, handful, keeps_of
from tgbot.computer.policy import dice_behind_last_turn
from tgbot.computer.shapes import restore, shape_of
from tgbot.game.dice import DICE_IN_BOX, Dice, Face
from tgbot.game.hands import Hand
from tgbot.game.rules import MIN_SEATS, HouseRules
from tgbot.game.view import PublicView, SeatView

_RAREST_CALL = 0.005
"""A call that the equilibrium makes less often than this says nothing of the dice behind it."""

Spread = Mapping[Dice, float]
"""How often each boxful comes."""


class Answers(NamedTuple):
    bluff: float
    take: float
    bound: bool = False
    """The call was sure to be false, or sure to be true, and `take` is only the limit of what
    taking was worth: the most in the first case, and the least in the second."""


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
        possible, passes = BOXFULS, _openings(rules)[call.hand]
    else:
        passed = dice_behind_last_turn(view)
        assert passed
        possible = _possible(shape_of(passed), call.kept)
        passes = _turns(rules, earlier[-1].hand, shape_of(passed))[call.kept, call.hand]
    if (total := sum(passes.values())) >= _RAREST_CALL:
        bluff = sum(share for dice, share in passes.items() if not rules.is_true(call.hand, dice))
        take = sum(share * _holding(rules, call.hand, dice) for dice, share in passes.items())
        return Answers(bluff / total, take / total)
    verdicts = {rules.is_true(call.hand, dice) for dice in possible}
    if len(verdicts) > 1:
        return None
    takes = {_holding(rules, call.hand, dice) for dice in possible}
    bound = len(takes) > 1
    return Answers(0, min(takes), bound) if True in verdicts else Answers(1, max(takes), bound)


def of_calls(view: SeatView) -> dict[Hand, float]:
    """Each legal call, with the dice as they are."""
    box, public = view.box, view.public
    assert box
    known = None if box.received is None else (shape_of(box.received), box.kept)
    return _calls(_plain(public.rules), public.standing, known, shape_of(box.dice))


def of_keeps(view: SeatView) -> dict[Dice, float]:
    """Each handful that can be kept, with the best play after it. Keeping all five is stopping."""
    box, rules, standing = view.box, _plain(view.public.rules), view.public.standing
    assert box
    if standing is None:
        after = _opening_keeps(rules, box.rolls_left)
        stop = {handful(box.dice): max(of_calls(view).values())}
        return {kept: after[kept] for kept in keeps_of(box.dice)} | stop
    keeps = _keeps(rules, standing, shape_of(box.dice))
    return {restore(kept, box.dice): chance for kept, chance in keeps.items()}


@lru_cache(maxsize=64)
def _plain(rules: HouseRules) -> HouseRules:
    """Without the strikes and the clock, which change no chance, so that caches are shared."""
    return HouseRules(exact=rules.exact, opening_rolls=rules.opening_rolls)


def _look_up(
    rules: HouseRules, standing: Hand | None, *situation: str | int | Dice
) -> dict[int, float]:
    page = opening_page(rules) if standing is None else int(standing.rank)
    return look_up(title_of(rules, MIN_SEATS), page, situation)


def _holding(rules: HouseRules, call: Hand, dice: Dice) -> float:
    """The chance of whoever takes this call, with these dice behind it."""
    return _values(rules, call)[shape_of(dice)] if rules.calls_after(call) else 0


@cache
def _values(rules: HouseRules, call: Hand) -> dict[Dice, float]:
    shapes = {shape_of(dice) for dice in BOXFULS}
    return {shape: _look_up(rules, call, "value", shape).get(WIN, 0) for shape in shapes}


@cache
def _rolled(kept: Dice) -> Spread:
    """Where one roll of the other dice leads."""
    if len(kept) == DICE_IN_BOX:
        return {kept: 1}
    spread: defaultdict[Dice, float] = defaultdict(float)
    for face in Face:
        for dice, share in _rolled(handful((*kept, face))).items():
            spread[dice] += share / len(Face)
    return spread


@cache
def _possible(received: Dice, count: int) -> tuple[Dice, ...]:
    """Every boxful that keeping so many of these dice can give."""
    keeps = (kept for kept in keeps_of(received) if len(kept) == count)
    return tuple({dice for kept in keeps for dice in _rolled(kept)})


@cache
def _doubts(
    rules: HouseRules, standing: Hand | None, known: tuple[Dice, int] | None
) -> dict[Hand, float]:
    """How often each legal call is challenged by a rival who knows a shape and a count kept."""
    possible = _possible(*known) if known else BOXFULS
    doubts = {}
    for call in rules.calls_after(standing):
        if rules.calls_after(call) and any(rules.is_true(call, dice) for dice in possible):
            answers = _look_up(rules, standing, "doubt", *known or (), int(call.rank))
            doubts[call] = answers.get(CHALLENGE, 0)
        else:
            doubts[call] = 1
    return doubts


def _calls(
    rules: HouseRules, standing: Hand | None, known: tuple[Dice, int] | None, shape: Dice
) -> dict[Hand, float]:
    return {
        call: doubt * rules.is_true(call, shape) + (1 - doubt) * (1 - _holding(rules, call, shape))
        for call, doubt in _doubts(rules, standing, known).items()
    }


@cache
def _keeps(rules: HouseRules, standing: Hand, received: Dice) -> dict[Dice, float]:
    @cache
    def best_call(count: int, shape: Dice) -> float:
        return max(_calls(rules, standing, (received, count), shape).values())

    return {
        kept: sum(share * best_call(len(kept), shape_of(d)) for d, share in _rolled(kept).items())
        for kept in keeps_of(received)
    }


@cache
def _opening_keeps(rules: HouseRules, rolls_left: int) -> dict[Dice, float]:
    """What an opener can make of each handful, rolling the rest now."""
    if rolls_left > 1:
        later = _opening_keeps(rules, rolls_left - 1)
        best = {dice: max(later[kept] for kept in keeps_of(dice)) for dice in BOXFULS}
    else:
        shapes = {shape_of(dice) for dice in BOXFULS}
        calling = {shape: max(_calls(rules, None, None, shape).values()) for shape in shapes}
        best = {dice: calling[shape_of(dice)] for dice in BOXFULS}
    return {kept: sum(s * best[dice] for dice, s in _rolled(kept).items()) for kept in HANDFULS}


@cache
def _openings(rules: HouseRules) -> dict[Hand, Spread]:
    """How often the equilibrium opens with each call and boxful."""
    spread = _rolled(())
    stopped: defaultdict[Dice, float] = defaultdict(float)
    for rolls in range(1, rules.opening_rolls):
        keeping: defaultdict[Dice, float] = defaultdict(float)
        for dice, share in spread.items():
            for number, chance in _look_up(rules, None, "keep", rolls, dice).items():
                (keeping if number else stopped)[keeps_of(dice)[number]] += share * chance
        spread = _spread_of(keeping)
    passes: dict[Hand, dict[Dice, float]] = {call: {} for call in rules.hands}
    for dice in BOXFULS:
        share = stopped[dice] + spread.get(dice, 0)
        for number, chance in _look_up(rules, None, "call", dice).items():
            passes[rules.hands[number]][dice] = share * chance
    return dict(passes)


@cache
def _turns(rules: HouseRules, standing: Hand, received: Dice) -> dict[tuple[int, Hand], Spread]:
    """How often the equilibrium passes each boxful, by the count that it keeps and its call."""
    keeps = _look_up(rules, standing, "keep", received)
    keeping = {keeps_of(received)[number]: chance for number, chance in keeps.items()}
    (count,) = {len(kept) for kept in keeping}
    passes: dict[tuple[int, Hand], dict[Dice, float]] = {
        (kept, call): {} for kept in range(DICE_IN_BOX + 1) for call in rules.hands
    }
    for dice, share in _spread_of(keeping).items():
        for number, chance in _look_up(rules, standing, "call", received, count, dice).items():
            passes[count, rules.hands[number]][dice] = share * chance
    return dict(passes)


def _spread_of(keeping: Spread) -> Spread:
    spread: defaultdict[Dice, float] = defaultdict(float)
    for kept, chance in keeping.items():
        for dice, share in _rolled(kept).items():
            spread[dice] += chance * share
    return spread
