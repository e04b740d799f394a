"""Reads at a stored table: counting one call's, and adding a finished game's to the records."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import TypeAdapter

from db import labels, reads
from tgbot.game.events import Challenged, Event, Opened
from tgbot.game.referee import require_readable
from tgbot.game.refusals import Refusal, Refused
from tgbot.records.reads import (
    Judged,
    Read,
    Reader,
    ReadingAchievement,
    Score,
    Standing,
    judge,
    ranking,
)
from tgbot.tables.actor import Actor, action
from tgbot.tables.config import Config
from tgbot.tables.labels import settle_labels
from tgbot.tables.table import Table

Earned = tuple[tuple[int, ReadingAchievement], ...]
"""New achievements, each with its person."""

_STORED = TypeAdapter(Reader)


@action
async def make_read(
    config: Config, actor: Actor, table: Table, turn: int, *, believes: bool
) -> None:
    """Believe or doubt a call. The actor is locked, and the table was read after `hold_open`."""
    person = actor.require_person().id
    if not table.in_group:
        raise Refused(Refusal.OUT_OF_DATE)
    if not table.live:
        raise Refused(Refusal.READS_CLOSED)
    if not table.preferences.reads:
        raise Refused(Refusal.NO_READS)
    seat = table.seat_of(person) if person in table.lobby.people else None
    actor.require_unbarred(table.row.chat)
    require_readable(table.game, turn, seat)
    await reads.put(table.id, turn, person, believes=believes)
    await labels.set_listed(table.row.chat.id, [person], listed=True)


async def of_reveal(table: Table, told: Sequence[Event]) -> Score | None:
    """Return how the call that these events challenge was read, if anybody read it."""
    reveal = next((event for event in told if isinstance(event, Challenged)), None)
    if reveal is None or not table.in_group:
        return None
    turn = next((event.turn - 1 for event in told if isinstance(event, Opened)), table.game.turn)
    counts = await reads.count(table.id, turn)
    return Score(counts.get(reveal.true, 0), sum(counts.values())) if counts else None


async def judged(table: Table, log: Sequence[Event]) -> Judged:
    """Judge a finished game's reads by its `whole_log`."""
    made = await reads.of_game(table.id) if table.row.chat.is_group else []
    return judge(log, map(Read._make, made)) if made else Judged({}, None)


async def score(table: Table, log: Sequence[Event]) -> Earned:
    """Add a finished game to its readers' records. The caller holds the chat's lock."""
    if not (game := (await judged(table, log)).readers):
        return ()
    chat = table.row.chat
    records = _by_person(await reads.readers_of(chat.id, table.id))
    await settle_labels(chat, game.keys() - records.keys())
    earned = enter(records, game)
    await _store(chat.id, records)
    return earned


def enter(records: dict[int, Reader], game: Mapping[int, Reader]) -> Earned:
    """Add one game's readers to these records."""
    earned = []
    for person, reader in game.items():
        old = records.get(person, Reader())
        new = records[person] = old + reader
        earned += [(person, one) for one in sorted(new.achievements - old.achievements)]
    return tuple(sorted(earned))


async def _store(chat_id: int, records: Mapping[int, Reader]) -> None:
    entries = [
        reads.Entry(p, one.score.sort_key, _STORED.dump_json(one).decode())
        for p, one in records.items()
    ]
    await reads.store(chat_id, entries)


async def replace_all(chat_id: int, records: Mapping[int, Reader]) -> None:
    await reads.clear(chat_id)
    await _store(chat_id, records)
    await reads.drop_forgotten()


def _by_person(entries: Iterable[reads.Entry]) -> dict[int, Reader]:
    return {entry.person: _STORED.validate_json(entry.body) for entry in entries}


async def best(chat_id: int, limit: int) -> list[Standing]:
    return ranking(_by_person(await reads.best(chat_id, limit)))


async def record_of(person: int, chat_id: int | None) -> Reader:
    """Return a person's reading in one group, or with None, in all of them."""
    found = [_STORED.validate_json(entry.body) for entry in await reads.of_person(person, chat_id)]
    earned = frozenset().union(*(one.achievements for one in found))
    return Reader(sum(one.right for one in found), sum(one.reads for one in found), earned)
