"""/pause, the nudge's Pause button, and I'm back."""

import math
from dataclasses import replace

from db import outbox
from db.outbox import IfMarked, Mark
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.dice import tables_of
from tgbot.bot.features.turn import Nudge, live_turn
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.outbox.policy import Rendered
from tgbot.screens import pause as screens
from tgbot.screens.pause import Pause, Resume
from tgbot.tables import pauses
from tgbot.tables.changes import Change
from tgbot.tables.config import Config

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
            return screens.own_notice(ctx.scene)
        return screens.notice(ctx.scene, ctx.table.seat_of(self.person))


@router.command("pause", Where.GROUP, menu=55)
async def pause_here(ctx: Context) -> None:
    """Pause at this topic's table, or else at a private table of this group's."""
    if ctx.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    chat, here = await ctx.lock_chat(), await ctx.lock_live_row()
    mine = await tables_of(ctx.person_id, lock=False) if ctx.person_id else []
    private = [table for table in mine if table.lobby.private and table.row.chat.id == chat.id]
    if private and not any(here and table.id == here.id for table in mine):
        table = await ctx.named_table(private[0].id)
    else:
        table = await ctx.lock_live_table()
    person = _player(ctx)
    if person not in table.pauses:
        table = await pauses.begin(ctx.config, table, person)
    place = table.audience[0] if table.in_group else person
    await ctx.mark(PauseNotice(person).to(table, place, again=True))


@router.command("pause", Where.PRIVATE, menu=25)
async def pause_everywhere(ctx: Context) -> None:
    """Pause at every table that allows it: someone who is called away has no time to choose."""
    person = (await ctx.lock_user()).id
    mine = await tables_of(person)
    refusals = [pauses.why_not(table, person) for table in mine]
    for table, refusal in zip(mine, refusals, strict=True):
        paused = table if refusal else await pauses.begin(ctx.config, table, person)
        if person in paused.pauses:
            await ctx.mark(PauseNotice(person).to(paused, person, again=True))
    if not mine:
        await ctx.notice("no-games")
    elif not any(person in table.pauses for table in mine) and all(refusals):
        used = Refusal.PAUSE_USED in refusals
        raise Refused(Refusal.PAUSE_USED if used else Refusal.PAUSE_NEEDLESS)


@router.button(Pause)
async def tap_pause(ctx: Context, button: Pause) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    person = _player(ctx)
    if person not in table.pauses:
        table = await pauses.begin(ctx.config, table, person)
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
    await pauses.end(ctx.config, table, ctx.person_id)
    return ctx.toast("resumed")


def _player(ctx: Context) -> int:
    if ctx.person_id is None:
        raise Refused(Refusal.NOT_SEATED)
    return ctx.person_id


@router.listener(Change)
async def tell_of_pauses(config: Config, change: Change) -> list[Mark]:
    """Tell the table of a new pause. When the mover's ends, their screen starts their clock.

    One that has run out posts the screen again, to ring their phone. The nudge shows only if time
    is short, and is then the one warning that they get.
    """
    before, table = change.before, change.after
    began = table.pauses.keys() - before.pauses.keys()
    marks = [mark for person in began for mark in PauseNotice(person).to_audience(table)]
    mover = table.mover
    if mover and mover in before.pauses and mover not in table.pauses:
        if not change.events:
            marks.append(live_turn(table, again=before.pauses[mover] <= config.clock()))
        marks.append(Nudge(table.game.turn).to(table, mover, again=True))
    return marks
