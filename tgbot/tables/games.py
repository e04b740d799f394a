"""Moves at a locked table. Each stores the table and its events, and publishes the change."""

from dataclasses import replace
from random import SystemRandom
from typing import NamedTuple

from db import events, tables
from db.rows import ChatRow
from tgbot.computer.characters import choose
from tgbot.game import referee, rounds
from tgbot.game.door import seat_view
from tgbot.game.events import Ended, Ending, Event
from tgbot.game.formats import write_event, write_snapshot
from tgbot.game.lobby import Character, Lobby
from tgbot.game.moves import Move
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.table import Outcome
from tgbot.tables import late_seats, pauses
from tgbot.tables.changes import Change
from tgbot.tables.clock import with_deadline
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

MAX_CALLS_KEPT = 24
"""Of a round, in the snapshot: more than any screen or computer reads. The log has them all."""

_CHANCE = SystemRandom()


class Moment(NamedTuple):
    """The point in a game for which a move was chosen."""

    turn: int
    rolls: int | None = None
    """None where the player could not know, or need not."""


def require_move(table: StoredTable, person: int | None, moment: Moment) -> int:
    """Return the person's seat if it is their move at just this moment, or refuse."""
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    seat, game = table.seat_of(person), table.game
    if game.seats[seat].out:
        raise Refused(Refusal.ALREADY_OUT)
    if moment.turn != game.turn:
        raise Refused(Refusal.OUT_OF_DATE)
    if seat != game.mover:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    if moment.rolls is not None and game.box and game.box.rolls != moment.rolls:
        raise Refused(Refusal.OUT_OF_DATE)
    return seat


async def make_move(
    config: Config, table: StoredTable, person: int | None, moment: Moment, move: Move
) -> None:
    """Make a person's move, from any front end, or refuse it and store nothing."""
    await play(config, table, require_move(table, person, moment), move)


async def play(config: Config, table: StoredTable, seat: int, move: Move) -> None:
    """Make a move that belongs to no moment, such as leaving, or that the clock makes."""
    await _store(config, table, referee.play(table.game, seat, move, table.seed))


async def begin(config: Config, table: StoredTable) -> None:
    """Make the seed, roll for first player, and open the first round."""
    seed, lobby = Seed.fresh(), table.lobby
    computers = [isinstance(player, Character) for player in lobby.players]
    outcome = rounds.begin(lobby.rules, computers, seed)
    await _store(config, replace(table, row=replace(table.row, seed=seed.secret.hex())), outcome)


async def move_computer(config: Config, table: StoredTable) -> None:
    """Play a computer's whole turn at once: pauses within it would betray its rolls."""
    game, seat = table.game, table.game.mover
    character = table.lobby.players[seat]
    assert isinstance(character, Character)
    happened: tuple[Event, ...] = ()
    while game.turn == table.game.turn and not game.ended:
        chosen = choose(character, seat_view(game, seat), _CHANCE)
        game, more = referee.play(game, seat, chosen, table.seed)
        happened += more
    await _store(config, table, (game, happened))


async def stop(config: Config, table: StoredTable, why: Ending, by: int | None = None) -> None:
    """End a game from outside; `by` is the person responsible, if one is known."""
    seat = table.seat_of(by) if by in table.lobby.people else None
    await _store(config, table, rounds.stop(table.game, why, seat))


async def forfeit(config: Config, chat: ChatRow, lobby: Lobby, why: Ending) -> None:
    """Store a game that its first seat lost before any call, and tell nobody.

    Careers are made from games alone, so this is how a loss between games is counted.
    """
    seed, now = Seed.fresh(), config.clock()
    game, opening = rounds.begin(lobby.rules, [False] * len(lobby.players), seed)
    game, happened = rounds.end(game, Ended(why, losers=(0,)), *opening)
    row = await tables.create(chat, 0, write_snapshot(lobby, game), private=True)
    await tables.reseat(row.id, came=lobby.people[:1], went=())
    await tables.save(replace(row, seed=seed.secret.hex(), event_count=len(happened)))
    await events.append(row.id, 1, now, [write_event(event) for event in happened])
    await tables.close(row.id, now)


async def _store(config: Config, before: StoredTable, outcome: Outcome) -> None:
    lobby, (game, happened) = late_seats.seat_those_in_line(before.lobby, outcome)
    now = config.clock()
    game = replace(game, calls=game.calls[-MAX_CALLS_KEPT:])
    row = replace(
        before.row,
        event_count=before.row.event_count + len(happened),
        queued_at=None,
    )
    after = StoredTable(with_deadline(before, row, game, config), lobby, game)
    after = pauses.after_move(before, after, happened, now)
    row = replace(after.row, snapshot=write_snapshot(after.lobby, game))
    await tables.save(row)
    if happened:
        bodies = [write_event(event) for event in happened]
        await events.append(row.id, before.row.event_count + 1, now, bodies)
    if game.ended:
        await tables.close(row.id, now)
        row = replace(row, closed_at=now)
    after = replace(after, row=row)
    await config.publish(Change(before, after, happened, game.ended.why if game.ended else None))
