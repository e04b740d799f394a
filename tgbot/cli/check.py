"""`bluffburn check`: what is in order, and the remedy for what is not. It changes nothing."""

import re
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit

import aiohttp
from telegram import Bot, WebhookInfo
from telegram.error import RetryAfter, TelegramError

from db import deadlines, owner, updates
from db.database import Database, open_database
from db.engines.postgres_url import looks_pooled
from db.errors import CannotOpen, Unavailable
from db.owner import Identity
from db.schema import pending_migrations
from tgbot.botapi.transport import authorities, make_bot
from tgbot.runtime.process import CannotStart
from tgbot.server.hearing import SKEW_SECONDS
from tgbot.server.registration import identity, require_same, sign_in
from tgbot.settings import Settings

FRESH_ERROR_SECONDS = 300
"""Telegram reports its last error long after deliveries have recovered."""
OLD_ERROR_SECONDS = 24 * 3600
"""Past this, the updates that followed an error may have been pruned."""
STALE_BEAT_SECONDS = 30
PAGE_SECONDS = 10
LOOKS_POOLED = "DATABASE_URL looks pooled: unless that is in session mode, use the direct URL."

# By what Telegram's last error says. The first that fits is given.
_DELIVERY_REMEDIES = {
    r"webhook: (30\d|40[45])": "WEBHOOK_URL's path must reach the bot whole: see that the proxy "
    "passes it on, and neither strips a prefix nor redirects.",
    r"webhook: 40[13]": "See that the proxy asks for no login, and that every replica has the "
    "same WEBHOOK_SECRET.",
    r"webhook: 5\d\d": "See that the bot runs, that /readyz is ok, and the proxy's port.",
    r"SSL|certificate": "WEBHOOK_URL's host needs a valid certificate, with its whole chain.",
    r"resolve|IPv6": "WEBHOOK_URL's host needs an A record: Telegram calls over IPv4 alone.",
    r"": "See that the bot runs, and that WEBHOOK_URL reaches it.",
}


class Grade(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"
    SKIP = "skip"


@dataclass(frozen=True, slots=True)
class Finding:
    grade: Grade
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.grade:<5}{self.subject:<11}{self.text}"


async def findings(settings: Settings) -> list[Finding]:
    """No finding holds the token, a password or the webhook's path."""
    bot = make_bot(settings)
    try:
        found, webhook = await _of_telegram(bot, settings)
        signed_in = identity(bot) if found[0].grade is Grade.OK else None
    finally:
        await bot.shutdown()
    found += [f async for f in _of_database(settings.database_url, signed_in, webhook)]
    if settings.app_url:
        found.append(await _live_table(settings.app_url))
        found.append(_main_app(bot if signed_in else None))
    return found


async def _live_table(url: str) -> Finding:
    """Fetch the page as a phone would, and make a request of its own, which must be refused."""
    try:
        async with (
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(ssl=authorities()),
                timeout=aiohttp.ClientTimeout(PAGE_SECONDS),
            ) as http,
            http.get(url, allow_redirects=False) as page,
            http.post(f"{url.rstrip('/')}/api/poll", json={}, allow_redirects=False) as poll,
        ):
            is_ours = page.status == 200 and b"data-api=" in await page.read()
    except aiohttp.ClientSSLError:
        text = "APP_URL's host needs a valid certificate, with its whole chain."
    except (aiohttp.ClientError, TimeoutError):
        text = "APP_URL does not answer from here: see that the bot runs, and the proxy's port."
    else:
        if not is_ours:
            text = (
                f"APP_URL answers {page.status}, without the page: see that the bot runs with "
                "this APP_URL, and that the proxy neither strips its path nor redirects."
            )
        elif poll.status != 401:
            text = "The page's requests do not reach the bot: pass on every path under APP_URL's."
        elif "X-Frame-Options" in page.headers:
            text = "Telegram on the web cannot show it: stop the proxy adding X-Frame-Options."
        else:
            return Finding(Grade.OK, "live table", "APP_URL serves it.")
    return Finding(Grade.FAIL, "live table", text)


def _main_app(bot: Bot | None) -> Finding:
    if bot is None:
        return Finding(Grade.SKIP, "mini app", "Needs the token.")
    if bot.bot.has_main_web_app:
        return Finding(Grade.OK, "mini app", "It is set in @BotFather, where it must be APP_URL.")
    text = (
        "Groups reach the live table only by way of the private chat. In @BotFather, choose "
        "Bot Settings, Configure Mini App, and give it APP_URL. Then restart the bot."
    )
    return Finding(Grade.WARN, "mini app", text)


