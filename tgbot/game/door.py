"""The one door for secrets: all that reaches a screen or a computer player passes here."""

from collections.abc import Iterable

from tgbot.game.events import Event, Secret
from tgbot.game.game import Game
from tgbot.game.view import PublicView, SeatView


def public_view(game: Game) -> PublicView:
    return PublicView(
        rules=game.rules,
        seats=game.seats,
        round=game.round,
        turn=game.turn,
        mover=game.mover,
        deciding=game.box is None and game.ended is None,
        calls=game.calls,
        ended=game.ended,
    )


def seat_view(game: Game, seat: int) -> SeatView:
    box = game.box if seat == game.mover else None
    return SeatView(public_view(game), seat, box.dice if box else game.seen[seat], box)


def events_seen(events: Iterable[Event], seat: int | None = None) -> tuple[Event, ...]:
    """The events as one seat saw them; by default, as a bystander did."""
    return tuple(event for event in events if not isinstance(event, Secret) or event.seat == seat)
