"""Stored game nights, and people coming and going. A night's lock is its group's."""

from dataclasses import dataclass, replace
from typing import Self

from db import chats, nights, tables
from db.rows import ChatRow, NightRow
from db.signals import wake
from tgbot.game.events import Ending
from tgbot.game.formats import read_night, write_night
from tgbot.game.lobby import IDLE_LOBBY_SECONDS
from tgbot.game.night import MIN_PEOPLE, Close, Night, tables_for
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import exits, games
from tgbot.tables.config import Config
from tgbot.tables.labels import settle_labels
from tgbot.tables.scoring import SCORE_SIGNAL
from tgbot.tables.stored import Place, StoredTable, readable

NIGHT_SIGNAL = -2


@dataclass(frozen=True, slots=True)
class StoredNight:
    row: NightRow
    night: Night

    @classmethod
    def of(cls, row: NightRow) -> Self:
        return cls(row, read_night(row.snapshot))

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def place(self) -> Place:
        return Place(self.row.chat.id, self.row.topic)

    @property
    def queued(self) -> bool:
        """Whether it has been started, and waits for the bot to have room for it."""
        return self.row.queued_at is not None

    async def playing(self, *, lock: bool = False) -> list[StoredTable]:
        """Return this stage's tables whose results it has yet to take."""
        ids = [heat.table for heat in self.night.stage if not heat.over]
        return readable(await tables.get_all(ids, lock=lock))

    def still_in(self, playing: list[StoredTable]) -> set[int]:
        if not self.night.running:
            return set(self.night.lobby.everyone if self.night.signing_up else ())
        seated = {person for table in playing for person in survivors(table)}
        return (seated | set(self.night.through)) - self.night.gone


@dataclass(frozen=True, slots=True)
class NightChange:
    """News for listeners: a night has been stored anew."""

    before: StoredNight
    after: StoredNight


def survivors(table: StoredTable) -> tuple[int, ...]:
    """Return who at this table may still go on. A game that is over sends on one, or nobody."""
    ended = table.game.ended
    won = ended is not None and ended.why in (Ending.WON, Ending.UNPLAYED)
    return table.people_in if table.live or won else ()


async def find(night_id: int) -> StoredNight | None:
    row = await nights.get(night_id)
    return StoredNight.of(row) if row else None


async def lock(night_id: int) -> StoredNight | None:
    row = await nights.get(night_id)
    return await find(night_id) if row and await chats.lock(row.chat.id) else None


async def live_in(chat_id: int, topic: int | None = None) -> list[StoredNight]:
    """Return a group's or a topic's nights: one that is running first, and one set ahead last."""
    found = [StoredNight.of(r) for r in await nights.live_in(chat_id) if topic in (None, r.topic)]
    return sorted(found, key=lambda one: (not one.night.running, one.night.starts_at or 0))


async def running_at(place: Place) -> bool:
    return any(stored.night.running for stored in await live_in(*place))


async def live_with(person: int) -> list[StoredNight]:
    return [StoredNight.of(row) for row in await nights.live_with(person)]


async def lock_all_with(person: int) -> list[StoredNight]:
    """Lock and return the live nights for which a person has signed up."""
    groups = sorted({row.chat.id for row in await nights.live_with(person)})
    for group in groups:
        await chats.lock(group)
    return await live_with(person) if groups else []


async def open_night(config: Config, chat: ChatRow, topic: int, night: Night) -> StoredNight:
    empty = Night(replace(night.lobby, players=(), waiting=()))
    row = await nights.create(chat, topic, write_night(empty))
    return await change(config, StoredNight(row, empty), night)


async def change(
    config: Config, before: StoredNight, night: Night, *, queued: bool | None = None
) -> StoredNight:
    """Store a night with the deadline that it now needs, publish the change, and return it.

    A queued night keeps its turn unless it is told otherwise, gets a new time, or has too few.
    """
    now, was, row = config.clock(), before.night, before.row
    if night.starts_at is not None and was.starts_at is None:
        others = [one for one in await live_in(*before.place) if one.id != row.id]
        if any(one.night.signing_up and one.night.starts_at for one in others):
            raise Refused(Refusal.NIGHT_AHEAD)
    queued = before.queued and night.starts_at == was.starts_at if queued is None else queued
    waits = queued and night.signing_up and len(night.starters) >= MIN_PEOPLE
    queued_at = (row.queued_at or now) if waits else None
    due = night.next_step_at
    if not night.signing_up or queued_at is not None:
        due = None
    elif due is None:
        renewed = was.starts_at is not None or night.lobby.known != was.lobby.known
        due = now + IDLE_LOBBY_SECONDS if renewed or row.due is None else row.due
    elif due <= now:
        wake(NIGHT_SIGNAL)
    row = replace(
        row,
        snapshot=write_night(night),
        starts_at=night.starts_at,
        due=due,
        queued_at=queued_at,
        games=tables_for(len(night.starters)),
        closed_at=now if night.closed_as else None,
        winner_id=night.winner,
    )
    await nights.save(row)
    had, has = set(was.lobby.everyone), set(() if night.closed_as else night.lobby.everyone)
    await nights.enrol(row.id, came=has - had, went=had - has)
    await settle_labels(row.chat, has - had)
    after = StoredNight(row, night)
    await config.publish(NightChange(before, after))
    return after


async def leave(config: Config, stored: StoredNight, person: int) -> bool:
    """Take a person out of a night, and out of their table in it. False if they were not in."""
    playing = await stored.playing(lock=True)
    if person not in stored.still_in(playing):
        return False
    for table in playing:
        if table.live and person in table.people_in:
            await exits.leave(config, table, person)
    await change(config, stored, stored.night.left_by(person))
    return True


async def end(config: Config, stored: StoredNight, why: Ending, by: int | None = None) -> None:
    """End a night and its games. If it has begun, `by` takes a loss if they are still in."""
    night, playing = stored.night, await stored.playing(lock=True)
    dodging = by is not None and night.running and by in stored.still_in(playing)
    for table in playing:
        if table.live:
            dodging &= not (by in table.people_in and table.game.called)  # they lose that game
            await games.stop(config, table, why, by)
    if dodging and by is not None:
        rival = next(person for person in night.lobby.people if person != by)
        lobby = replace(night.lobby, players=(by, rival), known=frozenset(), private=True)
        await games.forfeit(config, stored.row.chat, lobby, why)
        wake(SCORE_SIGNAL)
    await change(config, stored, night.closed(Close.STOPPED))
