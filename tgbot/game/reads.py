"""Who may read a call, and when. A read changes nothing in the game."""

from tgbot.game.game import Game
from tgbot.game.refusals import Refusal, Refused


def require_readable(game: Game, turn: int, seat: int | None) -> None:
    """Refuse a read of the call that `turn` must answer. Someone who never sat has no `seat`."""
    if game.ended or game.turn != turn or game.box is not None:
        raise Refused(Refusal.READS_CLOSED)
    if seat == game.mover:
        raise Refused(Refusal.YOURS_TO_ANSWER)
    if seat is not None and game.seen[seat] is not None:
        raise Refused(Refusal.HELD_THE_BOX)
