"""What a handler is given: one person doing one thing in one chat."""

from dataclasses import dataclass, field, replace

from telegram import Chat, User

from db import bans, chats, outbox, tables
from db.outbox import Mark
from db.rows import ChatRow, TableRow
from tgbot.botapi.members import Members
from tgbot.chat.commands import Command
from tgbot.chat.messages import Message, Notice
from tgbot.chat.response import Answer
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import finding
from tgbot.tables.actor import Actor, Rights
from tgbot.tables.config import Config
from tgbot.tables.finding import Spot
from tgbot.tables.labels import settle_renamed
from tgbot.tables.table import Place, Table, readable
from tgbot.tables.throttle import Request
from tgbot.words.catalogue import ENGLISH, Words, language_of, words_in
from tgbot.words.names import clean


@dataclass(slots=True)
class Context(Rights):
    """Made anew for each transaction."""

    config: Config
    bot: str
    """The bot's username."""
    members: Members
    request: Request
    chat: Chat
    topic: int
    """The forum topic, which has a table of its own; 0 anywhere else."""
    message_id: int
    user: User | None
    """None for someone posting anonymously or as a channel."""
    anonymous_admin: bool = False
    tapped: bool = False
    thread: int = 0
    """A private chat's topic, or a group's thread of comments. A table opened there stays there."""
    command: Command = field(default=Command(""))
    person: ChatRow | None = None
    """The user's row, if they have one: a bystander gets none."""
    banned: set[int] = field(default_factory=set)
    """Whichever of the user's and the chat's Telegram ids are banned."""
    was_unreachable: bool = False
    """Whether the bot could not write to the user until this private message."""
    replied: bool = False

    @property
    def private(self) -> bool:
        return self.chat.type == Chat.PRIVATE

    @property
    def person_id(self) -> int | None:
        return self.person.id if self.person else None

    @property
    def app_language(self) -> str:
        return language_of(self.user.language_code) if self.user else ENGLISH

    @property
    def words(self) -> Words:
        """The catalogue for what this person alone will read."""
        return words_in(self.person.language if self.person else self.app_language)

    def toast(self, entry: str) -> Answer:
        return Answer(self.words.plain(entry))

    def is_admin(self) -> bool:
        if self.user is None or self.private:
            return self.anonymous_admin
        return self.members.is_admin(self.user.id)

    def has_admin(self, telegram_id: int) -> bool:
        return self.members.is_admin(telegram_id)

    def may_write(self) -> bool:
        """Whether the user may write in this chat. A message shows that its sender may."""
        asks = self.tapped and not self.private
        return not (asks and self.user) or self.members.may_write(self.user.id)

    def has_left(self, telegram_id: int) -> bool:
        return self.members.has_left(telegram_id)

    @property
    def actor(self) -> Actor:
        banned = self.user is not None and self.user.id in self.banned
        return Actor(self.person, self.request, banned, self, self.thread if self.private else 0)

    async def load_user(self) -> None:
        """Find the user's row and any ban, and keep the row's name and language up to date."""
        user_id = self.user.id if self.user else None
        self.person, self.banned = await bans.find_user(user_id, self.chat.id)
        if self.user and self.person:
            chosen = read_preferences(self.person.settings).language_chosen
            follows = self.user.language_code and not chosen
            was = self.person
            self.person = await chats.amend(
                was,
                name=clean(self.user.first_name),
                language=self.app_language if follows else was.language,
            )
            if self.person.name != was.name:
                await settle_renamed(self.person)

    async def lock_user(self) -> ChatRow:
        """Lock and return the user's row, making it if need be. Do so before locking a table."""
        if self.user is None:
            raise Refused(Refusal.AS_CHANNEL)
        self.person = await chats.enter(
            self.user.id, clean(self.user.first_name), self.app_language
        )
        return self.person

    async def lock_chat(self) -> ChatRow:
        """Lock and return this chat's row, making it if need be."""
        if self.private:
            return await self.lock_user()
        title = clean(self.chat.title or "")
        chat = await chats.enter(self.chat.id, title, self.app_language)
        return await chats.amend(chat, name=title, username=self.chat.username)

    async def lock_spot(self) -> Spot:
        """Lock the user, unless they are an anonymous admin, and then this group."""
        if not self.anonymous_admin:
            await self.lock_user()
        topic = self.topic if self.chat.is_forum else None
        return Spot(await self.lock_chat(), topic, self.message_id if self.thread else 0)

    async def lock_nights(self) -> list[TableRow]:
        """Lock the user if they are known, this group, and its nights here. Return the nights."""
        if self.person:
            await self.lock_user()
        chat = await self.lock_chat()
        return await finding.nights_at(chat.id, self.topic if self.chat.is_forum else None)

    async def lock_live_row(self) -> TableRow | None:
        """Lock this chat and its live table in this topic, and return the table if there is one.

        A forum whose topics were turned off may have several in one place: the user's comes first.
        """
        chat = await self.lock_chat()
        if self.chat.is_forum or self.private:
            return await tables.live_at(chat.id, self.topic)
        rows = await tables.live_in(chat.id)
        if len(rows) > 1:
            rows = [t.row for t in readable(rows) if self.person_id in t.people_in] or rows
        self.topic = rows[0].topic if rows else 0
        return rows[0] if rows else None

    async def lock_live_table(self) -> Table:
        """Return the table that a command here is for: this place's, or else its first night."""
        nights = await self.lock_nights()
        if (row := await self.lock_live_row() or next(iter(nights), None)) is None:
            raise Refused(Refusal.NO_TABLE)
        return Table.of(row)

    async def named_table(
        self, table_id: int, *, lock: bool = True, missing: Refusal = Refusal.LOBBY_CLOSED
    ) -> Table:
        """Return the table that a button names, if this chat is its own or one of its players'."""
        row = await tables.get(table_id, lock=lock)
        row = None if row and row.is_night else row
        if row and self.chat.id in (row.chat.telegram_id, row.chat.former_telegram_id):
            return Table.of(row)
        if row and self.private and self.person_id in (table := Table.of(row)).lobby.everyone:
            return table
        raise Refused(missing)

    async def named_night(self, number: int) -> Table:
        """Lock the night that a button names, if this chat is its own or one of its people's."""
        night_id = await tables.night_numbered(number)
        if night_id and (row := await finding.lock(night_id)):
            if self.chat.id in (row.chat.telegram_id, row.chat.former_telegram_id):
                return Table.of(row)
            if self.private and self.person_id in (night := Table.of(row)).lobby.known:
                return night
        raise Refused(Refusal.NIGHT_CLOSED)

    async def mark(self, *marks: Mark) -> None:
        """Mark messages. Those that are posted anew in this chat go in the asker's thread."""
        if self.thread:
            here = await chats.find(self.chat.id)
            marks = tuple(self._in_thread(m) if here and m.chat_id == here.id else m for m in marks)
        await outbox.mark(marks, self.config.clock())
        self.replied |= bool(marks)

    def _in_thread(self, mark: Mark) -> Mark:
        if mark.if_marked not in (outbox.IfMarked.POST_AGAIN, outbox.IfMarked.REPLACE):
            return mark
        if self.private:
            return replace(mark, topic=self.thread)
        return replace(mark, reply_to=self.message_id)

    async def reply(self, message: Message, table: Table | None = None) -> None:
        """Post a message in this chat and topic. It never depends on the command being there."""
        mark = message.reply(Place((await self.lock_chat()).id, self.topic), table)
        if self.thread and not message.one_copy:  # so that two threads can wait for one at once
            mark = replace(mark, key=f"{mark.key}@{self.thread}")
        await self.mark(mark)

    async def notice(self, entry: str) -> None:
        """Reply with one entry of the catalogue."""
        await self.reply(Notice(entry))

    async def redraw(self, message: Message) -> None:
        """Turn the message that was tapped into this one."""
        mark = message.reply(Place((await self.lock_chat()).id, self.topic))
        await self.mark(replace(mark, telegram_id=self.message_id, if_marked=outbox.IfMarked.EDIT))
