"""What only Telegram knows of a group: who its admins are, and who has left it.

No request may be made inside a transaction. So a question that has no answer yet raises
`MustAsk`; the transaction rolls back, the question is asked, and the update starts again. Most
updates ask nothing, and no answer outlives its update. If Telegram fails to answer, the person
is asked to try again: putting the update off would hold up every chat that polls behind it.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, ChatMember
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from tgbot.game.refusals import Refusal, Refused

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
        self._unanswered = False

    def is_admin(self, user_id: int) -> bool:
        return self._admin(user_id) is not None

    def posts_anonymously(self, user_id: int) -> bool:
        return _is_anonymous(self._admin(user_id))

    def has_left(self, user_id: int) -> bool:
        member = self._member(user_id)
        return member is not None and not is_present(member)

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
