"""The lobby of a table by invitation: a copy for each person, and the buttons under it.

The buttons for its rules and its computers are those of a group's lobby.
"""

from dataclasses import replace

from db import outbox
from db.outbox import Mark
from tgbot.bot.context import Context
from tgbot.bot.features.hosting import require_charge
from tgbot.bot.features.lobby import name_the_missing, start
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.bot.scenes import scene_of
from tgbot.game.events import Ending
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import CLOCK_CHOICES
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.screens import invite as screens
from tgbot.screens import pages, turn
from tgbot.screens.invite import PROOF_DIGITS, Begin, SetClock, SitDown, StandUp, TurnAway
from tgbot.tables import exits, invitations, lobbies
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable

router = Router()


class InviteLobby(Message, kind="invite", urgency=Urgency.LOBBY, one_copy=True):
    """One person's copy of the lobby. Posting it again is what rings their phone."""

    lapsed: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, scene, person = ctx.table, ctx.scene, ctx.chat.id
        seated = person in table.lobby.people
        if not table.is_open_lobby and not ctx.posted:
            return None
        if not seated:
            if entry := why_not(table, person):
                return pages.notice(ctx.words, ctx.bot, entry, group=False)
            return screens.for_visitor(scene, person)
        if table.begun:
            return turn.aside(scene, ctx.words("lobby-started"))
        if not table.live:
            return turn.aside(scene, ctx.words("lobby-idle" if self.lapsed else "lobby-closed"))
        if person == table.host and not table.queued:
            return screens.for_host(scene)
        return screens.for_guest(scene, queued=table.queued)


def why_not(table: StoredTable, person: int) -> str | None:
    """Return the entry that tells someone why they can have no seat. It names nobody."""
    if person in table.lobby.unseated:
        return "invite-unseated"
    if table.begun or table.queued:
        return "invite-begun"
    if not table.live:
        return "invite-gone"
    return "invite-full" if table.lobby.full else None


@router.listener(Change)
async def show_copies(config: Config, change: Change) -> list[Mark]:
    table = change.after
    if change.before.begun or not table.lobby.by_invitation:
        return []
    await outbox.redraw(table.id, [InviteLobby.kind], config.clock())
    rung = _to_ring(change) if table.is_open_lobby else set()
    readers = sorted({*table.lobby.people, *rung})
    message = InviteLobby(lapsed=change.closed_as is Ending.IDLE)
    return [message.to(table, person, again=person in rung) for person in readers]


def _to_ring(change: Change) -> set[int]:
    """Return those who have been asked to join; and the host, if new or if a face is."""
    was, now = change.before.lobby, change.after.lobby
    asked = set(now.invited) - set(was.invited)
    news = now.known != was.known or now.opener != was.opener
    return asked | {now.opener} if news and now.opener else asked


@router.button(SitDown)
async def tap_join(ctx: Context, button: SitDown) -> Answer:
    person = await ctx.lock_user()
    table = await invitations.find(button.table, f"{button.proof:0{PROOF_DIGITS}x}")
    if table is None or not ctx.private:
        raise Refused(Refusal.LOBBY_CLOSED)
    if button.turn_seconds > (table.open_lobby().rules.turn_seconds or 0):
        await ctx.mark(InviteLobby().to(table, person.id))
        return Answer(ctx.words.plain("invite-clock-changed"), popup=True)
    return await sit_down(ctx, table, person.id)


async def sit_down(ctx: Context, table: StoredTable, person: int) -> Answer:
    if table.queued:
        raise Refused(Refusal.GAME_BEGUN)
    await lobbies.change(ctx.config, table, invitations.joined_by(table.open_lobby(), person))
    return ctx.toast("invite-joined")


@router.button(StandUp)
async def tap_leave(ctx: Context, button: StandUp) -> Answer:
    await exits.leave(ctx.config, await _open(ctx, button.table), ctx.person_id)
    return ctx.toast("left")


@router.button(SetClock)
async def set_clock(ctx: Context, button: SetClock) -> Answer:
    table = await _hosted(ctx, button.table)
    if button.seconds not in CLOCK_CHOICES:
        raise Refused(Refusal.OUT_OF_DATE)
    lobby = invitations.with_clock(table.lobby, button.seconds)
    await lobbies.change(ctx.config, table, lobby)
    return ctx.toast("done" if lobby.people == table.lobby.people else "invite-must-rejoin")


@router.button(TurnAway)
async def tap_unseat(ctx: Context, button: TurnAway) -> Answer:
    table = await _hosted(ctx, button.table)
    if button.person not in table.lobby.people or button.person == table.host:
        raise Refused(Refusal.NOBODY_TO_UNSEAT)
    await exits.leave(ctx.config, table, button.person, unseated=True)
    return ctx.toast("invite-turned-away")


@router.button(Begin)
async def tap_start(ctx: Context, button: Begin) -> Answer:
    """Begin the game; but first, once, name those whom it would leave behind."""
    table = await _hosted(ctx, button.table)
    lobby = table.lobby
    if lobbies.has_players(lobby) and not lobby.warned_of.issuperset(lobby.invited):
        await lobbies.change(ctx.config, table, replace(lobby, warned_of=frozenset(lobby.invited)))
        scene = await scene_of(table, ctx.words, ctx.bot)
        return name_the_missing(ctx, screens.missing_players(scene))
    return await start(ctx, table)


async def _open(ctx: Context, table_id: int) -> StoredTable:
    """Return the open invitation that a button names, if the user sits there."""
    table = await ctx.named_table(table_id, missing=Refusal.NOT_SEATED)
    if not table.open_lobby().by_invitation:
        raise Refused(Refusal.OUT_OF_DATE)
    return table


async def _hosted(ctx: Context, table_id: int) -> StoredTable:
    table = await _open(ctx, table_id)
    require_charge(ctx, table)
    return table
