"""A game night's own buttons: signing up, setting a time, and changing a standing night."""

from dataclasses import replace

from db import sending
from tgbot.chat.context import Context
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby.screens import Split
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.night import opening, standing_screens
from tgbot.chat.night.lobby_screens import (
    CHANGES_PAGE,
    END_PAGE,
    NO_PAGE,
    STEPS,
    ChangeNight,
    ClearTime,
    HowNightsWork,
    JoinNight,
    MoveNight,
    NextWeek,
    NotThisWeek,
    StartNight,
    starts_in,
)
from tgbot.chat.night.messages import NightLobby
from tgbot.chat.night.screens import ComeBack
from tgbot.chat.night.standing_screens import SetLong, SkipNight, TakeOver
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.night import WEEK, next_week
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.tables import lobbies, nights, stages
from tgbot.tables.table import readable

router = Router(opening.router)


class Changes(Message, kind="night-changes", follows_table=True):
    """What the standing night's owner can change. It goes when they are done, or the night is."""

    page: int

    async def render(self, ctx: RenderContext) -> Rendered:
        night, zone = ctx.table.night, ctx.table.preferences.zone
        if not (night and night.signing_up) or self.page == NO_PAGE:
            return None
        if self.page == END_PAGE:
            return standing_screens.confirm_call_off(ctx.scene, night)
        return standing_screens.changes(ctx.scene, night, zone)


@router.button(NextWeek)
async def same_time_next_week(ctx: Context, button: NextWeek) -> Answer:
    now = ctx.config.clock()
    if ctx.private or button.time > now + WEEK:
        raise Refused(Refusal.OUT_OF_DATE)
    spot = await ctx.lock_spot()
    time = button.time and next_week(button.time, now, read_preferences(spot.chat.settings).zone)
    for table in readable(await ctx.lock_nights()):
        night = table.night
        if night and night.signing_up and (night.starts_at == time if time else night.standing):
            await lobbies.join(ctx.config, ctx.actor, table)
            break
    else:
        if not time:
            raise Refused(Refusal.NIGHT_CLOSED)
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
    await nights.clear_time(ctx.config, ctx.actor, await ctx.named_night(button.night))
    return ctx.toast("done")


@router.button(NotThisWeek)
async def not_this_week(ctx: Context, button: NotThisWeek) -> Answer:
    await nights.stay_away(ctx.config, ctx.actor, await ctx.named_night(button.night))
    return ctx.toast("standing-away")


@router.button(ChangeNight)
async def change(ctx: Context, button: ChangeNight) -> Answer:
    table = await ctx.named_night(button.night)
    table.open_lobby()
    ctx.actor.require_charge(table)
    await ctx.mark(Changes(button.page).to(table, table.home, again=button.page == CHANGES_PAGE))
    return Answer()


@router.button(SetLong)
async def set_long(ctx: Context, button: SetLong) -> Answer:
    table = await ctx.named_night(button.night)
    await nights.set_long(ctx.config, ctx.actor, table, long=button.long)
    return ctx.toast("done")


@router.button(SkipNight)
async def skip(ctx: Context, button: SkipNight) -> Answer:
    await nights.skip(ctx.config, ctx.actor, await ctx.named_night(button.night))
    return ctx.toast("done")


@router.button(TakeOver)
async def take_over(ctx: Context, button: TakeOver) -> Answer:
    await ctx.lock_user()
    await nights.take_over(ctx.config, ctx.actor, await ctx.named_night(button.night))
    return ctx.toast("standing-yours")


@router.button(StartNight)
async def tap_start(ctx: Context, button: StartNight) -> Answer:
    return await lobby.start(ctx, await ctx.named_night(button.night))
