"""Keeping the bot's username up to date. No update announces that its owner has changed it."""

from contextlib import suppress

from telegram import Bot, Message
from telegram.error import TelegramError

from tgbot.runtime.timing import Clock

ASK_AGAIN_SECONDS = 60
MAX_ASKS = 3
"""For commands, in `ASK_AGAIN_SECONDS`. Each ask renews the name, whichever name prompted it."""
MAX_SECONDS_TO_ASK = 2


class BotName:
    """Asks Telegram on meeting a name that may be the bot's, which renews `Bot.username`."""

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._others: set[str] = set()
        self._asks, self._counted_until = 0, 0.0

    async def seen_on(self, message: Message) -> None:
        """Learn from one of the bot's own messages: even an old one bears its present name."""
        sender = message.from_user
        if sender and sender.id == self._bot.id and sender.username:
            await self.check(sender.username)

    async def check(self, name: str) -> None:
        """Learn from a name that Telegram itself has given the bot."""
        if self._is_new(name):
            await self._ask(name)

    async def addressed_as(self, name: str) -> None:
        """Learn from the name in a command. Anyone can type one, so the asking is rationed."""
        if self._is_new(name) and self._asks < MAX_ASKS:
            self._asks += 1
            await self._ask(name)

    def _is_new(self, name: str) -> bool:
        if self._clock() >= self._counted_until:
            self._others, self._asks = set(), 0
            self._counted_until = self._clock() + ASK_AGAIN_SECONDS
        return name.lower() not in (self._bot.username.lower(), *self._others)

    async def _ask(self, name: str) -> None:
        with suppress(TelegramError):
            me = await self._bot.get_me(read_timeout=MAX_SECONDS_TO_ASK)
            if name.lower() != (me.username or "").lower():
                self._others.add(name.lower())
