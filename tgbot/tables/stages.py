"""Starting a game night, and moving it on from stage to stage.

A heat's move locks only its own table, and never touches the night. The leader takes each result
afterwards, under the group's lock, so heats that end together still move a night on once.
"""

from dataclasses import replace
from random import SystemRandom

from db import deadlines, nights, room, tables
from tgbot.game.formats import write_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.night import MAX_LATE_SECONDS, MIN_PEOPLE, Close, Heat, Night, tables_for
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.records.tally import places
from tgbot.tables import starting
from tgbot.tables.clock import GAP_SECONDS
from tgbot.tables.config import Config
from tgbot.tables.nights import StoredNight, change, lock, running_at, survivors
from tgbot.tables.scoring import DAMAGE, finished_game, whole_log
from tgbot.tables.stored import StoredTable

RECHECK_SECONDS = 10

_CHANCE = SystemRandom()


async def start_night(config: Config, stored: StoredNight) -> bool:
    """Begin a locked night and return True; or queue it for `admit` and return False."""
    night = stored.night
    night.require_signing_up()
    if len(night.starters) < MIN_PEOPLE:
        raise Refused(Refusal.NIGHT_TOO_FEW)
    if await running_at(stored.place):
        raise Refused(Refusal.NIGHT_RUNNING)
    if stored.queued:
        return False
    if not config.sends_per_second or await room.take(
        tables_for(len(night.starters)), yields=False
    ):
        await _begin(config, stored)
        return True
    await change(config, stored, night, queued=True)
    return False


async def admit(config: Config, night_id: int) -> None:
    """Begin a queued night, if it is still waiting."""
    stored = await lock(night_id)
    if stored is None or not stored.queued:
        return
    if await running_at(stored.place):
        await change(config, stored, stored.night, queued=False)
    else:
        await _begin(config, stored)


async def _begin(config: Config, stored: StoredNight) -> None:
    house = read_preferences(stored.row.chat.settings).rules(config.turn_seconds)
    await _play_stage(config, stored, stored.night.begin(house, config.clock(), _CHANCE))


async def _play_stage(config: Config, stored: StoredNight, night: Night) -> None:
    """Store a night whose stage has just been drawn, and begin that stage's games."""
    private = not night.at_final or await tables.live_at(*stored.place, lock=False) is not None
    seated = [
        await _seat(stored, _lobby(config, stored, night, heat, number, private=private))
        for number, heat in enumerate(night.stage, 1)
    ]
    stage = [replace(heat, table=table.id) for heat, table in zip(night.stage, seated, strict=True)]
    await change(config, stored, night.with_stage(stage))
    for table in seated:
        await starting.begin(config, table)


def _lobby(
    config: Config, stored: StoredNight, night: Night, heat: Heat, number: int, *, private: bool
) -> Lobby:
    return Lobby(
        night.stage_rules,
        config.clock(),
        opener=None if private else night.host_among(heat.people),
        players=tuple(person for person in night.lobby.people if person in heat.people),
        private=private,
        night=stored.id,
        heat=0 if night.at_final else number,
    )


async def _seat(stored: StoredNight, lobby: Lobby) -> StoredTable:
    """Store a table of the night. No limit on a person's tables may keep them from it."""
    snapshot = write_snapshot(lobby, None)
    row = await tables.create(stored.row.chat, stored.row.topic, snapshot, private=lobby.private)
    await tables.reseat(row.id, came=lobby.people, went=())
    await nights.await_table(stored.id, row.id)
    return StoredTable(row, lobby, None)


async def take_results(config: Config, night_id: int) -> None:
    """Note a night's finished games, and move it on if they were the last of their stage."""
    stored = await lock(night_id)
    if stored is None or not (finished := await nights.take_finished(night_id)):
        return
    night = stored.night
    for heat in [heat for heat in night.stage if heat.table in finished]:
        order, survivor = dict.fromkeys(heat.people, 1), None
        if table := await finished_game(heat.table):
            order = dict(zip(table.lobby.people, await _places(table), strict=True))
            survivor = next(iter(survivors(table)), None)
        night = night.with_result(heat.table, [order[person] for person in heat.people], survivor)
    night = night.moved_on(_CHANCE)
    if len(night.stages) > len(stored.night.stages):
        await _play_stage(config, stored, night)
    else:
        await change(config, stored, night)


async def _places(table: StoredTable) -> tuple[int, ...]:
    """Return each seat's place. If the log is damaged, all who went out share one."""
    people = table.lobby.people
    try:
        return places(await whole_log(table), len(people))
    except DAMAGE:  # scoring has logged it
        still_in = table.people_in
        return tuple(1 if person in still_in else 1 + len(still_in) for person in people)


async def due(now: float) -> list[int]:
    """Return the nights whose deadlines have come.

    None comes just after an outage or a step of the clock: Telegram may still be holding people's
    answers, and the clock may yet step back.
    """
    ids = await nights.due_by(now)
    return ids if ids and await deadlines.is_steady(now, max_gap=GAP_SECONDS) else []


async def fire(config: Config, night_id: int) -> None:
    """Do what is still due: close an idle night, ask who is here, or begin."""
    stored, now = await lock(night_id), config.clock()
    if stored is None or stored.row.due is None or stored.row.due > now:
        return
    night = stored.night
    if night.starts_at is None:
        await change(config, stored, night.closed(Close.STOPPED))
    elif now > night.starts_at + MAX_LATE_SECONDS:
        await change(config, stored, night.closed(Close.MISSED))
    elif night.needs_asking(now):
        await change(config, stored, night.asking(now))
    elif await running_at(stored.place):
        await nights.save(replace(stored.row, due=now + RECHECK_SECONDS))
    elif len(night.starters) < MIN_PEOPLE:
        await change(config, stored, night.closed(Close.TOO_FEW))
    else:
        await start_night(config, stored)
