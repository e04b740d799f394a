"""What only Telegram knows of a group: who its admins are, who has left it, and who may write.

No request may be made inside a transaction. So a question that has no answer yet raises
`MustAsk`; the transaction rolls back, the question is asked, and the update starts again. Most
updates ask nothing, and no answer outlives its update. If Telegram fails to answer, the person
is asked to try again, or is let in if the question was whether they may write: putting the update
off would hold up every chat that polls behind it.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, Chat, ChatMember
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from tgbot.game.refusals import Refusal, Refused

MAX_SECONDS_TO_ADMIT = 2
"""How long each look-up may keep someone waiting for a seat."""

_ADMINS = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


def is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


def _is_anonymous(member: ChatMember | None) -> bool:
    return bool(getattr(member, "is_anonymous", False))


class MustAsk(Exception):
    def __init__(self, ask: Callable[[], Awaitable[None]]) -> None:
        self.ask = ask


class Members:
    def __init__(self, bot: Bot, chat_id: int) -> None:
        self._bot = bot
        self._chat_id = chat_id
        self._admins: dict[int, ChatMember] | None = None
        self._members: dict[int, ChatMember | None] = {}
        self._writers: dict[int, bool] = {}
        self._unanswered = False

    def is_admin(self, user_id: int) -> bool:
        return self._admin(user_id) is not None

    def posts_anonymously(self, user_id: int) -> bool:
        return _is_anonymous(self._admin(user_id))

    def has_left(self, user_id: int) -> bool:
        member = self._member(user_id)
        return member is not None and not is_present(member)

    def may_write(self, user_id: int) -> bool:
        """True unless Telegram says otherwise."""
        if user_id not in self._writers:
            raise MustAsk(partial(self._ask_writer, user_id))
        return self._writers[user_id]

    def _admin(self, user_id: int) -> ChatMember | None:
        # The list comes first: one person's status is promised only to a bot that is an admin.
        # But a list with no anonymous admin in it may be one that hides them.
        admins = self._listed_admins()
        if user_id in admins or any(map(_is_anonymous, admins.values())):
            return admins.get(user_id)
        member = self._member(user_id)
        return member if member and member.status in _ADMINS else None

    def _listed_admins(self) -> dict[int, ChatMember]:
        if self._admins is None:
            raise MustAsk(self._ask_admins)
        return self._admins

    def _member(self, user_id: int) -> ChatMember | None:
        if self._unanswered:
            raise Refused(Refusal.UNCHECKED)
        if user_id not in self._members:
            raise MustAsk(partial(self._ask_member, user_id))
        return self._members[user_id]

    async def _ask_admins(self) -> None:
        try:
            admins = await self._bot.get_chat_administrators(self._chat_id)
        except TelegramError:
            admins = ()
        self._admins = {admin.user.id: admin for admin in admins}

    async def _ask_member(self, user_id: int) -> None:
        try:
            self._members[user_id] = await self._bot.get_chat_member(self._chat_id, user_id)
        except (BadRequest, ChatMigrated, Forbidden):
            self._members[user_id] = None
        except TelegramError:
            self._unanswered = True

    async def _ask_writer(self, user_id: int) -> None:
        try:
            self._writers[user_id] = await self._writes(user_id)
        except TelegramError:
            self._writers[user_id] = True

    async def _writes(self, user_id: int) -> bool:
        patience = MAX_SECONDS_TO_ADMIT
        member = await self._bot.get_chat_member(self._chat_id, user_id, read_timeout=patience)
        if member.status in _ADMINS:
            return True
        if member.status == ChatMember.BANNED or not getattr(member, "can_send_messages", True):
            return False
        # A member's status leaves out what the group forbids to everyone.
        chat = await self._bot.get_chat(self._chat_id, read_timeout=patience)
        if chat.permissions and chat.permissions.can_send_messages is False:
            return False
        outsiders_comment = chat.type == Chat.SUPERGROUP and not chat.join_to_send_messages
        return is_present(member) or outsiders_comment
