"""What a host or an admin may do to a game or a night."""

from dataclasses import replace

from db import chats
from db.outbox import IfMarked
from tgbot.bot.commands import Where
from tgbot.bot.context import Context
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.screens import hosting as screens
from tgbot.screens import night as night_screens
from tgbot.screens.hosting import EndGame, Unseat
from tgbot.screens.night import CallOff, EndNight
from tgbot.tables import exits
from tgbot.tables.table import Table, readable

router = Router()


class UnseatWhom(Message, kind="unseat", follows_table=True):
    """Asks whom to unseat, and goes once it is answered."""

    answered: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        asks = ctx.table.live and not self.answered
        return screens.unseat_whom(ctx.scene, ctx.table.people_in) if asks else None


class ConfirmEnd(Message, kind="confirm-end", follows_table=True):
    """Asks before an anonymous admin ends play, and before a night that is ahead is called off."""

    ahead: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, night = ctx.table, ctx.table.night
        if self.ahead:
            time = night.starts_at if night and table.is_open_lobby else None
            return night_screens.confirm_call_off(ctx.scene, time) if time else None
        confirm = night_screens.confirm_end if night else screens.confirm_end
        return confirm(ctx.scene) if table.live else None


@router.command("endgame", Where.GROUP, menu=60)
async def say_end(ctx: Context) -> None:
    """End this place's table; or its night, if it has no table that is not a part of that."""
    nights, row = await ctx.lock_nights(), await ctx.lock_live_row()
    if nights and (row is None or row.night_id == nights[0].id):
        row = nights[0]
    if row is None:
        raise Refused(Refusal.NO_TABLE)
    if not (found := readable([row])):
        await exits.clear_unreadable(ctx.config, ctx.actor, row)
        await ctx.notice("table-cleared")
        return
    table = found[0]
    await exits.require_may_end(ctx.actor, table)
    ahead = bool(table.night and table.night.starts_at and not table.begun)  # or the last game?
    if ahead or (await _may_be_playing_unseen(ctx, table) and (table.night or table.game.called)):
        await ctx.reply(ConfirmEnd(ahead), table)
    else:
        await _end(ctx, table)


@router.button(EndGame)
async def tap_end(ctx: Context, button: EndGame) -> Answer:
    return await _end(ctx, await ctx.named_table(button.table))


@router.button(EndNight)
async def tap_end_night(ctx: Context, button: EndNight) -> Answer:
    return await _end(ctx, await ctx.named_night(button.night))


@router.button(CallOff)
async def tap_call_off(ctx: Context, button: CallOff) -> Answer:
    night = await ctx.named_night(button.night)
    night.open_lobby()
    return await _end(ctx, night)


async def _end(ctx: Context, table: Table) -> Answer:
    if ctx.private:
        raise Refused(Refusal.LOBBY_CLOSED)
    await exits.end(ctx.config, ctx.actor, table)
    if not table.begun:
        await ctx.notice("night-closed" if table.night else "table-cleared")
    return ctx.toast("done")


@router.command("unseat", Where.GROUP, menu=70)
async def say_unseat(ctx: Context) -> None:
    """Unseat the user who was replied to, or else offer the choice as buttons."""
    table, user_id = await ctx.lock_live_table(), ctx.command.replied_to
    if table.night:
        table.open_lobby()
    ctx.actor.require_charge(table)
    target = await chats.find(user_id) if user_id else None
    if table.night and not (target and target.id in table.people_in):
        await ctx.notice("night-unseat-how")
    elif user_id is None or await _may_be_playing_unseen(ctx, table):
        await ctx.reply(UnseatWhom(), table)
    else:
        await exits.unseat(ctx.config, ctx.actor, table, target.id if target else None)


@router.button(Unseat)
async def tap_unseat(ctx: Context, button: Unseat) -> Answer:
    table = await ctx.named_table(button.table)
    if ctx.private or not table.live:
        raise Refused(Refusal.LOBBY_CLOSED)
    await exits.unseat(ctx.config, ctx.actor, table, button.person)
    answered = UnseatWhom(answered=True).reply(table.home, table)
    await ctx.mark(replace(answered, if_marked=IfMarked.EDIT))
    return ctx.toast("done")


async def _may_be_playing_unseen(ctx: Context, table: Table) -> bool:
    """Whether an anonymous command could be from someone still in. A tap will say who it is."""
    if not (ctx.anonymous_admin and table.begun):
        return False
    if table.night:
        return True
    people = await chats.people(table.people_in)
    return any(user and ctx.members.posts_anonymously(user) for _, user in people.values())
