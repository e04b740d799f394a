"""Taking an update: once, in one transaction, and with an answer for every tap.

Handlers are python-telegram-bot's, but its `Application` is not used: that acknowledges an update
before handling it, and swallows a handler's errors.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import structlog
from structlog.contextvars import bind_contextvars, clear_contextvars
from telegram import Bot, Chat, Message, Update
from telegram.error import TelegramError
from telegram.ext import filters

from db import chats, pages, tables, updates
from db.database import Database
from db.errors import Unavailable
from tgbot.botapi.bot_name import BotName
from tgbot.botapi.members import Members, MustAsk
from tgbot.chat.account.bans import shuts_out
from tgbot.chat.account.membership import admitted, arrive
from tgbot.chat.buttons import TableButton, Wait
from tgbot.chat.commands import Command, Where, addressee, is_command, pasted_link, read_command
from tgbot.chat.context import Context
from tgbot.chat.response import Answer, Answered, Deletion, Reply, Response
from tgbot.chat.router import Router
from tgbot.chat.seats.showing import redraw_if_ahead
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables.clocks import note_failure
from tgbot.tables.config import Config
from tgbot.tables.double_tap import DoubleTap, TapGuard
from tgbot.tables.table import readable
from tgbot.tables.throttle import Request
from tgbot.words.catalogue import language_of, words_in

Act = Callable[[Context], Awaitable[Reply]]

_SAID = filters.UpdateType.MESSAGE & (filters.TEXT | filters.ATTACHMENT)

log = structlog.get_logger(__name__)


class _Repeated(Exception):
    """Rolls back the work of an update that turns out to have been taken already."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Dispatcher:
    def __init__(
        self,
        database: Database,
        bot: Bot,
        router: Router,
        config: Config,
        double_tap_ms: int,
    ) -> None:
        self._database, self._bot, self._router = database, bot, router
        self._config = config
        self._wait_seconds = double_tap_ms / 1000
        self._name = BotName(bot, config.clock)

    async def receive(self, update: Update) -> Response | None:
        """Handle an update. Raises Unavailable if it should come again; anything else is a bug."""
        clear_contextvars()
        bind_contextvars(update=update.update_id)
        try:
            reply = await self._reply_to(update)
        except Unavailable:
            raise
        except Exception:
            with suppress(Exception):  # it may be the same fault, which the caller logs
                await self._database.transact(partial(self._spare_the_mover, update))
            raise
        if isinstance(reply, Answer) and reply.then:
            try:
                await reply.then(self._bot)
            except TelegramError as error:
                log.info("a request after a tap failed", error=error)
        return _response(update, reply)

    async def _spare_the_mover(self, update: Update) -> None:
        """Stop the clock of a mover whose tap has tripped a bug."""
        button, user = self._router.button_in(update), update.effective_user
        if isinstance(button, TableButton) and user and (person := await chats.find(user.id)):
            for table in readable([await tables.get(button.table)]):
                if table.mover == person.id:
                    await note_failure(self._config, table)

    async def _notice_rename(self, update: Update) -> None:
        if update.callback_query and isinstance(update.callback_query.message, Message):
            await self._name.seen_on(update.callback_query.message)
        elif update.message and (name := addressee(update.message)):
            await self._name.addressed_as(name)

    async def _reply_to(self, update: Update) -> Reply:
        arrived, chat, asker = self._config.clock(), update.effective_chat, _asker(update)
        if chat is None or not _playable(chat):
            return _toast(update, f"refused-{Refusal.OUT_OF_DATE}")
        sent = update.message.date.timestamp() if update.message else arrived
        request = Request(asker or 0, sent)
        if asker:
            if not self._config.throttle.allows(request):  # before it costs a transaction
                return _toast(update, f"refused-{Refusal.SLOW_DOWN}")
            await self._notice_rename(update)
        if (act := self._route(update)) is None:
            return _toast(update, f"refused-{Refusal.OUT_OF_DATE}")
        button = self._router.button_in(update)
        table = button.table if isinstance(button, TableButton) else None
        bind_contextvars(chat=chat.id, table=table)
        wait = button.wait(private=chat.type == Chat.PRIVATE) if button else Wait.IGNORES
        guard = None
        if asker and self._wait_seconds and wait is not Wait.IGNORES:
            guard = TapGuard(asker, chat.id, arrived, self._wait_seconds)
        return await self._transact(
            update, act, chat, request, guard, start_wait=wait is Wait.STARTS
        )

    async def _transact(
        self,
        update: Update,
        act: Act,
        chat: Chat,
        request: Request,
        guard: TapGuard | None,
        *,
        start_wait: bool,
    ) -> Reply:
        """Take an update. If it is refused, roll it back and store only its answer."""
        members, refusing = Members(self._bot, chat.id), False

        async def take() -> Reply:
            ctx = self._context(update, chat, members, request)
            await ctx.load_user()
            if _asker(update) and shuts_out(update, ctx):
                return ctx.toast(f"refused-{Refusal.BANNED}") if update.callback_query else None
            if self._config.live and ctx.tapped and ctx.user and not ctx.private:
                await pages.note_tap((ctx.person or await ctx.lock_user()).id, chat.id)
            reply = await act(ctx) if not _asker(update) or await admitted(ctx) else None
            await _note(update, reply, self._config.clock())
            if guard:
                await guard.check(self._config.clock(), start_wait=start_wait and not refusing)
            return reply

        while True:
            try:
                return await self._database.transact(take)
            except MustAsk as question:
                await question.ask()
            except Refused as refused:
                if refusing:
                    raise
                act, refusing = partial(_refuse, update, refused.refusal), True
            except DoubleTap:
                act, guard = _ask_to_tap_again, None
            except _Repeated as repeated:
                return repeated.reply

    def _route(self, update: Update) -> Act | None:
        """Return what an update asks for, or None if it is of no use."""
        if handler := self._router.handler_for(update):
            return partial(handler.callback, update)
        message = update.message
        if message is None or not _asker(update) or message.is_automatic_forward:
            return None
        command = read_command(message, self._bot.username)
        if message.chat.type == Chat.PRIVATE:
            return partial(self._in_private, message, command or Command(""))
        known = command and any((place, command.name) in self._router.commands for place in Where)
        return partial(self._obey, Where.GROUP, command) if command and known else None

    async def _in_private(self, message: Message, command: Command, ctx: Context) -> Reply:
        """Handle a private message, any of which shows that the bot can write back."""
        if not (await ctx.lock_user()).reachable:
            await arrive(ctx)
        if command.name in ("", "start") and (payload := pasted_link(message, ctx.bot)):
            await self._start(Command("start", payload), ctx)
            return None  # a link may ask to delete its /start, but these words are the person's
        if command.name == "start":
            return await self._start(command, ctx)
        return await self._obey(Where.PRIVATE, command, ctx)

    async def _start(self, command: Command, ctx: Context) -> Reply:
        for pattern, follow in self._router.links:
            if link := pattern.fullmatch(command.payload.partition(" ")[0]):
                return await follow(ctx, link)
        return await self._obey(Where.PRIVATE, command, ctx)

    async def _obey(self, where: Where, command: Command, ctx: Context) -> Reply:
        ctx.command, commands = command, self._router.commands
        if route := commands.get((where, command.name)):
            reply = await route.run(ctx)
            if command.payload and not route.takes_words:
                await ctx.notice("words-unused")
            return reply
        if (~where, command.name) in commands:
            raise Refused(Refusal.GROUPS_ONLY if ctx.private else Refusal.PRIVATE_ONLY)
        if not ctx.replied:
            await ctx.notice("private-chatter")
        return None

    def _context(self, update: Update, chat: Chat, members: Members, request: Request) -> Context:
        query = update.callback_query
        message = query.message if query else update.message
        sender = update.message.sender_chat if update.message else None
        topic, thread = _place(message) if isinstance(message, Message) else (0, 0)
        return Context(
            self._config,
            self._bot.username,
            members,
            request,
            chat,
            topic=topic,
            thread=thread,
            tapped=query is not None,
            message_id=message.message_id if message else 0,
            user=None if sender or update.chat_member else update.effective_user,
            anonymous_admin=sender is not None and sender.id == chat.id,
        )


