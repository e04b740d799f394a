"""Rendering an outbox row at the moment of sending, so that a late message is never out of date."""

from dataclasses import dataclass, replace

from telegram import Bot, User

from db import tables
from db.rows import ChatRow, MessageRow
from tgbot.chat import live_table
from tgbot.chat.commands import Where
from tgbot.chat.messages import Message, RenderContext, read_message
from tgbot.chat.router import Router
from tgbot.game.clock import Running
from tgbot.outbox.client import Client
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.outbox.screen import Screen
from tgbot.tables.config import Config
from tgbot.tables.labels import scene_of
from tgbot.tables.table import Table, readable

_WHEN_YIELDING = {
    Urgency.CLOCK: Urgency.UNTIMED,
    Urgency.STORY: Urgency.UNTIMED,
    Urgency.DRAFT: Urgency.UNTIMED_DRAFT,
}


@dataclass(frozen=True, slots=True)
class _Draft:
    message: Message | None
    ctx: RenderContext
    me: User

    async def render(self) -> Rendered:
        if self.message is None:
            raise ValueError("Its row cannot be read.")
        rendered = await self.message.render(self.ctx) if await self._load() else None
        if isinstance(rendered, Screen):
            rendered = live_table.with_button(rendered, self.message, self.ctx, self.me)
        if isinstance(rendered, Screen) and self.ctx.words.right_to_left:
            return replace(rendered, text=self.ctx.words.directed(rendered.text))
        return rendered

    async def settled(self, *, delivered: bool) -> None:
        if self.message and (self.ctx.at_table or self.ctx.row.table_id is None):
            await self.message.settled(self.ctx, delivered=delivered)

    async def _load(self) -> bool:
        """Read the row's table, if it names one. False if that has been deleted."""
        ctx = self.ctx
        if ctx.row.table_id is None:
            return True
        if (row := ctx.row.table or await tables.get(ctx.row.table_id)) is None:
            return False
        table = Table.of(row)
        ctx.at_table = table, await scene_of(table, ctx.words, ctx.bot, ctx.row)
        return True


class Renderer:
    """Answers the sender's questions about a row from its kind of message."""

    def __init__(self, config: Config, bot: Bot, router: Router, client: Client) -> None:
        self._config, self._bot, self._client = config, bot, client
        self._commands = {True: router.menu(Where.GROUP), False: router.menu(Where.PRIVATE)}

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        """Return the message's own policy, made less urgent if its table yields."""
        message = read_message(row)
        policy = message.policy(chat, row) if message else Policy(Urgency.REPLY)
        if row.held and row.telegram_id is None:
            policy = replace(policy, delay=live_table.ACKNOWLEDGE_SECONDS)
        if row.table is None or policy.urgency not in _WHEN_YIELDING:
            return policy
        for table in readable([row.table]):
            return replace(
                policy,
                urgency=_WHEN_YIELDING[policy.urgency] if table.yields else policy.urgency,
                on_clock=table.mover == chat.id and isinstance(table.clock, Running),
            )
        return policy

    def draft(self, chat: ChatRow, row: MessageRow) -> _Draft:
        commands, last_posted = self._commands[chat.is_group], self._client.last_posted.get
        ctx = RenderContext(self._config, self._bot.username, commands, last_posted, chat, row)
        return _Draft(read_message(row), ctx, self._bot.bot)
