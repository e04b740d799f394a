"""Asking for a seat in a game that has begun, and being given it when a round opens."""

from dataclasses import replace

from tgbot.game.latecomers import may_stay_young, seat_latecomers
from tgbot.game.lobby import Lobby
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.table import Outcome
from tgbot.tables.stored import StoredTable


def takes_late_seats(table: StoredTable) -> bool:
    """Whether it is the kind of table that does."""
    return table.in_group and not table.lobby.night and table.preferences.late_seats


def is_in_time(table: StoredTable) -> bool:
    """Whether someone who waits for a late seat may yet get it."""
    return table.live and table.begun and may_stay_young(table.game)


def offers_late_seat(table: StoredTable) -> bool:
    """Whether a newcomer could ask for one now."""
    return takes_late_seats(table) and is_in_time(table) and _has_room(table.lobby)


def _has_room(lobby: Lobby) -> bool:
    return len(lobby.players) + len(lobby.waiting_late) < lobby.most_seats


def asked_by(table: StoredTable, person: int, *, reachable: bool) -> Lobby:
    """Return the lobby with a late seat held for this person, or refuse.

    They are in line for it only once the bot can send them dice.
    """
    lobby = table.lobby
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if person in lobby.players:
        raise Refused(Refusal.ALREADY_SEATED if person in table.people_in else Refusal.ALREADY_OUT)
    if person in lobby.unseated:
        raise Refused(Refusal.UNSEATED)
    new = person not in lobby.waiting_late
    if new and not takes_late_seats(table):
        raise Refused(Refusal.NO_LATE_SEATS)
    if not is_in_time(table):
        raise Refused(Refusal.TOO_LATE)
    if new and not _has_room(lobby):
        raise Refused(Refusal.TABLE_FULL)
    return replace(
        lobby,
        waiting=_with(lobby.waiting, person),
        asked_late=lobby.asked_late | {person},
        in_line=_with(lobby.in_line, person) if reachable else lobby.in_line,
    )


def _with(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    return people if person in people else (*people, person)


def seat_those_in_line(lobby: Lobby, outcome: Outcome) -> tuple[Lobby, Outcome]:
    """Seat them if this outcome allows it, or end the line if no later one can."""
    if not lobby.in_line:
        return lobby, outcome
    game, happened = seat_latecomers(outcome, len(lobby.in_line))
    seated = lobby.in_line[: len(game.seats) - len(lobby.players)]
    in_line = lobby.in_line[len(seated) :] if may_stay_young(game) else ()
    waiting = tuple(person for person in lobby.waiting if person not in seated)
    lobby = replace(lobby, players=lobby.players + seated, waiting=waiting, in_line=in_line)
    return lobby, (game, happened)
