"""A group: its members, its topics, and what the bot may hear and do there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.members import ADMINS, INSIDE, OTHER_BOT, chat_member
from tgbot.sandbox.telegram.message import Content, Message
from tgbot.sandbox.telegram.wire import Json, bad_request, forbidden, present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.person import Person
    from tgbot.sandbox.telegram.standin import StandIn

GROUP_IDS = -4_000_000_000
SUPERGROUP_IDS = -1_002_000_000_000


class Group(Chat):
    def __init__(
        self, tg: StandIn, title: str, owner: Person, *, supergroup: bool, forum: bool
    ) -> None:
        self.supergroup = supergroup or forum
        super().__init__(tg, (SUPERGROUP_IDS if self.supergroup else GROUP_IDS) - len(tg.chats))
        self.title = title
        self.owner = owner
        self.forum = forum
        self.username: str | None = None
        self.statuses = {owner.id: "creator"}
        """Everyone who was ever here, the bot included, by id."""
        self.anonymous: set[int] = set()
        self.topics: dict[int, Message] = {}
        self.closed_topics: set[int] = set()
        self.photos_allowed = True
        self.restricted = False
        """By Telegram itself: every send is refused."""
        self.deleted = False
        self._other_bot_spoke_last = False

    @property
    def kind(self) -> str:
        return "supergroup" if self.supergroup else "group"

    @property
    def members(self) -> list[Person]:
        return [person for person in self.tg.people.values() if self.has(person.id)]

    def has(self, user_id: int) -> bool:
        return self.statuses.get(user_id) in INSIDE

    def is_admin(self, user_id: int) -> bool:
        return self.statuses.get(user_id) in ADMINS

    def add(self, *people: Person) -> None:
        """Make them members without telling the bot; `Person.join` tells it."""
        for person in people:
            self.statuses[person.id] = "creator" if person is self.owner else "member"

    def promote(self, person: Person, anonymous: bool = False) -> None:
        self.statuses[person.id] = "creator" if person is self.owner else "administrator"
        (self.anonymous.add if anonymous else self.anonymous.discard)(person.id)

    def demote(self, person: Person) -> None:
        self.statuses[person.id] = "member"
        self.anonymous.discard(person.id)

    def add_topic(self, name: str) -> int:
        """Open a topic as the owner, and return its id."""
        if not self.forum:
            raise ValueError(f"{self!r} has no topics: make it with forum=True")
        opening = self.notice(self.owner, forum_topic_created={"name": name, "icon_color": 7322096})
        opening.topic = opening.id
        opening.origin |= {"message_thread_id": opening.id, "is_topic_message": True}
        self.topics[opening.id] = opening
        return opening.id

    def delete_topic(self, topic: int) -> None:
        """Remove it and its messages. The bot is not told."""
        del self.topics[topic]
        for message in [message for message in self.messages if message.topic == topic]:
            message.delete()

    def other_bot_says(self, text: str) -> Message:
        """Until our bot posts again, privacy mode hides bare commands from it."""
        self._other_bot_spoke_last = True
        return self.post(Content(text), {"from": OTHER_BOT})

    def notice(self, person: Person, topic: int | None = None, **fields: Any) -> Message:
        """Post a service message."""
        return self.post(Content(), {"from": person.wire(), **fields}, author=person, topic=topic)

    async def upgrade(self, announce: bool = True, new_first: bool = False) -> None:
        """Become a supergroup, with a new id and message ids that start again.

        The bot hears of it in the old chat and then the new, the other way round, or not at all.
        """
        if self.supergroup:
            raise ValueError(f"{self!r} is a supergroup already")
        old_id, new_id = self.id, SUPERGROUP_IDS - len(self.tg.chats)
        notices = [self.notice(self.owner, migrate_to_chat_id=new_id)]
        self.id, self.supergroup, self._last_id = new_id, True, 0
        self.tg.chats[new_id] = self
        notices.append(self.notice(self.owner, migrate_from_chat_id=old_id))
        if announce and self.has(self.tg.bot.id):
            for notice in reversed(notices) if new_first else notices:
                await self.tg.tell(message=notice.wire())

    def wire(self) -> Json:
        known = present(username=self.username, is_forum=self.forum)
        return {"id": self.id, "type": self.kind, "title": self.title, **known}

    def member(self, user_id: int) -> Json:
        if user_id == self.tg.bot.id:
            user = self.tg.bot.user
        elif person := self.tg.people.get(user_id):
            user = person.wire()
        else:
            raise bad_request("member not found")
        status = self.statuses.get(user_id, "left")
        return chat_member(user, status, anonymous=user_id in self.anonymous)

    def admit_bot(self, *, writing: bool) -> None:
        status = self.statuses.get(self.tg.bot.id)
        if status is None:
            raise bad_request("chat not found")
        if self.deleted:
            raise forbidden("the group chat was deleted")
        if status == "kicked":
            raise forbidden(f"bot was kicked from the {self.kind} chat")
        if status == "left":
            raise forbidden(f"bot is not a member of the {self.kind} chat")

    def admit_post(self, topic: int | None, what: str) -> None:
        """Refuse the bot's "text messages", "photos" or "documents" where they may not go."""
        if self.restricted:
            raise bad_request("CHAT_RESTRICTED")
        muted = self.statuses[self.tg.bot.id] == "restricted"
        if muted or (what == "photos" and not self.photos_allowed):
            raise bad_request(f"not enough rights to send {what} to the chat")
        if topic is not None and topic not in self.topics:
            raise bad_request("message thread not found")
        if topic in self.closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def bot_hears(self, message: Message) -> bool:
        """Privacy mode: commands for this bot, and replies to it."""
        bot = self.tg.bot
        if not self.has(bot.id):
            return False
        if not self.tg.privacy or self.is_admin(bot.id):
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        command = next((e for e in message.entities if e.type == "bot_command"), None)
        if not command or command.offset:
            return False
        addressee = message.text[: command.length].partition("@")[2].lower()
        return addressee == bot.username.lower() if addressee else not self._other_bot_spoke_last

    def _place(self, message: Message) -> None:
        """A message in a topic replies to the topic's opening; a reply chain is a thread too."""
        if message.from_bot:
            self._other_bot_spoke_last = False
        if message.topic:
            message.reply_to = message.reply_to or self.topics[message.topic]
            message.origin |= {"message_thread_id": message.topic, "is_topic_message": True}
        elif message.reply_to and self.supergroup and not self.forum:
            root = message.reply_to.origin.get("message_thread_id", message.reply_to.id)
            message.origin["message_thread_id"] = root

    def __repr__(self) -> str:
        return f"<{self.kind} {self.title!r}>"
