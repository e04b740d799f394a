"""Late seats: a game takes newcomers between rounds, for as long as it is young."""

from dataclasses import replace

from tgbot.game.events import Joined, Opened
from tgbot.game.game import Game, Outcome
from tgbot.game.lobby import Lobby, State
from tgbot.game.rules import MAX_SEATS
from tgbot.game.view import Seat


def is_young(game: Game) -> bool:
    """Whether nobody is out, or one strike from it."""
    last_chance = game.rules.strikes - 1
    return not game.ended and all(not s.out and s.strikes < last_chance for s in game.seats)


def may_stay_young(game: Game) -> bool:
    """Whether the next round can open with the game still young. Once false, it stays so.

    Every round ends in a strike or an exit, so somebody must have a strike to spare.
    """
    fewest = min(seat.strikes for seat in game.seats)
    return is_young(game) and fewest + 1 < game.rules.strikes - 1


def seat_latecomers(outcome: Outcome, count: int) -> Outcome:
    """Add up to `count` seats to a move's outcome, if it opened a round of a young game.

    They come last, with the strikes of the worst-off player. The round's opener stays the same.
    """
    game, events = outcome
    opened = next((at for at, event in enumerate(events) if isinstance(event, Opened)), None)
    if not count or opened is None or not is_young(game):
        return outcome
    strikes, taken = max(seat.strikes for seat in game.seats), len(game.seats)
    joined = [Joined(seat, strikes) for seat in range(taken, min(taken + count, MAX_SEATS))]
    game = replace(
        game,
        seats=game.seats + (Seat(strikes=strikes),) * len(joined),
        seen=game.seen + (None,) * len(joined),
    )
    return game, (*events[:opened], *joined, *events[opened:])


def seat_those_in_line(lobby: Lobby, outcome: Outcome) -> tuple[Lobby, Outcome]:
    """Seat them if this outcome allows it, or end the line if no later one can."""
    if not (line := lobby.in_line):
        return lobby, outcome
    game, happened = seat_latecomers(outcome, len(line))
    lobby = lobby.seating(*line[: len(game.seats) - len(lobby.players)])
    if not may_stay_young(game):
        lobby = lobby.with_state(State.LATE, *lobby.in_line)
    return lobby, (game, happened)
