"""The one door for secrets: all that reaches a screen or a computer player passes here."""

from collections.abc import Iterable

from tgbot.game.events import Event, Secret
from tgbot.game.table import Table
from tgbot.game.view import PublicView, SeatView


def public_view(table: Table) -> PublicView:
    return PublicView(
        rules=table.rules,
        seats=table.seats,
        round=table.round,
        turn=table.turn,
        mover=table.mover,
        deciding=table.box is None and table.ended is None,
        calls=table.calls,
        ended=table.ended,
    )


def seat_view(table: Table, seat: int) -> SeatView:
    box = table.box if seat == table.mover else None
    return SeatView(public_view(table), seat, box.dice if box else table.seen[seat], box)


def events_seen(events: Iterable[Event], seat: int | None = None) -> tuple[Event, ...]:
    """The events as one seat saw them; by default, as a bystander did."""
    return tuple(event for event in events if not isinstance(event, Secret) or event.seat == seat)
