"""A game night under way: beginning each stage's games, and taking their results.

A heat's move never touches its night. Once the heat is scored the night takes its result under the
group's lock, so heats that end together move the night on once.
"""

from dataclasses import replace
from random import SystemRandom

from db import tables
from tgbot.game.clock import Deadline, Timer
from tgbot.game.events import Ending
from tgbot.game.lobby import Guest, Lobby, State
from tgbot.game.night import COME_BACK_SECONDS, Heat, Night
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Away, Group
from tgbot.records.tally import places
from tgbot.tables import finding, games, seasons, store
from tgbot.tables.actor import Actor, action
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
    """Note a night's finished games, and move it on if they were the last of their stage.

    Before that, a long night gives whoever dropped out of the stage a minute to come back.
    """
    stages, lobby, now = len(night.stages), table.lobby, config.clock()
    finished = await tables.scored_among([heat.table for heat in night.stage if not heat.over])
    for heat in [heat for heat in night.stage if heat.table in finished]:
        played = await finished_game(heat.table)
        night = await _with_result(night, heat, played)
        if played and heat.for_points:
            lobby = lobby.with_state(State.LEFT, *played.lobby.gone)
    if night.awaits_sleepers(lobby) and table.row.deadline != Deadline.CHECK_IN:
        minute = Timer(Deadline.CHECK_IN, now + COME_BACK_SECONDS)
        await store.save(config, table, replace(table, lobby=lobby, play=night, clock=minute))
        return
    night, table = night.moved_on(lobby, _CHANCE), replace(table, clock=None)
    if len(night.stages) > stages:
        await play(
            config, table, lobby, replace(night, kept_waiting=False), late=night.kept_waiting
        )
    else:
        after, why = (
            replace(table, lobby=lobby, play=night),
            Ending.WON if night.closed_as else None,
        )
        await seasons.score((await store.save(config, table, after, closed_as=why)).after)


async def _with_result(night: Night, heat: Heat, played: Table | None) -> Night:
    """Return the night with a table's result. If its game cannot be read, nobody has won it."""
    if played is None:
        return night.with_result(heat.table, [1] * len(heat.people), None)
    order, seats = await _places(played), [played.seat_of(person) for person in heat.people]
    return night.with_result(
        heat.table,
        [order[seat] for seat in seats],
        next(iter(finding.survivors(played)), None),
        strikes=tuple(played.game.seats[seat].strikes for seat in seats),
        dozed=finding.dozed(played),
        excused=finding.excused(played),
    )


@action
async def come_back(config: Config, actor: Actor, table: Table) -> Change:
    """Say that one is here, after dropping out of a long night's heat."""
    night, asleep = table.night, finding.asleep(table, await finding.stage_tables(table))
    if night is None or actor.id is None or actor.id not in asleep:
        raise Refused(Refusal.OUT_OF_DATE)
    return await store.save(
        config, table, replace(table, play=replace(night, back=night.back | {actor.id}))
    )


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
