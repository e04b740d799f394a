"""Moves at a locked table. Each stores the table, its events and its marks, or stores nothing."""

from dataclasses import replace
from random import SystemRandom

from db import events, outbox, tables
from db.signals import wake
from tgbot.bot.features.announce import marks_for
from tgbot.computer.characters import choose
from tgbot.game import referee, rounds
from tgbot.game.door import seat_view
from tgbot.game.events import Ending, Event
from tgbot.game.formats import write_event, write_snapshot
from tgbot.game.lobby import Character
from tgbot.game.moves import Move
from tgbot.game.recipe import Seed
from tgbot.game.table import Outcome
from tgbot.tables.clock import SCORE_SIGNAL, wound
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

_CHANCE = SystemRandom()


async def begin(house: Config, sitting: StoredTable) -> None:
    seed, lobby = Seed.fresh(), sitting.lobby
    computers = [isinstance(player, Character) for player in lobby.players]
    outcome = rounds.begin(lobby.rules, computers, seed)
    await _store(house, replace(sitting, row=replace(sitting.row, seed=seed.secret.hex())), outcome)


async def move(
    house: Config, sitting: StoredTable, seat: int, move: Move, tapped: int | None = None
) -> None:
    await _store(house, sitting, referee.play(sitting.game, seat, move, sitting.seed), tapped)


async def move_computer(house: Config, sitting: StoredTable) -> None:
    """A computer's whole turn at once: pauses within it would betray its rolls."""
    table, seat = sitting.game, sitting.game.mover
    character = sitting.lobby.players[seat]
    assert isinstance(character, Character)
    happened: tuple[Event, ...] = ()
    while table.turn == sitting.game.turn and not table.ended:
        chosen = choose(character, seat_view(table, seat), _CHANCE)
        table, more = referee.play(table, seat, chosen, sitting.seed)
        happened += more
    await _store(house, sitting, (table, happened))


async def stop(house: Config, sitting: StoredTable, why: Ending, by: int | None = None) -> None:
    """End a game from outside; `by` is the person responsible, if one is known."""
    seat = sitting.seat_of(by) if by in sitting.lobby.people else None
    await _store(house, sitting, rounds.stop(sitting.game, why, seat))


async def _store(
    house: Config, before: StoredTable, outcome: Outcome, tapped: int | None = None
) -> None:
    (table, happened), now = outcome, house.clock()
    row = replace(
        before.row,
        snapshot=write_snapshot(before.lobby, table),
        event_count=before.row.event_count + len(happened),
    )
    after = StoredTable(wound(row, table, house), before.lobby, table)
    await tables.save(after.row)
    if happened:
        bodies = [write_event(event) for event in happened]
        await events.append(row.id, before.row.event_count + 1, now, bodies)
    if table.ended:
        await tables.close(row.id, now)
        wake(SCORE_SIGNAL)
    await outbox.mark(marks_for(before, after, happened, tapped), now)
