"""Signing in, claiming the database for this bot, and telling Telegram how updates are to come."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import urlsplit

from telegram import Bot, Update
from telegram.error import (
    BadRequest,
    Conflict,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from db import owner
from db.database import Database
from db.errors import CannotOpen, Unavailable
from db.owner import Identity
from tgbot.botapi.retrying import retried
from tgbot.botapi.transport import ForeignReply, seconds_to_wait
from tgbot.runtime.process import CannotStart

T = TypeVar("T")

WANTED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
MAX_BUSY_ATTEMPTS = 11
MAX_NETWORK_ATTEMPTS = 3
MAX_WAIT_SECONDS = 60
CONFLICT_SECONDS = 1  # Telegram takes one setWebhook a second

_CHECK_THE_WAY = "check the network, any TELEGRAM_PROXY or HTTPS_PROXY, and TELEGRAM_API_URL"


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str
    secret: str = field(repr=False)

    async def set(self, bot: Bot) -> None:
        await bot.set_webhook(self.url, secret_token=self.secret, allowed_updates=WANTED_UPDATES)


async def sign_in(bot: Bot) -> None:
    await _insist(bot.initialize)


async def register_webhook(bot: Bot, webhook: Webhook) -> None:
    """Register at every start: Telegram does not tell which secret it has.

    Telegram closes the old webhook before it checks the new one, so a refusal puts the old back.
    """
    before = await _insist(bot.get_webhook_info)
    try:
        await _insist(
            lambda: webhook.set(bot),
            if_refused="WEBHOOK_URL must be a public https:// address on port 443, 80, 88 or 8443",
        )
    except CannotStart:
        with suppress(CannotStart):  # the first refusal is the one to tell
            if before.url and not (await _insist(bot.get_webhook_info)).url:
                await _insist(lambda: Webhook(before.url, webhook.secret).set(bot))
        raise


async def make_way_for_polling(bot: Bot, *, take_over: bool) -> None:
    """Refuse to take a deployed bot's updates away by accident."""
    webhook = await _insist(bot.get_webhook_info)
    if not webhook.url:
        return
    if not take_over:
        raise CannotStart(
            f"This bot has a webhook at {urlsplit(webhook.url).hostname}: set WEBHOOK_URL, "
            "or use `bluffburn run --take-over` to remove it and poll from here."
        )
    await _insist(bot.delete_webhook)


async def _insist(
    request: Callable[[], Awaitable[T]], if_refused: str = "check BOT_TOKEN and TELEGRAM_API_URL"
) -> T:
    """Sit out a passing failure, such as the 429 or 409 of replicas that start together."""

    def reach() -> Awaitable[T]:
        return retried(request, when=_is_unreachable, attempts=MAX_NETWORK_ATTEMPTS)

    try:
        return await retried(
            reach,
            when=_is_briefly_busy,
            attempts=MAX_BUSY_ATTEMPTS,
            pause=CONFLICT_SECONDS,
            max_pause=CONFLICT_SECONDS,
        )
    except (RetryAfter, Conflict) as busy:
        remedy = f"Telegram is busy: start again in {_wait_for(busy):.0f} s."
    except InvalidToken:
        remedy = "Telegram refused BOT_TOKEN: copy it again from @BotFather (/mybots, API Token)."
    except BadRequest as error:
        remedy = f"Telegram says {error.message[:200]!r}: {if_refused}."
    except ForeignReply as error:
        remedy = f"What answers is not the Bot API ({error.message}): {_CHECK_THE_WAY}."
    except NetworkError as error:
        remedy = f"Telegram cannot be reached ({error.message[:200]!r}): {_CHECK_THE_WAY}."
    except TelegramError as error:
        remedy = f"Telegram says {error.message[:200]!r}: {if_refused}."
    raise CannotStart(remedy)


def _is_unreachable(error: Exception) -> bool:
    return isinstance(error, NetworkError) and not isinstance(error, BadRequest)


def _is_briefly_busy(error: Exception) -> bool:
    return isinstance(error, RetryAfter | Conflict) and _wait_for(error) <= MAX_WAIT_SECONDS


def _wait_for(busy: RetryAfter | Conflict) -> float:
    return seconds_to_wait(busy) if isinstance(busy, RetryAfter) else CONFLICT_SECONDS


def identity(bot: Bot) -> Identity:
    return Identity(bot.id, bot.username)


async def claim(database: Database, bot: Bot) -> None:
    """Raise CannotOpen unless the database is this bot's, or was nobody's."""
    try:
        require_same(await database.run(lambda: owner.claim(identity(bot))), identity(bot))
    except Unavailable as error:
        raise CannotOpen(error.reason) from None


def require_same(found: Identity | None, bot: Identity) -> None:
    if found and found.telegram_id != bot.telegram_id:
        raise CannotOpen(
            f"This database belongs to @{found.username} ({found.telegram_id}), and BOT_TOKEN is "
            f"@{bot.username}'s ({bot.telegram_id}): set DATABASE_URL to a new one to start "
            "afresh, or keep the records with `bluffburn hand-over`."
        )
