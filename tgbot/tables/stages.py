"""A game night under way: beginning each stage's games, and taking their results.

A heat's move never touches its night. Once the heat is scored the night takes its result under the
group's lock, so heats that end together move the night on once.
"""

from dataclasses import replace
from random import SystemRandom

from db import tables
from tgbot.game.events import Ending
from tgbot.game.lobby import Guest, Lobby
from tgbot.game.night import Night
from tgbot.game.venue import Away, Group
from tgbot.records.tally import places
from tgbot.tables import finding, games, store
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.scoring import DAMAGE, finished_game, whole_log
from tgbot.tables.table import Table

_CHANCE = SystemRandom()


async def begin(config: Config, table: Table, lobby: Lobby, night: Night, *, late: bool) -> Change:
    """Draw a night's first stage from this lobby's people, and begin its games."""
    night = night.begin(lobby.people, config.clock(), _CHANCE)
    return await play(config, table, lobby, night, late=late)


async def play(
    config: Config, table: Table, lobby: Lobby, night: Night, *, late: bool = False
) -> Change:
    """Store a night whose stage has just been drawn, and begin that stage's games."""
    chat, topic = table.row.chat, table.row.topic
    in_group = night.at_final and await tables.live_at(chat.id, topic, lock=False) is None
    seated = []
    for number, heat in enumerate(night.stage, 1):
        people = tuple(person for person in lobby.people if person in heat.people)
        heats_lobby = Lobby(
            night.stage_rules(lobby.rules),
            config.clock(),
            opener=lobby.host_among(people) if in_group else None,
            venue=Group(table.home.reply_to) if in_group else Away(0 if night.at_final else number),
            players=people,
            guests=tuple(Guest(person, lost=person in lobby.lost) for person in people),
        )
        seated.append(
            (await store.create(chat, topic, heats_lobby, of_night=table.id), heats_lobby)
        )
    stage = [replace(heat, table=t.id) for heat, (t, _) in zip(night.stage, seated, strict=True)]
    after = replace(table, lobby=lobby, play=night.with_stage(stage))
    change = await store.save(config, table, after)
    for heats_table, heats_lobby in seated:
        await games.begin(config, heats_table, heats_lobby, late=late)
    return change


async def take_results(config: Config, table: Table, night: Night) -> None:
    """Note a night's finished games, and move it on if they were the last of their stage."""
    stages = len(night.stages)
    finished = await tables.scored_among([heat.table for heat in night.stage if not heat.over])
    for heat in [heat for heat in night.stage if heat.table in finished]:
        order, survivor = dict.fromkeys(heat.people, 1), None
        if played := await finished_game(heat.table):
            order = dict(zip(played.lobby.people, await _places(played), strict=True))
            survivor = next(iter(finding.survivors(played)), None)
        night = night.with_result(heat.table, [order[person] for person in heat.people], survivor)
    night, table = night.moved_on(table.lobby, _CHANCE), replace(table, clock=None)
    if len(night.stages) > stages:
        await play(config, table, table.lobby, night)
    elif night.closed_as:
        await close_night(config, table, night, Ending.WON)
    else:
        await store.save(config, table, replace(table, play=night))


async def _places(table: Table) -> tuple[int, ...]:
    """Return each seat's place. If the log is damaged, all who went out share one."""
    people = table.lobby.people
    try:
        return places(await whole_log(table), len(people))
    except DAMAGE:  # scoring has logged it
        still_in = table.people_in
        return tuple(1 if person in still_in else 1 + len(still_in) for person in people)


async def close_night(
    config: Config, table: Table, night: Night, why: Ending = Ending.STOPPED
) -> Change:
    return await store.save(config, table, replace(table, play=night), closed_as=why)
