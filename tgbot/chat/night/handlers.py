"""A game night's own commands and buttons: opening one, signing up, and setting a time."""

from dataclasses import replace

from db import sending
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby.screens import Split
from tgbot.chat.night.lobby_screens import (
    STEPS,
    ClearTime,
    HowNightsWork,
    JoinNight,
    MoveNight,
    NextWeek,
    StartNight,
    starts_in,
)
from tgbot.chat.night.messages import NightLobby, show
from tgbot.chat.night.screens import ComeBack
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.night import WEEK, next_week
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import lobbies, nights, stages
from tgbot.tables.table import Table, readable

router = Router()


@router.command("gamenight", Where.GROUP, menu=15)
async def open_or_show(ctx: Context) -> None:
    spot = await ctx.lock_spot()
    if not (found := await ctx.lock_nights()):
        await nights.open_night(ctx.config, ctx.actor, spot)
        return
    table = Table.of(found[0])
    if table.night and table.night.at_final and await ctx.lock_live_row():
        raise Refused(Refusal.NIGHT_RUNNING)
    await ctx.mark(show(table))


@router.button(NextWeek)
async def same_time_next_week(ctx: Context, button: NextWeek) -> Answer:
    now = ctx.config.clock()
    if ctx.private or (time := next_week(button.time, now)) > now + 2 * WEEK:
        raise Refused(Refusal.OUT_OF_DATE)
    spot = await ctx.lock_spot()
    for table in readable(await ctx.lock_nights()):
        if table.is_open_lobby and table.night and table.night.starts_at == time:
            await lobbies.join(ctx.config, ctx.actor, table)
            break
    else:
        await nights.open_night(ctx.config, ctx.actor, spot, time)
    return lobby.seat_taken(ctx, "night-signed-up")


@router.button(Split)
async def split(ctx: Context, button: Split) -> Answer:
    """Turn a table's lobby into a night's, with the same people in the same message."""
    if ctx.private:
        raise Refused(Refusal.GROUPS_ONLY)
    await ctx.lock_nights()
    night = (await nights.split(ctx.config, ctx.actor, await ctx.named_table(button.table))).after
    await sending.remove(night.row.chat.id, [ctx.message_id])
    await ctx.mark(replace(NightLobby().to(night, night.home), telegram_id=ctx.message_id))
    return ctx.toast("done")


@router.button(JoinNight)
async def tap_join(ctx: Context, button: JoinNight) -> Answer:
    person = await ctx.lock_user()
    night = await ctx.named_night(button.night)
    if ctx.private and person.id not in night.open_lobby().people:
        raise Refused(Refusal.NOT_IN_NIGHT)  # only the group knows who may join
    await lobbies.join(ctx.config, ctx.actor, night)
    return lobby.seat_taken(ctx, "night-signed-up")


@router.button(ComeBack)
async def come_back(ctx: Context, button: ComeBack) -> Answer:
    await stages.come_back(ctx.config, ctx.actor, await ctx.named_night(button.night))
    return ctx.toast("resumed")


@router.button(HowNightsWork)
async def how_it_works(ctx: Context, button: HowNightsWork) -> Answer:
    return Answer(ctx.words.plain("night-how"), popup=True)


@router.button(MoveNight)
async def move(ctx: Context, button: MoveNight) -> Answer:
    table, now = await ctx.named_night(button.night), ctx.config.clock()
    if button.seconds not in (0, *STEPS):
        raise Refused(Refusal.OUT_OF_DATE)
    seconds = -button.seconds if button.earlier else button.seconds
    night = (await nights.move_time(ctx.config, ctx.actor, table, seconds)).after.night
    return Answer(starts_in(ctx.words, ((night and night.starts_at) or now) - now))


@router.button(ClearTime)
async def clear_time(ctx: Context, button: ClearTime) -> Answer:
    change = await nights.clear_time(ctx.config, ctx.actor, await ctx.named_night(button.night))
    if change.after.lobby.everyone != change.before.lobby.everyone:
        return Answer(ctx.words.plain("night-join-again"), popup=True)
    return ctx.toast("done")


@router.button(StartNight)
async def tap_start(ctx: Context, button: StartNight) -> Answer:
    return await lobby.start(ctx, await ctx.named_night(button.night))
