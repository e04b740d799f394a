"""Keeping the bot's username up to date. No update announces that its owner has changed it."""

from contextlib import suppress

from telegram import Bot, Message
from telegram.error import TelegramError

from tgbot.timing import Clock

ASK_AGAIN_SECONDS = 60
MAX_SECONDS_TO_ASK = 2


class BotName:
    """Asks Telegram on meeting a name that may be the bot's, which renews `Bot.username`."""

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._asked: set[str] = set()
        self._asked_until = 0.0

    async def seen_on(self, message: Message) -> None:
        """Learn from one of the bot's own messages: even an old one bears its present name."""
        sender = message.from_user
        if sender and sender.id == self._bot.id and sender.username:
            await self.check(sender.username)

    async def check(self, name: str) -> None:
        """Find out whether this is the bot's name now. Another bot's costs a request a minute."""
        if self._clock() >= self._asked_until:
            self._asked, self._asked_until = set(), self._clock() + ASK_AGAIN_SECONDS
        if (name := name.lower()) == self._bot.username.lower() or name in self._asked:
            return
        with suppress(TelegramError):
            me = await self._bot.get_me(read_timeout=MAX_SECONDS_TO_ASK)
            if name != (me.username or "").lower():
                self._asked.add(name)
