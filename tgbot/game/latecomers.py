"""Late seats: a game takes newcomers between rounds, for as long as it is young."""

from dataclasses import replace

from tgbot.game.events import Joined, Opened
from tgbot.game.rules import MAX_SEATS
from tgbot.game.table import Outcome, Table
from tgbot.game.view import Seat


def is_young(table: Table) -> bool:
    """Whether nobody is out, or one strike from it."""
    last_chance = table.rules.strikes - 1
    return not table.ended and all(not s.out and s.strikes < last_chance for s in table.seats)


def may_stay_young(table: Table) -> bool:
    """Whether the next round can open with the game still young. Once false, it stays so.

    Every round ends in a strike or an exit, so somebody must have a strike to spare.
    """
    fewest = min(seat.strikes for seat in table.seats)
    return is_young(table) and fewest + 1 < table.rules.strikes - 1


def seat_latecomers(outcome: Outcome, count: int) -> Outcome:
    """Add up to `count` seats to a move's outcome, if it opened a round of a young game.

    They come last, with the strikes of the worst-off player. The round's opener stays the same.
    """
    table, events = outcome
    opened = next((at for at, event in enumerate(events) if isinstance(event, Opened)), None)
    if not count or opened is None or not is_young(table):
        return outcome
    strikes, taken = max(seat.strikes for seat in table.seats), len(table.seats)
    joined = [Joined(seat, strikes) for seat in range(taken, min(taken + count, MAX_SEATS))]
    table = replace(
        table,
        seats=table.seats + (Seat(strikes=strikes),) * len(joined),
        seen=table.seen + (None,) * len(joined),
    )
    return table, (*events[:opened], *joined, *events[opened:])
