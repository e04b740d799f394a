"""Taking an update: once, in one transaction, and with an answer for every tap."""

from structlog.contextvars import bind_contextvars, clear_contextvars
from telegram import Bot, Update

from db import updates
from db.database import Database
from db.errors import Unavailable
from tgbot.bot.context import Context
from tgbot.bot.features import membership
from tgbot.bot.members import Members, MustAsk
from tgbot.bot.messages import Kind
from tgbot.bot.response import Answer, Answered, Deletion, Response
from tgbot.bot.router import Meaning, meaning_of
from tgbot.bot.throttle import Throttle
from tgbot.game.formats import NewerFormat
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.words import language_of, words_in
from tgbot.settings import Settings
from tgbot.tables.config import Clock, Config

Reply = Answer | Deletion | None


class _Repeated(Exception):
    """Rolls back the work of an update that turns out to have been taken already."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Dispatcher:
    def __init__(self, database: Database, bot: Bot, settings: Settings, clock: Clock) -> None:
        self._database = database
        self._bot = bot
        self._house = Config.of(settings, clock)
        self._throttle = Throttle(settings.updates_per_user_per_minute)

    async def receive(self, update: Update) -> Response | None:
        """Raises Unavailable if the update should come again. Anything else is a bug."""
        clear_contextvars()
        bind_contextvars(update=update.update_id)
        try:
            reply = await self._reply_to(update)
        except NewerFormat as error:
            raise Unavailable(type(error).__name__) from error
        return _response(update, reply)

    async def _reply_to(self, update: Update) -> Reply:
        meaning = meaning_of(update, self._bot.bot)
        if meaning is None:
            return _toast(update, f"refused-{Refusal.OUT_OF_DATE}")
        bind_contextvars(chat=meaning.chat.id, table=meaning.table)
        if meaning.asked_by and not self._throttle.allows(meaning.asked_by, self._house.clock()):
            return _toast(update, "slow-down")
        visit = Context(
            self._house,
            self._bot.username,
            Members(self._bot, meaning.chat.id),
            meaning.chat,
            meaning.topic,
            meaning.message_id,
            meaning.user,
            meaning.anonymous_admin,
        )
        while True:
            try:
                return await self._database.transact(lambda: self._take(update, meaning, visit))
            except MustAsk as question:
                await question.ask()
            except _Repeated as repeated:
                return repeated.reply

    async def _take(self, update: Update, meaning: Meaning, visit: Context) -> Reply:
        await visit.recognise()
        reply: Reply = None
        try:
            if meaning.asked_by is None or await membership.admitted(visit):
                reply = await meaning.act(visit)
        except Refused as refused:  # always raised before the table is written
            if update.callback_query:
                reply = visit.toast(f"refused-{refused.refusal}")
            elif meaning.asked_by:
                await visit.reply(Kind.NOTICE, f"refused-{refused.refusal}")
        stored = reply.stored() if isinstance(reply, Answer) else ""
        if await updates.note(update.update_id, self._house.clock(), stored):
            return reply
        first = await updates.answer_to(update.update_id)
        raise _Repeated(Answer.from_stored(first) if first else reply)


def apology(update: Update) -> Response | None:
    """For an update that tripped a bug: even then, a tap is answered."""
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
