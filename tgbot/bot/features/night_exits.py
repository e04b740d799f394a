"""Leaving a game night, and ending one."""

from db import chats
from db.outbox import Mark
from tgbot.bot.chat_changes import GroupLost, LeftGroup
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.features.dice import tables_of
from tgbot.bot.features.leaving import WhichTable
from tgbot.bot.features.night_lobby import in_charge, lock_nights, named_night, night_for_table
from tgbot.bot.features.night_news import ConfirmCallOff, ConfirmEnd, ConfirmLeave
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.events import Ending
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.night import CallOff, EndNight
from tgbot.screens.night_lobby import LeaveNight
from tgbot.tables import nights
from tgbot.tables.config import Config
from tgbot.tables.nights import StoredNight
from tgbot.tables.stored import readable

router = Router()


@router.button(LeaveNight)
async def tap_leave(ctx: Context, button: LeaveNight) -> Answer:
    """Leave a night. Its lobby's Leave never takes anyone out once it has begun."""
    stored = await named_night(ctx, button.night)
    if not (ctx.private and stored.night.running):
        stored.night.require_signing_up()
    await _leave(ctx, stored)
    return ctx.toast("night-left")


@router.instead_of("leave", Where.GROUP)
async def leave_here(ctx: Context) -> bool:
    if ctx.user is None or not (found := await lock_nights(ctx)):
        return False
    if row := await ctx.lock_live_row():
        seated = any(ctx.person_id in table.people_in for table in readable([row]))
        if seated or not found[0].night.running:
            return False
    await _leave(ctx, found[0])
    return True


async def _leave(ctx: Context, stored: StoredNight) -> None:
    if ctx.person is None or not await nights.leave(ctx.config, stored, ctx.person.id):
        raise Refused(Refusal.NOT_IN_NIGHT)


@router.instead_of("leave", Where.PRIVATE)
async def leave_from_private(ctx: Context) -> bool:
    """Ask someone who waits between stages; or, if they have no table, who has only signed up."""
    person = (await ctx.lock_user()).id
    seated = await tables_of(person, lock=False)
    waiting = [
        stored
        for stored in await nights.live_with(person)
        if person in stored.night.through or (stored.night.signing_up and not seated)
    ]
    await ctx.mark(*(ConfirmLeave(stored.id).at(person, again=True) for stored in waiting))
    if waiting and seated:
        await ctx.reply(WhichTable())
    return bool(waiting)


@router.instead_of("unseat", Where.GROUP)
async def say_unseat(ctx: Context) -> bool:
    """Take whoever was replied to out of a night's lobby. Heats have no host to unseat anyone."""
    if (stored := await night_for_table(ctx)) is None:
        return False
    stored.night.require_signing_up()
    if not in_charge(ctx, stored, signed_up := stored.still_in([])):
        raise Refused(Refusal.NOT_HOST)
    target = await chats.find(ctx.command.replied_to) if ctx.command.replied_to else None
    if target and target.id in signed_up:
        await nights.change(ctx.config, stored, stored.night.left_by(target.id, unseated=True))
    else:
        await ctx.notice("night-unseat-how")
    return True


@router.listener(LeftGroup)
async def leave_with_the_group(config: Config, left: LeftGroup) -> list[Mark]:
    await chats.lock(left.chat_id)
    for stored in await nights.live_in(left.chat_id):
        await nights.leave(config, stored, left.person)
    return []


async def withdraw(config: Config, person: int) -> None:
    """Take a person out of every night, and have each draw what it shows of them again."""
    for stored in await nights.lock_all_with(person):
        if not await nights.leave(config, stored, person):
            await nights.change(config, stored, stored.night.left_by(person))


@router.instead_of("endgame", Where.GROUP)
async def say_end(ctx: Context) -> bool:
    """End the night, unless the group's table has a game that is no part of it."""
    if not (found := await lock_nights(ctx)):
        return False
    stored, row = found[0], await ctx.lock_live_row()
    if row and not any(heat.table == row.id for heat in stored.night.stage):
        return False
    if ctx.anonymous_admin and stored.night.running:  # they may be in it: a tap will say who it is
        await ctx.mark(ConfirmEnd(stored.id).at(stored.place, again=True))
        return True
    if stored.night.signing_up and stored.night.starts_at:  # they may have meant the last game
        await _require_charge(ctx, stored)
        await ctx.mark(ConfirmCallOff(stored.id).at(stored.place, again=True))
        return True
    await _end(ctx, stored)
    if not stored.night.begun:
        await ctx.notice("night-closed")
    return True


@router.button(CallOff)
async def tap_call_off(ctx: Context, button: CallOff) -> Answer:
    stored = await named_night(ctx, button.night)
    stored.night.require_signing_up()
    await _end(ctx, stored)
    await ctx.notice("night-closed")
    return ctx.toast("done")


@router.button(EndNight)
async def tap_end(ctx: Context, button: EndNight) -> Answer:
    stored = await named_night(ctx, button.night)
    if ctx.private or stored.night.closed_as:
        raise Refused(Refusal.NIGHT_CLOSED)
    await _end(ctx, stored)
    return ctx.toast("done")


async def _require_charge(ctx: Context, stored: StoredNight) -> None:
    if not in_charge(ctx, stored, stored.still_in(await stored.playing(lock=True))):
        raise Refused(Refusal.NOT_HOST)


async def _end(ctx: Context, stored: StoredNight) -> None:
    await _require_charge(ctx, stored)
    await nights.end(ctx.config, stored, Ending.STOPPED, ctx.person_id)


@router.listener(GroupLost)
async def end_with_the_group(config: Config, lost: GroupLost) -> list[Mark]:
    await chats.lock(lost.chat_id)
    for stored in await nights.live_in(lost.chat_id, lost.topic):
        await nights.end(config, stored, Ending.CUT_OFF, lost.by)
    return []
