"""How each chat stands with Telegram: what it has spent, and whether it is being held back."""

from dataclasses import dataclass

from db.rows import ChatRow
from tgbot.outbox.limits import MINUTE, Budget, GroupBudget, Overall
from tgbot.settings import Settings

FIRST_BACKOFF_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 30
HOPELESS_SECONDS = 600
"""A chat that fails this long, while others are served, no longer stops a turn's clock."""


@dataclass(slots=True)
class Standing:
    budget: Budget
    last_request: float = 0
    held_since: float | None = None
    held_until: float = 0
    backoffs: int = 0

    def hold(self, since: float, now: float, seconds: float | None) -> None:
        """Wait as long as Telegram asks; or, if it does not say, twice as long as last time."""
        if seconds is None:
            seconds = min(
                FIRST_BACKOFF_SECONDS * 2 ** min(self.backoffs, 10), LONGEST_BACKOFF_SECONDS
            )
            self.backoffs += 1
        self.held_since = self.held_since or since
        self.held_until = now + seconds

    def release(self) -> None:
        self.held_since, self.backoffs = None, 0


class Standings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._chats: dict[int, Standing] = {}
        self.overall = Overall(settings.sends_per_second)
        self.last_success = 0.0

    def of(self, chat: ChatRow) -> Standing:
        if chat.id not in self._chats:
            self._chats[chat.id] = Standing(self._budget(chat))
        return self._chats[chat.id]

    def known(self, chat_id: int) -> Standing | None:
        return self._chats.get(chat_id)

    def _budget(self, chat: ChatRow) -> Budget:
        if not chat.is_group:
            return Budget(self._settings.private_sends_per_minute)
        limit = self._settings.group_sends_per_minute
        return GroupBudget(limit) if limit else Budget(0)

    def held_back(self, chat_id: int, now: float) -> bool:
        """Whether Telegram, and no player, is why this chat's messages are late."""
        standing = self.known(chat_id)
        if standing is None or standing.held_since is None:
            return False
        others_served = self.last_success > standing.held_since
        return not (
            standing.backoffs and others_served and now - standing.held_since > HOPELESS_SECONDS
        )

    def forget_idle(self, now: float) -> None:
        self._chats = {
            chat_id: standing
            for chat_id, standing in self._chats.items()
            if max(standing.last_request, standing.held_until) > now - MINUTE
        }
