"""A group: its members, its topics, and what the bot may hear and do there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.members import (
    ADMINS,
    CHANNEL,
    CHANNEL_FORWARDER,
    INSIDE,
    MEMBER_RIGHTS,
    OTHER_BOT,
    RIGHT_TO_SEND,
    chat_member,
)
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
        """Whether topics are on. The bot is not told of a change."""
        self.username: str | None = None
        self.statuses = {owner.id: "creator"}
        """Everyone who was ever here, the bot included, by id."""
        self.anonymous: set[int] = set()
        self.closed_topics: set[int] = set()
        self.permissions = dict.fromkeys(MEMBER_RIGHTS, True)
        """What everyone but the admins may do at most."""
        self.restrictions: dict[int, set[str]] = {}
        """The rights left to each restricted person, who stays restricted after leaving."""
        self.members_hidden = False
        """A bot that is not an admin is refused when it asks about anyone who is not one."""
        self.restrictions_hidden = False
        """A bot that is not an admin is told nothing of anyone's restrictions."""
        self.linked = False
        """Whether it holds a channel's comments."""
        self.join_to_comment = False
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

    @property
    def takes_topics(self) -> bool:
        return self.forum

    @property
    def photos_allowed(self) -> bool:
        return self.permissions["can_send_photos"]

    @photos_allowed.setter
    def photos_allowed(self, allowed: bool) -> None:
        self.permissions["can_send_photos"] = allowed

    @property
    def writing_allowed(self) -> bool:
        return self.permissions["can_send_messages"]

    @writing_allowed.setter
    def writing_allowed(self, allowed: bool) -> None:
        self.permissions |= {right: allowed for right in MEMBER_RIGHTS if "_send_" in right}

    @property
    def outsiders_comment(self) -> bool:
        return self.linked and not self.join_to_comment

    def may_write(self, person: Person) -> bool:
        outside = self.statuses.get(person.id, "left") == "left"
        admitted = self.has(person.id) or (outside and self.outsiders_comment)
        return admitted and self._has_right(person.id, "can_send_messages")

    def has(self, user_id: int) -> bool:
        return self.statuses.get(user_id) in INSIDE

    def is_admin(self, user_id: int) -> bool:
        return self.statuses.get(user_id) in ADMINS

    def add(self, *people: Person) -> None:
        """Make them members without telling the bot; `Person.join` tells it."""
        for person in people:
            status = "restricted" if person.id in self.restrictions else "member"
            self.statuses[person.id] = "creator" if person is self.owner else status

    def restrict(self, person: Person, **rights: bool) -> None:
        """Leave them only the rights named: with none, they are muted. The bot is not told."""
        if not self.supergroup:
            raise ValueError(f"{self!r} cannot restrict anyone: make it with supergroup=True")
        if unknown := rights.keys() - MEMBER_RIGHTS:
            raise ValueError(f"There is no right called {min(unknown)}")
        self.restrictions[person.id] = {right for right, kept in rights.items() if kept}
        if self.has(person.id):
            self.add(person)

    def unrestrict(self, person: Person) -> None:
        del self.restrictions[person.id]
        if self.has(person.id):
            self.add(person)

    def promote(self, person: Person, anonymous: bool = False) -> None:
        self.restrictions.pop(person.id, None)
        self.statuses[person.id] = "creator" if person is self.owner else "administrator"
        (self.anonymous.add if anonymous else self.anonymous.discard)(person.id)

    def demote(self, person: Person) -> None:
        self.statuses[person.id] = "member"
        self.anonymous.discard(person.id)

    def add_topic(self, name: str) -> int:
        """Open a topic as the owner, and return its id."""
        if not self.forum:
            raise ValueError(f"{self!r} has no topics: make it with forum=True")
        return self._open_topic(self.owner, name)

    async def channel_post(self, text: str) -> Message:
        """Forward a post from the linked channel. Replies to it are its comments."""
        if not self.supergroup:
            raise ValueError(f"{self!r} cannot hold comments: make it with supergroup=True")
        self.linked = True
        source = {"type": "channel", "chat": CHANNEL, "message_id": 1, "date": int(self.tg.clock())}
        origin = {
            "from": CHANNEL_FORWARDER,
            "sender_chat": CHANNEL,
            "forward_origin": source,
            "is_automatic_forward": True,
        }
        post = self.post(Content(text), origin)
        if self.bot_hears(post):
            await self.tg.tell(message=post.wire())
        return post

    def other_bot_says(self, text: str) -> Message:
        """Until our bot posts again, privacy mode hides bare commands from it."""
        self._other_bot_spoke_last = True
        return self.post(Content(text), {"from": OTHER_BOT})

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
        if not (user := self.tg.user(user_id)):
            raise bad_request("member not found")
        status = self.statuses.get(user_id, "left")
        return chat_member(
            user,
            "restricted" if status == "left" and user_id in self.restrictions else status,
            anonymous=user_id in self.anonymous,
            rights=self.restrictions.get(user_id, ()),
            is_member=self.has(user_id),
        )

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
        if self.restricted:
            raise bad_request("CHAT_RESTRICTED")
        if not self._has_right(self.tg.bot.id, RIGHT_TO_SEND[what]):
            raise bad_request(f"not enough rights to send {what} to the chat")
        super().admit_post(topic, what)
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

    def _has_right(self, user_id: int, right: str) -> bool:
        restricted = self.statuses.get(user_id) == "restricted" or user_id in self.restrictions
        if restricted and right not in self.restrictions.get(user_id, ()):
            return self.is_admin(user_id)
        return self.is_admin(user_id) or self.permissions[right]

    def _place(self, message: Message) -> None:
        """A message in a topic replies to the topic's opening; a reply chain is a thread too."""
        super()._place(message)
        if message.from_bot:
            self._other_bot_spoke_last = False
        if message.topic:
            message.reply_to = message.reply_to or self.topics[message.topic]
        elif message.reply_to and self.supergroup and not self.forum:
            message.thread = message.reply_to.thread or message.reply_to.id

    def __repr__(self) -> str:
        return f"<{self.kind} {self.title!r}>"