async def _of_database(
    url: str, bot: Identity | None, webhook: WebhookInfo | None
) -> AsyncIterator[Finding]:
    try:
        async with open_database(url, migrate=False) as database:
            pending = await database.run(pending_migrations)
            await database.try_writing()
            if bot and not pending:
                require_same(await database.run(owner.get), bot)
            hearing = None if pending else await _hearing(database, webhook)
    except (CannotOpen, Unavailable) as error:
        yield Finding(Grade.FAIL, "database", str(error))
        yield Finding(Grade.SKIP, "migrations", "Needs the database.")
    else:
        yield Finding(Grade.OK, "database", "It answers, and takes writes.")
        if hearing is None:
            text = f"Not applied: {', '.join(pending)}. `bluffburn run` applies them as it starts."
            yield Finding(Grade.FAIL, "migrations", text)
        else:
            yield Finding(Grade.OK, "migrations", "All applied.")
            yield hearing
    if looks_pooled(url):
        yield Finding(Grade.WARN, "pooling", LOOKS_POOLED)


async def _hearing(database: Database, webhook: WebhookInfo | None) -> Finding:
    """Judge by what the bot has stored. Its heartbeat stops while it cannot hear."""
    now, beat = time.time(), await database.run(deadlines.last_beat)
    if webhook and webhook.last_error_date:
        failed_at, taken = webhook.last_error_date.timestamp(), await database.run(updates.latest)
        if now - failed_at < OLD_ERROR_SECONDS and not (
            taken and taken.at > failed_at - SKEW_SECONDS
        ):
            text = f"No update has arrived since the last error. {_remedy(webhook)}"
            return Finding(Grade.FAIL, "hearing", f"{text} Send it /start, and check again.")
    if beat is not None and now - beat > STALE_BEAT_SECONDS:
        text = (
            f"No clock has run for {now - beat:.0f} s. The bot is stopped, or cannot hear, as when "
            "another program polls with its token: its log says which."
        )
        return Finding(Grade.FAIL, "hearing", text)
    return Finding(Grade.OK, "hearing", "No sign that taps are lost.")


async def _of_telegram(bot: Bot, settings: Settings) -> tuple[list[Finding], WebhookInfo | None]:
    try:
        await sign_in(bot)
    except CannotStart as error:
        rest = [
            Finding(Grade.SKIP, s, "Needs the token.") for s in ("groups", "webhook", "delivery")
        ]
        return [Finding(Grade.FAIL, "token", str(error)), *rest], None
    found = [Finding(Grade.OK, "token", f"This is @{bot.username}."), _groups(bot)]
    try:
        webhook = await bot.get_webhook_info()
    except TelegramError as error:
        text = f"Telegram did not tell ({type(error).__name__}): check again in a moment."
        found.append(Finding(Grade.FAIL, "webhook", text))
        return [*found, Finding(Grade.SKIP, "delivery", "Needs the webhook.")], None
    found.append(_registration(webhook.url or None, settings.webhook_url))
    return [*found, await _cut_off(bot) or _delivery(webhook)], webhook


def _groups(bot: Bot) -> Finding:
    if bot.can_join_groups:
        return Finding(Grade.OK, "groups", "It may be added to groups.")
    text = "It cannot be added to groups: send /setjoingroups to @BotFather."
    return Finding(Grade.FAIL, "groups", text)


async def _cut_off(bot: Bot) -> Finding | None:
    """Make a request that the Bot API server cannot answer from memory."""
    try:
        with suppress(RetryAfter):
            await bot.get_my_commands()
    except TelegramError as error:
        text = (
            f"The Bot API server cannot reach Telegram ({type(error).__name__}): check again soon."
        )
        return Finding(Grade.FAIL, "delivery", text)
    return None


def _registration(registered: str | None, wanted: str | None) -> Finding:
    host = urlsplit(registered or "").hostname
    if registered == wanted:
        text = f"Registered at {host}." if wanted else "None, as polling needs."
        return Finding(Grade.OK, "webhook", text)
    if not registered:
        text = "None is registered: `bluffburn run` registers WEBHOOK_URL as it starts."
    elif wanted:
        text = f"The one at {host} is not WEBHOOK_URL: stop any other copy, and restart the bot."
    else:
        text = f"One is at {host}: set WEBHOOK_URL, or poll with `bluffburn run --take-over`."
    return Finding(Grade.FAIL, "webhook", text)


def _delivery(webhook: WebhookInfo) -> Finding:
    text = f"Updates waiting: {webhook.pending_update_count}."
    if webhook.last_error_date is None:
        return Finding(Grade.OK, "delivery", f"{text} No error.")
    ago = max(0, time.time() - webhook.last_error_date.timestamp())
    text += f" Last error, {ago // 60:.0f} min ago: {webhook.last_error_message!r}."
    if ago > FRESH_ERROR_SECONDS:
        return Finding(Grade.OK, "delivery", text)
    grade = Grade.FAIL if webhook.pending_update_count else Grade.WARN
    return Finding(grade, "delivery", f"{text} {_remedy(webhook)}")


def _remedy(webhook: WebhookInfo) -> str:
    said = webhook.last_error_message or ""
    return next(text for words, text in _DELIVERY_REMEDIES.items() if re.search(words, said))
