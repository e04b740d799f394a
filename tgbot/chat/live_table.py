"""The chat's side of the live table: the buttons that open it, and holding back what it shows."""

import json
import re
from dataclasses import replace

from telegram import User

from db import pages
from db.outbox import Mark
from tgbot.chat.context import Context
from tgbot.chat.lobby.handlers import LobbyMessage
from tgbot.chat.lobby.invitation import InviteLobby
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.night.messages import NightLobby, Note, Scoreboard
from tgbot.chat.router import Router
from tgbot.chat.seats.showing import Glance, Status
from tgbot.chat.story.messages import CallMessage, News, Reveal, SeatStory, YouAreOut
from tgbot.chat.turn.moves import Nudge, RoundSoFar, TurnMessage, TurnState, live_turn
from tgbot.outbox.policy import Rendered
from tgbot.outbox.screen import Key, Screen, keyboard
from tgbot.tables.changes import Change
from tgbot.words.scene import private_link

ACKNOWLEDGE_SECONDS = 3
"""For so long a held message waits for the page to say that it shows the same."""

_WITH_BUTTON = (
    *(LobbyMessage, InviteLobby, NightLobby, Scoreboard, Note, Status, Glance),
    *(News, CallMessage, Reveal, SeatStory, TurnMessage, RoundSoFar, Nudge),
)
_HELD = {kind.kind for kind in (TurnMessage, RoundSoFar, CallMessage, Reveal)}

router = Router()


def with_button(screen: Screen, message: Message, ctx: RenderContext, me: User) -> Screen:
    """Add the live table's button. In a group, a line of record has no buttons, and gets none."""
    if not (ctx.config.live and isinstance(message, _WITH_BUTTON) and ctx.table.live):
        return screen
    label, key = ctx.words.plain("button-live"), ctx.config.live.key(ctx.table.id)
    if not ctx.chat.is_group:
        if isinstance(message, InviteLobby) and not screen.keys:
            return screen  # it only says why they have no seat, or that the game is on
        button = Key(label, app=ctx.config.live.address(key))
    elif not screen.keys:
        return screen
    elif me.has_main_web_app:
        button = Key(label, url=f"https://t.me/{ctx.bot}?startapp={key}")
    else:
        button = Key(label, url=private_link(ctx.bot, f"live_{key}"))
    return replace(screen, keys=keyboard(*screen.keys, [button]))


class WayIn(Message, kind="live-table", one_copy=True):
    """The button that a group cannot have. Anyone can ask for it, so it says nothing of a table."""

    key: str

    async def render(self, ctx: RenderContext) -> Rendered:
        if ctx.config.live is None:
            return Screen(ctx.words("refused-out-of-date"))
        button = Key(ctx.words.plain("button-live"), app=ctx.config.live.address(self.key))
        return Screen(ctx.words("live-way-in"), keyboard([button]))


@router.link(r"live_([0-9a-f_]{1,59})")
async def follow_link(ctx: Context, link: re.Match[str]) -> None:
    await ctx.reply(WayIn(link[1]))


async def hold(change: Change, marks: list[Mark]) -> list[Mark]:
    """Return the marks, with those held that an open page can show instead.

    A nudge asks the mover's page again, in case it has gone since it took their screen.
    """
    table = change.after
    if not (table.has_game and (marks or change.nudged)):
        return marks
    present = await pages.people_at(table.id)
    if change.nudged and table.mover in present:
        marks = [*marks, live_turn(table, moved=True)]
    kinds = set(_HELD)
    if not change.began:  # a game's first message always comes, and so does its end
        kinds.add(SeatStory.kind)
    if table.live or not table.in_group:
        kinds.add(YouAreOut.kind)
    return [
        replace(mark, held=True)
        if mark.chat_id in present and mark.kind in kinds and not _only_edits(mark)
        else mark
        for mark in marks
    ]


def _only_edits(mark: Mark) -> bool:
    return bool(json.loads(mark.about).get("state") == TurnState.OVER)
