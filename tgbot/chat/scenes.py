"""Gathering what a table's screens need: its people, its place, and its events."""

from collections.abc import Iterable
from dataclasses import replace

from db import events, outbox
from db.rows import ChatRow, MessageRow
from tgbot.chat import talk
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.pages import aside
from tgbot.game.door import events_seen
from tgbot.game.events import Event
from tgbot.game.formats import read_event
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables.table import Table
from tgbot.words.scene import Scene

_SUPERGROUP_ZERO = -(10**12)  # a link counts up from here, as the Bot API's id counts down


async def with_way_back(ctx: RenderContext) -> Scene:
    """Return a message's scene, with a link to its table's group."""
    row = ctx.table.row
    return replace(ctx.scene, group_link=await way_back(ctx, row.chat, row.topic))


async def way_back(ctx: RenderContext, chat: ChatRow, topic: int) -> str | None:
    """Return a link to a group. Every supergroup has one, and no basic group has."""
    if chat.is_group and chat.username:
        return f"https://t.me/{chat.username}" + (f"/{topic}" if topic else "")
    if (number := _SUPERGROUP_ZERO - (chat.telegram_id or 0)) > 0:
        # Such a link must name a topic or a message, so it names the bot's latest.
        if not (message := topic or ctx.last_posted(chat.telegram_id or 0)):
            _, message = await outbox.newest(chat.id, 0) or ("", 1)
        return f"https://t.me/c/{number}/{message}"
    return None


async def with_talk(scene: Scene, table: Table, told: Iterable[Event]) -> Scene:
    """Add the game's log if a computer speaks of these events, so that it repeats no line."""
    if not talk.speaks(scene, told):
        return scene
    return replace(scene, log=await seen_events(table, 1, table.row.event_count))


async def seen_events(table: Table, first: int, last: int) -> list[Event]:
    """Return a range of the log as a bystander saw it."""
    bodies = await events.between(table.id, first, last)
    return list(events_seen(map(read_event, bodies)))


class Aside(Message, kind="aside"):
    """One entry of the catalogue for one person, under their table's title."""

    entry: str

    @property
    def tag(self) -> str:
        return self.entry

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        before_a_turn = self.entry in ("called-back", "moved-to-private")
        return Policy(Urgency.CLOCK if before_a_turn else Urgency.REPLY)

    async def render(self, ctx: RenderContext) -> Rendered:
        return aside(await with_way_back(ctx), ctx.words(self.entry))
