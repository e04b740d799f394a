"""A person, and all that they can do in a Telegram app."""

from __future__ import annotations

import asyncio
import re
from typing import TYPE_CHECKING, Any

from tgbot.sandbox.telegram import miniapp
from tgbot.sandbox.telegram.chat import Chat, PrivateChat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.sandbox.telegram.links import landing
from tgbot.sandbox.telegram.markup import parse
from tgbot.sandbox.telegram.members import ANONYMOUS_ADMIN, CHANNEL, CHANNEL_POSTER
from tgbot.sandbox.telegram.message import Content, Message
from tgbot.sandbox.telegram.taps import Answer
from tgbot.sandbox.telegram.wire import Json, present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn


class Person:
    """Each action returns once the bot has acknowledged every update that it caused."""

    def __init__(self, tg: StandIn, user_id: int, name: str, language: str | None) -> None:
        self.tg = tg
        self.id = user_id
        self.name = name
        self.language = language
        self.last_name: str | None = None
        self.username: str | None = None
        self.known_to_bot = False
        self.deactivated = False
        self.platform = "web"
        """Their app, as a Mini App is told. On "ios" a link's launch data names the wrong chat."""
        self.theme = "light"
        """Or "dark"."""
        self.launch_age: float = 0
        """How many seconds old their launch data is, as when an app reuses an earlier launch."""
        self.private = PrivateChat(self)

    async def say(
        self,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
    ) -> Message:
        """Post a message. In private this starts the bot, unblocking it first if need be."""
        origin: Json = {"from": self.wire()}
        if chat is self.private:
            await self.unblock()
            self.private.started = True
        elif not isinstance(chat, Group) or not (
            chat.has(self.id) or (reply_to and chat.outsiders_comment)
        ):
            raise ValueError(f"{self!r} is not in {chat!r}")
        elif not chat.may_write(self):
            raise ValueError(f"{self!r} may not write in {chat!r}")
        elif anonymous:
            origin = {"from": ANONYMOUS_ADMIN, "sender_chat": chat.wire()}
        elif as_channel:
            origin = {"from": CHANNEL_POSTER, "sender_chat": CHANNEL}
        topic = chat.topic_for(topic, reply_to)
        message = chat.post(_typed(text), origin, author=self, topic=topic, reply_to=reply_to)
        if chat.bot_hears(message):
            await self._tell(message=message.wire())
        return message

    async def edit(self, message: Message, text: str) -> None:
        message.change(_typed(text))
        if message.chat.bot_hears(message):
            await self._tell(edited_message=message.wire())

    async def tap(self, message: Message, button: str | Button) -> Answer:
        """Tap by label, or a button kept from an earlier version. A link is not followed."""
        if isinstance(button, str):
            button = message.button(button)
        return await self.press(message, button.data) if button.data else Answer(url=button.url)

    async def press(self, message: Message, data: str) -> Answer:
        """Send any callback data, whether or not the message has such a button."""
        shown = message.wire()
        gone = {"chat": shown["chat"], "message_id": message.id, "date": 0}
        query = {
            "id": self.tg.taps.new_id(),
            "from": self.wire(),
            "message": gone if message.deleted else shown,
            "chat_instance": str(message.chat_id),
            "data": data,
        }
        return await self._tell(callback_query=query) or Answer()

    async def follow(self, url: str | None, group: Group | None = None) -> Message:
        """Open a link to the bot and tap Start, or for `?startgroup=` choose `group`.

        A link into a group sends nothing, and returns the message that it shows.
        """
        if shown := landing(url or "", self.tg.chats.values(), self.id):
            return shown
        bot = self.tg.username
        pattern = rf"(?:https://)?t\.me/{bot}(?:\?(start|startgroup)(?:=([\w-]{{0,64}}))?)?"
        link = re.fullmatch(pattern, url or "", re.ASCII | re.IGNORECASE)
        if not link:
            raise ValueError(f"{url!r} is not a deep link to @{bot}, nor to a group open to them")
        if link[1] != "startgroup":
            return await self.say(self.private, f"/start {link[2] or ''}")
        if group is None:
            raise ValueError("A ?startgroup= link needs a group to be chosen")
        if not group.has(self.tg.bot.id):
            await self.add_bot(group)
        return await self.say(group, f"/start@{bot} {link[2] or ''}")

    def open_app(self, message: Message, button: str | Button) -> miniapp.Launch:
        """Open a Mini App by a `web_app` button or a `?startapp=` one. The bot is not told."""
        if isinstance(button, str):
            button = message.button(button)
        if button.web_app:
            return miniapp.from_button(self, button.web_app)
        return self.open_app_link(button.url or "", message.chat)

    def open_app_link(self, url: str, chat: Chat | None = None) -> miniapp.Launch:
        """Open a `?startapp=` link that they found in `chat`, or else in their private chat."""
        return miniapp.from_link(self, url, chat or self.private)

    def open_menu_app(self) -> miniapp.Launch:
        """Open a Mini App by the menu button of their private chat."""
        button = self.tg.bot.menu_button(self.id)
        if not (button and button.web_app):
            raise ValueError(f"The menu of {self.private!r} opens no Mini App")
        return miniapp.from_button(self, button.web_app)

    async def allow_writing(self) -> None:
        """Grant a Mini App's request that the bot may write to them, unless it already may."""
        if not self.private.open_to_bot:
            await self.unblock()
            self.private.started = True
            notice = self.private.notice(self, write_access_allowed={"from_request": True})
            await self._tell(message=notice.wire())

    async def block(self) -> None:
        await self._set_blocked(True)

    async def unblock(self) -> None:
        await self._set_blocked(False)

    async def join(self, group: Group) -> None:
        group.add(self)
        await self._notice(group, new_chat_members=[self.wire()])

    async def leave(self, group: Group) -> None:
        group.statuses[self.id] = "left"
        await self._notice(group, left_chat_member=self.wire())

    async def remove(self, group: Group, person: Person) -> None:
        group.statuses[person.id] = "kicked"
        await self._notice(group, left_chat_member=person.wire())

    async def rename(self, group: Group, title: str) -> None:
        group.title = title
        await self._notice(group, new_chat_title=title)

    async def close_topic(self, group: Group, topic: int) -> None:
        group.closed_topics.add(topic)
        await self._notice(group, topic=topic, forum_topic_closed={})

    async def reopen_topic(self, group: Group, topic: int) -> None:
        group.closed_topics.discard(topic)
        await self._notice(group, topic=topic, forum_topic_reopened={})

    async def add_bot(self, group: Group) -> None:
        await self._set_bot(group, "member", new_chat_members=[self.tg.bot.user])

    async def kick_bot(self, group: Group) -> None:
        await self._set_bot(group, "kicked", left_chat_member=self.tg.bot.user)

    async def mute_bot(self, group: Group) -> None:
        await self._set_bot(group, "restricted")

    async def unmute_bot(self, group: Group) -> None:
        await self._set_bot(group, "member")

    async def promote_bot(self, group: Group) -> None:
        await self._set_bot(group, "administrator")

    def wire(self) -> Json:
        known = present(
            last_name=self.last_name, username=self.username, language_code=self.language
        )
        return {"id": self.id, "is_bot": False, "first_name": self.name, **known}

    async def _set_blocked(self, blocked: bool) -> None:
        if self.private.blocked != blocked:
            before = self.private.member(self.tg.bot.id)
            self.private.blocked = blocked
            self.tg.changes.announce(self.private)
            await self._tell(**self.tg.bot.status_change(self.private, self.wire(), before))

    async def _set_bot(self, group: Group, status: str, **notice: Any) -> None:
        """The change and its service message travel in different queues, so they race."""
        before = group.member(self.tg.bot.id)
        group.statuses[self.tg.bot.id] = status
        updates = [self.tg.bot.status_change(group, self.wire(), before)]
        if notice:
            updates.append({"message": group.notice(self, **notice).wire()})
        await asyncio.gather(*(self._tell(**update) for update in updates))

    async def _notice(self, group: Group, **fields: Any) -> None:
        notice = group.notice(self, **fields)
        if group.has(self.tg.bot.id):
            await self._tell(message=notice.wire())

    async def _tell(self, **update: Json) -> Answer | None:
        self.known_to_bot = True
        return await self.tg.tell(**update)

    def __repr__(self) -> str:
        return f"<{self.name!r}>"


def _typed(text: str) -> Content:
    return Content(*parse(text, html=False), html=text)
