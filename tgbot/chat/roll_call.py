"""What only Telegram knows of a group: who its admins are, and who has left it.

No request may be made inside a transaction. So a question that has no answer yet raises
`MustAsk`; the transaction rolls back, the question is asked, and the update starts again. Most
updates ask nothing, and no answer outlives its update.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, ChatMember
from telegram.error import BadRequest, ChatMigrated, Forbidden

_REFUSALS = (BadRequest, ChatMigrated, Forbidden)


def is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


class MustAsk(Exception):
    def __init__(self, ask: Callable[[], Awaitable[None]]) -> None:
        self.ask = ask


class RollCall:
    def __init__(self, bot: Bot, chat_id: int) -> None:
        self._bot = bot
        self._chat_id = chat_id
        self._admins: dict[int, ChatMember] | None = None
        self._members: dict[int, ChatMember | None] = {}

    def is_admin(self, user_id: int) -> bool:
        # The list is promised to any member; one person's status only to a bot that is an admin.
        if admins := self._listed_admins():
            return user_id in admins
        member = self._member(user_id)
        return member is not None and member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)

    def posts_anonymously(self, user_id: int) -> bool:
        return bool(getattr(self._listed_admins().get(user_id), "is_anonymous", False))

    def has_left(self, user_id: int) -> bool:
        member = self._member(user_id)
        return member is not None and not is_present(member)

    def _listed_admins(self) -> dict[int, ChatMember]:
        if self._admins is None:
            raise MustAsk(self._ask_admins)
        return self._admins

    def _member(self, user_id: int) -> ChatMember | None:
        if user_id not in self._members:
            raise MustAsk(partial(self._ask_member, user_id))
        return self._members[user_id]

    async def _ask_admins(self) -> None:
        try:
            admins = await self._bot.get_chat_administrators(self._chat_id)
        except _REFUSALS:
            admins = ()
        self._admins = {admin.user.id: admin for admin in admins}

    async def _ask_member(self, user_id: int) -> None:
        try:
            self._members[user_id] = await self._bot.get_chat_member(self._chat_id, user_id)
        except _REFUSALS:
            self._members[user_id] = None
