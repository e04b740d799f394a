"""The computer players: a seat's view in, a move out."""

from random import Random

from tgbot.computer.policy import Choice, Mix, Policy, blend, doubting, plain_call
from tgbot.computer.solved import solved
from tgbot.computer.sound import sound
from tgbot.game.box import ALL_SLOTS, sensible_trough
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Roll
from tgbot.game.view import SeatView

_DOUBT_BY_RANK = (0.05, 0.05, 0.1, 0.2, 0.3, 0.3, 0.3, 0.4, 0.8)
_OPENING_ROLLS = 2
_BOASTS = 0.2


def gentle(view: SeatView) -> Mix:
    """Play trustingly, soon content with the dice, and as a poor liar."""
    public, box = view.public, view.box
    if box is None:
        return doubting(_DOUBT_BY_RANK[public.calls[-1].hand.rank], public)
    trough = sensible_trough(box.dice, public.standing, public.rules)
    if box.rolls_left and box.rolls < _OPENING_ROLLS and trough != ALL_SLOTS:
        return {Roll(trough): 1}
    plain = plain_call(box.dice, public)
    boast = next((hand for hand in public.legal_calls if hand.rank > plain.rank), plain)
    return blend({Call(plain): 1}, {Call(boast): 1}, _BOASTS)


POLICIES: dict[Character, Policy] = {
    Character.GENTLE: gentle,
    Character.SOUND: sound,
    Character.SOLVED: solved,
}


def choose(character: Character, view: SeatView, chance: Random) -> Choice:
    """One legal move for the seat whose move it is. Ask again until the turn has passed."""
    return draw(POLICIES[character](view), chance)


def draw(mix: Mix, chance: Random) -> Choice:
    return chance.choices(list(mix), list(mix.values()))[0]
