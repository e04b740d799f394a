"""The lobby of a table by invitation: a copy for each person, and the buttons under it.

The buttons for its rules and its computers are those of a group's lobby.
"""

from db import outbox
from db.outbox import Mark
from db.rows import ChatRow
from tgbot.chat import pages
from tgbot.chat.context import Context
from tgbot.chat.lobby import invitation_screens
from tgbot.chat.lobby.handlers import start
from tgbot.chat.lobby.invitation_screens import (
    PROOF_DIGITS,
    Begin,
    SitDown,
    StandUp,
    TurnAway,
)
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import aside
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.game.events import Ending
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Invitation
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.tables import exits, lobbies, private
from tgbot.tables.changes import Change
from tgbot.tables.table import Table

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
            if entry := why_not(table, ctx.chat):
                return pages.notice(ctx.words, ctx.bot, entry, group=False)
            return invitation_screens.for_visitor(scene, person)
        if table.begun:
            return aside(scene, ctx.words("lobby-started"))
        if not table.live:
            return aside(scene, ctx.words("lobby-idle" if self.lapsed else "lobby-closed"))
        if person == table.host and not table.queued:
            return invitation_screens.for_host(scene)
        return invitation_screens.for_guest(scene, queued=table.queued)


def why_not(table: Table, person: ChatRow) -> str | None:
    """Return the entry that tells someone why they can have no seat. It names nobody."""
    if lobbies.keeps_out(table.lobby, person):
        return "invite-unseated"
    if table.begun and not table.live:
        return "refused-game-over"
    if table.begun or table.queued:
        return "invite-begun"
    if not table.live:
        return "invite-gone"
    return "invite-full" if table.lobby.full else None


async def show_copies(change: Change, now: float) -> list[Mark]:
    table = change.after
    if change.before.begun or not isinstance(table.lobby.venue, Invitation):
        return []
    await outbox.redraw(table.id, [InviteLobby.kind], now)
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
    table = await private.find_invitation(button.table, f"{button.proof:0{PROOF_DIGITS}x}")
    if table is None or not ctx.private:
        raise Refused(Refusal.LOBBY_CLOSED)
    if button.turn_seconds > (table.open_lobby().rules.turn_seconds or 0):
        await ctx.mark(InviteLobby().to(table, person.id))
        return Answer(ctx.words.plain("invite-clock-changed"), popup=True)
    await lobbies.join(ctx.config, ctx.actor, table)
    return ctx.toast("invite-joined")


@router.button(StandUp)
async def tap_leave(ctx: Context, button: StandUp) -> Answer:
    await exits.leave(ctx.config, ctx.actor, await _open(ctx, button.table))
    return ctx.toast("left")


@router.button(TurnAway)
async def tap_unseat(ctx: Context, button: TurnAway) -> Answer:
    table = await _open(ctx, button.table)
    guest = None if button.person == table.host else button.person
    await exits.unseat(ctx.config, ctx.actor, table, guest)
    return ctx.toast("invite-turned-away")


@router.button(Begin)
async def tap_start(ctx: Context, button: Begin) -> Answer:
    return await start(ctx, await _open(ctx, button.table))


async def _open(ctx: Context, table_id: int) -> Table:
    """Return the open invitation that a button names, if the user sits there."""
    table = await ctx.named_table(table_id, missing=Refusal.NOT_SEATED)
    if not isinstance(table.open_lobby().venue, Invitation):
        raise Refused(Refusal.OUT_OF_DATE)
    return table