def _playable(chat: Chat) -> bool:
    """A channel's inbox is a supergroup too, but each reader sees only their own part of it."""
    return chat.type in (Chat.PRIVATE, Chat.GROUP, Chat.SUPERGROUP) and not chat.is_direct_messages


def _asker(update: Update) -> int | None:
    """Return who tapped, gave a command or wrote in private. Another bot is nobody."""
    if update.callback_query:
        return update.callback_query.from_user.id
    message = update.message
    if message is None or not _SAID.check_update(update):
        return None
    if message.chat.type != Chat.PRIVATE and not is_command(message):
        return None
    if message.sender_chat:  # an anonymous admin or a channel, whose `from_user` is a bot
        return message.sender_chat.id
    return message.from_user.id if message.from_user and not message.from_user.is_bot else None


def _place(message: Message) -> tuple[int, int]:
    """Return a message's `Context.topic` and `Context.thread`."""
    thread, in_topic = message.message_thread_id or 0, message.is_topic_message
    if message.chat.is_forum:
        return thread if in_topic else 0, 0
    if message.chat.type == Chat.PRIVATE:
        return 0, thread if in_topic else 0
    return 0, 0 if in_topic else thread  # an old message keeps its topic once topics are off


async def _note(update: Update, reply: Reply, now: float) -> None:
    """Store an update's answer, or raise _Repeated with the one that it has had."""
    stored = reply.stored() if isinstance(reply, Answer) else ""
    if not await updates.note(update.update_id, now, stored):
        first = await updates.answer_to(update.update_id)
        raise _Repeated(Answer.from_stored(first) if first else reply)


async def _ask_to_tap_again(ctx: Context) -> Reply:
    return ctx.toast("tap-again")


async def _refuse(update: Update, refusal: Refusal, ctx: Context) -> Reply:
    if update.callback_query:
        await redraw_if_ahead(ctx, update.callback_query)
        return ctx.toast(f"refused-{refusal}")
    if _asker(update):
        await ctx.notice(f"refused-{refusal}")
    return None


def apology(update: Update) -> Response | None:
    """Return the response to an update that tripped a bug: even then, a tap is answered."""
    return _response(update, _toast(update, "fault"))


def _response(update: Update, reply: Reply) -> Response | None:
    if query := update.callback_query:
        return Answered(query.id, reply if isinstance(reply, Answer) else Answer())
    return reply if isinstance(reply, Deletion) else None


def _toast(update: Update, entry: str) -> Answer | None:
    if update.callback_query is None:
        return None
    code = getattr(update.callback_query.from_user, "language_code", None)
    return Answer(words_in(language_of(code if isinstance(code, str) else None)).plain(entry))
