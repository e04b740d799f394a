"""Looking at tables as the public sees them, and mending one that is stuck."""

from collections.abc import Mapping

from db import chats, outbox, reports, tables
from db.rows import TableRow
from tgbot.chat.seats.showing import repost
from tgbot.cli.access import Declined
from tgbot.cli.output import Row
from tgbot.game.clock import Paused
from tgbot.game.door import public_view
from tgbot.game.events import Ending
from tgbot.game.lobby import Player
from tgbot.game.refusals import Refused
from tgbot.records.record import call_name
from tgbot.runtime.timing import iso_time
from tgbot.tables import exits, finding
from tgbot.tables.config import Config
from tgbot.tables.table import Table


async def live(limit: int) -> tuple[list[Row], int]:
    """Return the oldest live tables, and how many there are in all."""
    return [_summary(row) for row in await reports.live_tables(limit)], await tables.count_live()


async def describe(table_id: int) -> Row:
    """Return a table's summary, its seats, this round's calls, and its unsent messages."""
    row = await _find(table_id, lock=False)
    seats: list[Row] = []
    calls: list[Row] = []
    if table := _read(row):
        lobby = table.lobby
        people = await chats.people(lobby.everyone)
        players = enumerate((*lobby.players, *lobby.waiting))
        seats = [_seat(table, seat, player, people) for seat, player in players]
        made = public_view(table.game).calls if table.has_game else ()
        calls = [{"turn": c.turn, "seat": c.seat + 1, "call": call_name(c.hand)} for c in made]
    unsent = [
        {"kind": message["kind"], "chat": message["chat"], "since": iso_time(message["marked_at"])}
        for message in await reports.unsent(row.id)
    ]
    return _summary(row) | {"seats": seats, "calls": calls, "unsent": unsent}


async def post_again(config: Config, table_id: int) -> None:
    row = await _find_live(table_id)
    if (table := _read(row)) is None:
        raise Declined(f"Table {table_id} cannot be read, and so cannot be drawn: use --close.")
    await outbox.mark(repost(table), config.clock())


async def close(config: Config, table_id: int) -> None:
    await exits.close(config, await _find_live(table_id), Ending.STOPPED)


async def _find(table_id: int, *, lock: bool) -> TableRow:
    if (row := await (finding.lock if lock else tables.get)(table_id)) is None:
        raise Declined(f"There is no table {table_id}: `bluffburn tables` lists the live ones.")
    return row


async def _find_live(table_id: int) -> TableRow:
    if (row := await _find(table_id, lock=True)).closed_at is not None:
        raise Declined(f"Table {table_id} has closed.")
    return row


def _read(row: TableRow) -> Table | None:
    try:
        return Table.of(row)
    except Refused:
        return None


def _summary(row: TableRow) -> Row:
    table = _read(row)
    paused = table is not None and isinstance(table.clock, Paused)
    return {
        "id": row.id,
        "state": _state(table),
        "players": len(table.lobby.players) if table else None,
        "round": public_view(table.game).round if table and table.has_game else None,
        "deadline": "pause" if paused else row.deadline if row.due else None,
        "due": iso_time(row.pause_due if paused else row.due),
        "chat": None if row.chat.telegram_id == chats.NO_GROUP else row.chat.telegram_id,
        "topic": row.topic if row.chat.is_group and row.topic else None,
        "title": row.chat.name if row.chat.is_group else None,
    }


def _state(table: Table | None) -> str:
    if table is None:
        return "unreadable"
    if not table.live:
        return "closed"
    return "playing" if table.begun else "waiting" if table.queued else "lobby"


def _seat(
    table: Table, seat: int, player: Player, people: Mapping[int, tuple[str, int | None]]
) -> Row:
    name, telegram_id = people[player] if isinstance(player, int) else (f"{player} computer", None)
    state, strikes = "in", 0
    if seat >= len(table.lobby.players):
        state = "held"
    elif table.has_game:
        view = public_view(table.game)
        moving = table.live and seat == view.mover
        state = "out" if view.seats[seat].out else "to move" if moving else "in"
        strikes = view.seats[seat].strikes
    return {"seat": seat + 1, "state": state, "strikes": strikes, "id": telegram_id, "name": name}
