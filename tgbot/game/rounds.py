"""How games and rounds begin and end."""

from collections.abc import Sequence
from dataclasses import replace

from tgbot.game.box import Box, trough_after_roll
from tgbot.game.dice import DICE_IN_BOX, Dice, Roller, Throw, arrange
from tgbot.game.events import Diced, Ended, Ending, Event, Opened, Rolled
from tgbot.game.game import Game, Outcome
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MAX_SEATS, MIN_SEATS, HouseRules
from tgbot.game.view import Seat


def begin(rules: HouseRules, computers: Sequence[bool], roller: Roller) -> Outcome:
    """Seat one player for each flag, roll for first player, and open the first round."""
    if len(computers) < MIN_SEATS:
        raise Refused(Refusal.TOO_FEW)
    if len(computers) > MAX_SEATS:
        raise Refused(Refusal.TABLE_FULL)
    game = Game(rules, tuple(Seat(computer) for computer in computers), seen=())
    events: list[Event] = []
    rivals = game.seats_in
    while len(rivals) > 1:
        attempt = len(events) + 1
        throws = tuple((seat, roller(Throw(0, 0, attempt, seat))) for seat in rivals)
        highest = max(face for _, face in throws)
        rivals = tuple(seat for seat, face in throws if face == highest)
        events.append(Diced(attempt, throws))
    return open_round(game, rivals[0], roller, *events)


def open_round(game: Game, opener: int, roller: Roller, *before: Event) -> Outcome:
    """Hand the opener fresh dice, with their first roll already made."""
    game = replace(
        game,
        round=game.round + 1,
        turn=game.turn + 1,
        mover=opener,
        calls=(),
        seen=(None,) * len(game.seats),
    )
    game, rolled = roll(game, Box(dice=(), trough=frozenset()), (), roller)
    return game, (*before, Opened(opener, game.round, game.turn), rolled)


def roll(game: Game, box: Box, kept: Dice, roller: Roller) -> tuple[Game, Rolled]:
    rolls = box.rolls + 1
    slots = range(DICE_IN_BOX - len(kept))
    thrown = tuple(roller(Throw(game.round, game.turn, rolls, slot)) for slot in slots)
    dice = arrange(kept + thrown)
    trough = trough_after_roll(dice, kept, game.standing, game.rules)
    box = Box(dice, trough, box.received, rolls, len(kept), opening_rolls=game.rules.opening_rolls)
    return replace(game, box=box), Rolled(game.mover, game.round, game.turn, rolls, kept, thrown)


def ending_of(game: Game) -> Ended | None:
    """Why the game cannot go on, if it cannot."""
    seats_in = game.seats_in
    people = [seat for seat in seats_in if not game.seats[seat].computer]
    if len(seats_in) == 1:
        return Ended(Ending.WON, seats_in[0]) if game.called else Ended(Ending.UNPLAYED)
    if not people:
        return Ended(Ending.COMPUTERS)
    if len(people) > 1 and game.silent.issuperset(people):
        most = max(game.seats[seat].strikes for seat in people)
        losers = tuple(seat for seat in people if game.seats[seat].strikes == most)
        return Ended(Ending.ABANDONED, losers=losers)
    return None


def end(game: Game, ended: Ended, *before: Event) -> Outcome:
    return replace(game, box=None, ended=ended), (*before, ended)


def next_round(game: Game, opener: int, roller: Roller, *before: Event) -> Outcome:
    """Open a round, on the opener's left if they are out, unless the game is over."""
    if ended := ending_of(game):
        return end(game, ended, *before)
    if game.seats[opener].out:
        opener = game.left_of(opener)
    return open_round(game, opener, roller, *before)


def stop(game: Game, why: Ending, by: int | None = None) -> Outcome:
    """End a game from outside. After the first call, `by` takes the loss if they are still in."""
    if game.ended:
        raise Refused(Refusal.GAME_OVER)
    dodging = by is not None and game.called and not game.seats[by].out
    return end(game, Ended(why, losers=(by,) if by is not None and dodging else ()))
