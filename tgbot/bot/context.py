"""One person doing one thing in one chat."""

from dataclasses import dataclass

from telegram import Chat, User

from db import chats, outbox, tables
from db.outbox import IfMarked
from db.rows import ChatRow
from tgbot.bot.members import Members
from tgbot.bot.messages import Kind, reply
from tgbot.bot.response import Answer
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.names import clean
from tgbot.screens.words import ENGLISH, Words, language_of, words_in
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable


@dataclass(slots=True)
class Context:
    house: Config
    bot: str
    members: Members
    chat: Chat
    topic: int
    message_id: int
    user: User | None
    """None for someone posting anonymously or as a channel."""
    anonymous_admin: bool = False
    person: ChatRow | None = None
    """The user's row, if they have one: a bystander gets none."""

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
        """For what this person alone will read."""
        return words_in(self.person.language if self.person else self.app_language)

    def toast(self, entry: str, url: str | None = None) -> Answer:
        return Answer(self.words.plain(entry), url=url)

    def is_admin(self) -> bool:
        if self.user is None or self.private:
            return self.anonymous_admin
        return self.members.is_admin(self.user.id)

    async def recognise(self) -> None:
        """Find the user's row, and keep its name and language up to date."""
        self.person = await chats.find(self.user.id) if self.user else None
        if self.user and self.person:
            chosen = read_preferences(self.person.settings).language_chosen
            follows = self.user.language_code and not chosen
            self.person = await chats.amend(
                self.person,
                name=clean(self.user.first_name),
                language=self.app_language if follows else self.person.language,
            )

    async def me(self) -> ChatRow:
        """The user's row, made if need be, and locked."""
        if self.user is None:
            raise Refused(Refusal.AS_CHANNEL)
        self.person = await chats.enter(
            self.user.id, clean(self.user.first_name), self.app_language
        )
        return self.person

    async def here(self) -> ChatRow:
        """This chat's row, made if need be, and locked."""
        if self.private:
            return await self.me()
        title = clean(self.chat.title or "")
        chat = await chats.enter(self.chat.id, title, self.app_language)
        return await chats.amend(chat, name=title, username=self.chat.username)

    async def table_here(self) -> StoredTable:
        row = await tables.live_at((await self.here()).id, self.topic)
        if row is None:
            raise Refused(Refusal.NO_TABLE)
        return StoredTable.of(row)

    async def reply(self, kind: Kind, about: str = "", table_id: int | None = None) -> None:
        """Answer in this chat and topic. No reply depends on the command still being there."""
        mark = reply((await self.here()).id, self.topic, kind, about, table_id)
        await outbox.mark([mark], self.house.clock(), IfMarked.POST_AGAIN)
