"""Stopping the clock: /pause and I'm back, and the check-in with its I'm here."""

import math
from dataclasses import replace

from db import outbox
from db.outbox import IfMarked, Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.turn import clock_screens
from tgbot.chat.turn.clock_screens import Here, Pause, Resume
from tgbot.chat.turn.moves import Nudge, live_turn
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables import games
from tgbot.tables.changes import Change
from tgbot.tables.finding import tables_of
from tgbot.tables.table import Table

router = Router()


class PauseNotice(Message, kind="pause", follows_table=True):
    """Tells of a pause, for as long as it lasts."""

    person: int

    @property
    def tag(self) -> int:
        return self.person

    async def render(self, ctx: RenderContext) -> Rendered:
        if self.person not in ctx.table.pauses:
            return None
        if ctx.chat.id == self.person:
            return clock_screens.own_notice(ctx.scene)
        mover = ctx.table.mover == self.person
        return clock_screens.notice(ctx.scene, ctx.table.seat_of(self.person), mover=mover)


@router.command("pause", Where.GROUP, menu=55)
async def pause_here(ctx: Context) -> None:
    """Pause at this topic's table, or else at a private table of this group's."""
    person = (await ctx.lock_user()).id
    chat, here = await ctx.lock_chat(), await ctx.lock_live_row()
    theirs = [t for t in await tables_of(person, lock=False) if t.row.chat.id == chat.id]
    away = [table.id for table in theirs if not table.in_group]
    if away and not any(here and table.id == here.id for table in theirs):
        table = await ctx.named_table(away[0])
    elif here:
        table = Table.of(here)
    else:
        raise Refused(Refusal.NO_TABLE)
    table = (await games.pause(ctx.config, ctx.actor, table)).after
    await ctx.mark(
        PauseNotice(person).to(table, table.home if table.in_group else person, again=True)
    )


@router.command("pause", Where.PRIVATE, menu=25)
async def pause_everywhere(ctx: Context) -> None:
    """Pause at every table that allows it: someone who is called away has no time to choose."""
    person = (await ctx.lock_user()).id
    mine, refusals = await tables_of(person), []
    for table in mine:
        try:
            paused = (await games.pause(ctx.config, ctx.actor, table)).after
        except Refused as refused:
            refusals.append(refused.refusal)
        else:
            await ctx.mark(PauseNotice(person).to(paused, person, again=True))
    if not mine:
        await ctx.notice("no-games")
    elif len(refusals) == len(mine):
        used = Refusal.PAUSE_USED in refusals
        raise Refused(Refusal.PAUSE_USED if used else Refusal.PAUSE_NEEDLESS)


@router.button(Pause)
async def tap_pause(ctx: Context, button: Pause) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    change = await games.pause(ctx.config, ctx.actor, table)
    table, person = change.after, ctx.actor.require_person().id
    if person not in change.before.pauses:
        notice = PauseNotice(person).to(table, person)
        if ctx.private and table.mover == person and table.game.turn == button.turn:
            # The nudge gives up its message, which becomes the notice.
            nudge = replace(Nudge(button.turn).to(table, person), if_marked=IfMarked.POST_AGAIN)
            await outbox.mark([nudge], ctx.config.clock())
            notice = replace(notice, telegram_id=ctx.message_id)
        await ctx.mark(notice)
    left = math.ceil(min(PAUSE_SECONDS, max(0, table.pauses[person] - ctx.config.clock())))
    return Answer(ctx.words.plain("pause-left", time=f"{left // 60}:{left % 60:02}"))


@router.button(Resume)
async def tap_resume(ctx: Context, button: Resume) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    await games.resume(ctx.config, ctx.actor, table)
    return ctx.toast("resumed")


def tell_pauses(change: Change, now: float) -> list[Mark]:
    """Tell the table of a new pause. When the mover's ends, their screen starts their clock.

    One that has run out posts the screen again, to ring their phone. The nudge shows only if time
    is short, and is then the one warning that they get.
    """
    before, table = change.before, change.after
    began = table.pauses.keys() - before.pauses.keys()
    marks = [mark for person in began for mark in PauseNotice(person).to_audience(table)]
    mover = table.mover
    if mover and mover in before.pauses and mover not in table.pauses and not table.check_in:
        if not change.events:
            marks.append(live_turn(table, again=before.pauses[mover] <= now))
        marks.append(Nudge(table.game.turn).to(table, mover, again=True))
    return marks


class CheckInMessage(Message, kind="check-in", follows_table=True):
    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        asks = Urgency.STORY if chat.is_group else Urgency.CLOCK
        return Policy(Urgency.LOBBY if row.telegram_id else asks, one_copy=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        clock = ctx.table.check_in
        return clock_screens.check_in(ctx.scene, clock, ctx.chat.id) if clock else None


def tell_check_in(change: Change) -> list[Mark]:
    """Tell the table of a new check-in, and ask each person who is still in."""
    was, table = change.before.check_in, change.after
    if table.check_in is None or (was and was.asked_at == table.check_in.asked_at):
        return []
    places = dict.fromkeys((*table.audience, *map(table.place_of, table.people_in)))
    return [CheckInMessage().to(table, place, again=True) for place in places]


@router.button(Here)
async def tap_here(ctx: Context, button: Here) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    await games.answer_check_in(ctx.config, ctx.actor, table)
    return ctx.toast("resumed")
