"""Who may read a call, and when. A read changes nothing in the game."""

from tgbot.game.refusals import Refusal, Refused
from tgbot.game.table import Table


def require_readable(table: Table, turn: int, seat: int | None) -> None:
    """Refuse a read of the call that `turn` must answer. Someone who never sat has no `seat`."""
    if table.ended or table.turn != turn or table.box is not None:
        raise Refused(Refusal.READS_CLOSED)
    if seat == table.mover:
        raise Refused(Refusal.YOURS_TO_ANSWER)
    if seat is not None and table.seen[seat] is not None:
        raise Refused(Refusal.HELD_THE_BOX)
