"""What a game night says: its lobby, scoreboard and result, and one note to each person."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from db import tables
from db.outbox import IfMarked, Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.night import lobby_screens, screens, standing_screens
from tgbot.chat.scenes import Aside, with_way_back
from tgbot.game.door import public_view
from tgbot.game.events import Struck, WentOut
from tgbot.game.night import Close, Night
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables import finding
from tgbot.tables.changes import Change
from tgbot.tables.table import Table, readable

SCOREBOARD_SECONDS = 10


def _night(table: Table) -> Night:
    assert table.night, "only a night is marked with these messages"
    return table.night


class NightLobby(Message, kind="night-lobby", urgency=Urgency.LOBBY, one_copy=True):
    async def render(self, ctx: RenderContext) -> Rendered:
        table, night = ctx.table, _night(ctx.table)
        if night.signing_up:
            usual = table.preferences
            house, zone = usual.rules(ctx.config.turn_seconds), usual.zone if usual.zones else None
            return lobby_screens.open_lobby(ctx.scene, night, house, queued=table.queued, zone=zone)
        if not night.begun:
            return lobby_screens.closed_lobby(ctx.words, night)
        return lobby_screens.started_lobby(ctx.scene) if ctx.posted else None


class NewTime(Message, kind="night-time", urgency=Urgency.NOTICE):
    """Tells someone who signed up that the night has a new time, or none, or is now `weekly`."""

    weekly: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, night = ctx.table, _night(ctx.table)
        if not (night.signing_up and ctx.chat.id in table.lobby.people):
            return None
        zone = table.preferences.zone if self.weekly else None
        return standing_screens.new_time(await with_way_back(ctx), night, zone)


class Scoreboard(Message, kind="night-board", one_copy=True):
    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.LOBBY, delay=SCOREBOARD_SECONDS if row.telegram_id else 0)

    async def render(self, ctx: RenderContext) -> Rendered:
        night, stage = _night(ctx.table), await finding.stage_tables(ctx.table)
        games = {table.id: public_view(table.game) for table in stage if not table.in_group}
        if not (games or ctx.posted or len(night.stages) > 1):
            return None  # there is only a final, which the group can see for itself
        return screens.scoreboard(ctx.scene, night, games)


class Result(Message, kind="night-result", urgency=Urgency.STORY):
    async def render(self, ctx: RenderContext) -> Rendered:
        return screens.result(ctx.scene, _night(ctx.table))


class ConfirmLeave(Message, kind="night-leave", follows_table=True):
    """Asks someone who has no table in a night whether they leave it."""

    async def render(self, ctx: RenderContext) -> Rendered:
        if ctx.chat.id in finding.still_in(ctx.table, []):
            return screens.confirm_leave(ctx.scene)
        left = ctx.chat.id in ctx.table.lobby.gone
        return screens.left(ctx.scene) if left and ctx.posted else None


class Note(Message, kind="night-note", one_copy=True):
    """Where one person stands. One that `calls` them to a table goes before that table's news."""

    calls: bool = False
    news: bool = False
    """It is posted even to someone who is no longer in the night."""
    edit_only: bool = False

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.CLOCK if self.calls else Urgency.REPLY)

    async def render(self, ctx: RenderContext) -> Rendered:
        table, night, person = ctx.table, _night(ctx.table), ctx.chat.id
        stage = await finding.stage_tables(table)
        still_in = finding.still_in(table, stage)
        told_off = night.closed_as and _is_awaited(night) and person in table.lobby.people
        needed = night.begun or self.news or person in still_in or told_off
        if not (ctx.posted or (needed and not self.edit_only)):
            return None  # only an edit was asked for, of a note that they never had
        private, queued = not any(heat.in_group for heat in stage), table.queued is not None
        scene = await with_way_back(ctx)
        waits = person in still_in and night.signing_up and not queued
        if waits and (ahead := standing_screens.note(scene, night, person)):
            return ahead
        return screens.note(
            scene,
            night,
            person,
            still_in,
            private=private,
            queued=queued,
            playing=any(heat.live and person in heat.people_in for heat in stage),
            asleep=person in finding.asleep(table, stage),
        )


def show(table: Table) -> Mark:
    """Return a mark that posts a live night at the foot of its group."""
    return (Scoreboard() if table.begun else NightLobby()).to(table, table.home, again=True)


def tell(change: Change) -> list[Mark]:
    news = _while_running if change.before.begun else _while_signing_up
    return [*news(change), *_of_a_new_stage(change)]


def _notes(table: Table, people: Iterable[int], *, again: bool = False) -> list[Mark]:
    return [Note().to(table, person, again=again) for person in people]


