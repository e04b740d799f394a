"""Telling Telegram how updates are to come. Pending ones are never dropped."""

import asyncio
import random
from collections.abc import Awaitable, Callable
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

from tgbot.server.errors import CannotStart
from tgbot.transport import seconds_to_wait

T = TypeVar("T")

WANTED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)
FLOOD_RETRIES = 10
NETWORK_RETRIES = 2
LONGEST_WAIT_SECONDS = 60
CONFLICT_SECONDS = 1  # Telegram takes one setWebhook a second


async def sign_in(bot: Bot) -> None:
    await _insist(bot.initialize)


async def register_webhook(bot: Bot, url: str, secret: str) -> None:
    """Register at every start: Telegram does not tell which secret it has."""
    await _insist(
        lambda: bot.set_webhook(url, secret_token=secret, allowed_updates=WANTED_UPDATES),
        if_refused="WEBHOOK_URL must be a public https:// address on port 443, 80, 88 or 8443",
    )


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
    floods = failures = 0
    while True:
        try:
            return await request()
        except (RetryAfter, Conflict) as busy:
            floods += 1
            wait = seconds_to_wait(busy) if isinstance(busy, RetryAfter) else CONFLICT_SECONDS
            if floods > FLOOD_RETRIES or wait > LONGEST_WAIT_SECONDS:
                raise CannotStart(f"Telegram is busy: start again in {wait:.0f} s.") from None
            await asyncio.sleep(wait * random.uniform(1, 1.25))
        except InvalidToken:
            raise CannotStart(
                "Telegram refused BOT_TOKEN: copy it again from @BotFather (/mybots, API Token)."
            ) from None
        except BadRequest as error:
            raise CannotStart(f"Telegram says {error.message[:200]!r}: {if_refused}.") from None
        except NetworkError as error:
            failures += 1
            if failures > NETWORK_RETRIES:
                reason = error.message.partition(".")[0]  # the rest may be a proxy's whole page
                raise CannotStart(
                    f"Telegram cannot be reached ({reason}): "
                    "check the network, HTTPS_PROXY and TELEGRAM_API_URL."
                ) from None
            await asyncio.sleep(0.1 * failures)
        except (TelegramError, LookupError, TypeError, AttributeError):
            raise CannotStart(
                "What answers is not the Bot API: check HTTPS_PROXY and TELEGRAM_API_URL."
            ) from None