def _next_notes(table: Table, people: Iterable[int], *, calls: bool = False) -> list[Mark]:
    """Return marks that post a new note. The last one stays, unless it may have a button."""
    dozers = {p for stage in _night(table).stages for heat in stage for p in heat.absent}
    how = dict.fromkeys(dozers if _night(table).for_points else (), IfMarked.REPLACE)
    return [
        replace(Note(calls).to(table, p), if_marked=how.get(p, IfMarked.POST_AGAIN)) for p in people
    ]


def _is_awaited(night: Night) -> bool:
    """Whether people signed up for later, and so may not be watching its lobby."""
    return night.starts_at is not None or night.asked_at is not None


def _while_signing_up(change: Change) -> Iterator[Mark]:
    before, table = change.before, change.after
    was, night, people = _night(before), _night(table), table.lobby.people
    coming = [person for person in people if person not in night.skipping]
    unanswered = [person for person in coming if person not in night.here]
    asks = night.asked_at not in (None, was.asked_at)
    slots = {one.standing and one.standing.slot for one in (was, night)}
    retimed = len(slots) > 1 or night.time_told != was.time_told
    reminds = night.standing and night.reminded > was.reminded and not (retimed or night.tell_at)
    deserted = bool(night.standing and night.standing.deserted)
    waits_anew = bool(table.queued) != bool(before.queued)
    yield NightLobby().to(table, table.home, again=bool(asks or reminds or deserted))
    if night.closed_as:
        for_all = deserted or night.closed_as in (Close.STOPPED, Close.SKIPPED)
        note = Note(calls=night.closed_as is Close.ONE_TABLE)
        told = people if for_all else coming
        yield from (note.to(table, person, again=_is_awaited(night)) for person in told)
    elif asks or reminds:
        yield from _notes(table, unanswered, again=True)
    elif night.begun:
        yield from _notes(table, set(before.lobby.people) - {*people, *night.skipping})
    elif (was.asked_at and (not night.asked_at or waits_anew)) or (was.reminded and retimed):
        yield from (Note(edit_only=True).to(table, person) for person in coming)
    else:
        yield from _notes(table, night.here - was.here)
        answered = (night.skipping ^ was.skipping) - night.here
        yield from (Note(edit_only=True).to(table, person) for person in answered)
    if retimed:
        unasked = (person for person in people if not (asks and person in unanswered))
        yield from (NewTime(len(slots) > 1).to(table, person, again=True) for person in unasked)
    if night.signing_up:
        left = set(before.lobby.people) - set(people)
        yield from (Note(news=bool(night.standing)).to(table, person) for person in left)
    elif night.standing and not deserted:
        yield from (Aside("standing-lapsed").to(table, person) for person in night.standing.lapsed)


def _while_running(change: Change) -> Iterator[Mark]:
    before, table = change.before, change.after
    was, night = _night(before), _night(table)
    yield Scoreboard().to(table, table.home)
    yield from _notes(table, set(table.lobby.gone) - set(before.lobby.gone))
    if night.closed_as:
        yield Result().to(table, table.home)
        yield from _next_notes(table, table.people_in)
    elif was.gathering_points:
        yield from _after_heats(change)
    elif night.stage != was.stage:
        earlier, through = was.through(before.lobby), night.through(table.lobby)
        yield from _notes(table, (person for person in through if person in earlier))
        yield from _next_notes(table, (person for person in through if person not in earlier))


def _after_heats(change: Change) -> Iterator[Mark]:
    """Tell a long night's people of their points, or that the next stage has no seat for them."""
    table, was, night = change.after, _night(change.before), _night(change.after)
    if len(night.stages) > len(was.stages):
        seated = {person for heat in night.stage for person in heat.people}
        yield from _next_notes(table, (p for p in table.people_in if p not in seated))
        return
    yield from _notes(table, night.back - was.back)
    for heat in set(night.stage) - set(was.stage):
        yield from _notes(table, (p for p in heat.people if p != heat.survivor))
        yield from _next_notes(table, (p for p in heat.people if p == heat.survivor))


def _of_a_new_stage(change: Change) -> Iterator[Mark]:
    table, night = change.after, _night(change.after)
    if len(night.stages) > len(_night(change.before).stages):
        yield Scoreboard().to(table, table.home)
        seated = [person for heat in night.stage for person in heat.people]
        if change.began and night.starts_at:  # the reminder may still have its button
            yield from (Note(calls=True).to(table, person, again=True) for person in seated)
        else:
            yield from _next_notes(table, seated, calls=True)


async def follow_heat(change: Change) -> list[Mark]:
    """Keep a night's scoreboard true, and tell whoever a heat has put out."""
    table = change.after
    moved = change.has(Struck, WentOut) or change.closed_as
    if not (table.row.night_id and moved) or table.in_group:
        return []
    out = set(change.before.people_in) - set(finding.survivors(table)) if table.lobby.heat else ()
    return [
        mark
        for night in readable([await tables.get(table.row.night_id)])
        for mark in (*_next_notes(night, sorted(out)), Scoreboard().to(night, night.home))
    ]
