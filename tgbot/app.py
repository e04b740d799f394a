"""The parts of the bot, wired together."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

import structlog
from telegram import Bot

from db import owner
from db.database import Database, open_database
from tgbot import VERSION
from tgbot.botapi.transport import make_bot
from tgbot.chat.announce import announce
from tgbot.chat.dispatcher import Dispatcher
from tgbot.chat.routes import ROUTER
from tgbot.leader.leader import Leader
from tgbot.live.routes import Routes
from tgbot.runtime.timing import Clock, forward_only
from tgbot.server.hearing import Hearing
from tgbot.server.intake import Intake
from tgbot.server.listener import health_routes, listening, metrics_routes
from tgbot.server.polling import polling
from tgbot.server.registration import (
    Webhook,
    claim,
    make_way_for_polling,
    register_webhook,
    sign_in,
)
from tgbot.server.webhook import webhook_route
from tgbot.settings import Settings
from tgbot.tables.config import Config, LiveTable
from tgbot.tables.throttle import Throttle

LAST_SENDS_SECONDS = 12

log = structlog.get_logger(__name__)


@dataclass(frozen=True, repr=False)  # a Bot's repr holds its token
class App:
    port: int
    metrics_port: int | None
    database: Database
    bot: Bot
    hearing: Hearing
    leader: Leader
    sending: asyncio.Task[None]

    async def wait(self) -> None:
        """Return when the sender stops, or raise its fault: a bot that cannot send must exit."""
        await asyncio.shield(self.sending)


def make_config(
    settings: Settings, clock: Clock = time.time, monotonic: Clock = time.monotonic
) -> Config:
    secret = settings.bot_token.get_secret_value().encode()
    return Config(
        clock,
        settings.turn_seconds,
        settings.computer_pause_seconds,
        settings.sends_per_second,
        settings.allowed_chats,
        Throttle(settings.updates_per_user_per_minute, monotonic),
        announce,
        LiveTable(settings.app_url, secret) if settings.app_url else None,
    )


@asynccontextmanager
async def running(
    settings: Settings, *, take_over: bool = False, clock: Clock = time.time
) -> AsyncIterator[App]:
    """The bot, up and registered; or CannotOpen, or CannotStart.

    Leaving stops taking updates, finishes what is in flight, and leaves the webhook registered.
    A `clock` other than the real one also paces the bot, so that a test can skip ahead.
    """
    monotonic = time.monotonic if clock is time.time else forward_only(clock)
    config = make_config(settings, clock, monotonic)
    async with AsyncExitStack() as stack:
        opening = open_database(settings.database_url, connections=settings.database_connections)
        database = await stack.enter_async_context(opening)
        bot = make_bot(settings)
        stack.push_async_callback(bot.shutdown)
        await sign_in(bot)
        await claim(database, bot)

        # The sender starts last, once nothing can refuse the start, and stops after the intake.
        sender_stack = await stack.enter_async_context(AsyncExitStack())
        metrics_port = None
        if settings.metrics_port is not None:
            metrics = listening(
                metrics_routes(), settings.host, settings.metrics_port, setting="METRICS_PORT"
            )
            metrics_port = await stack.enter_async_context(metrics)
        dispatcher = Dispatcher(database, bot, ROUTER, config, settings.double_tap_ms)
        hearing = Hearing(database, bot, clock)
        intake = Intake(hearing.noting(dispatcher.receive), bot)
        live = config.live
        page = (
            Routes(database, bot, config, live, settings.double_tap_ms, monotonic) if live else None
        )
        taking = _taking(settings, database, bot, intake, hearing, take_over, page)
        port = await stack.enter_async_context(taking)
        if live and page:
            live.url = _on_port(live.url, port)
            stack.callback(page.polls.stop)
        leader = Leader(database, bot, ROUTER, config, settings, monotonic, hearing=hearing)
        sending = await sender_stack.enter_async_context(_sending(leader))

        by = "webhook" if settings.webhook_url else "polling"
        log.info(
            "started", version=VERSION, bot=f"https://t.me/{bot.username}", updates_by=by, port=port
        )
        yield App(port, metrics_port, database, bot, hearing, leader, sending)


@asynccontextmanager
async def _taking(
    settings: Settings,
    database: Database,
    bot: Bot,
    intake: Intake,
    hearing: Hearing,
    take_over: bool,
    page: Routes | None,
) -> AsyncIterator[int]:
    url, secret = settings.webhook_url, settings.webhook_secret.get_secret_value()
    routes = ([webhook_route(url, secret, intake)] if url else []) + health_routes(database)
    routes += page.all() if page else []
    async with listening(routes, settings.host, settings.port) as port:
        if url:
            url = _on_port(url, port)
            hearing.webhook = Webhook(url, secret)
            await database.run(partial(owner.note_webhook, url))
            await register_webhook(bot, hearing.webhook)
            yield port
        else:
            await make_way_for_polling(bot, take_over=take_over)
            async with polling(bot, intake, hearing.polled):
                yield port


def _on_port(url: str, port: int) -> str:
    """Return an address in which port 0 is replaced by the one that PORT=0 was given."""
    return url.replace(":0", f":{port}", 1) if urlsplit(url).port == 0 else url


@asynccontextmanager
async def _sending(leader: Leader) -> AsyncIterator[asyncio.Task[None]]:
    sending = asyncio.create_task(leader.run())
    try:
        yield sending
    finally:
        leader.stop()
        try:
            await asyncio.wait([sending], timeout=LAST_SENDS_SECONDS)
        finally:
            sending.cancel()
            await asyncio.wait([sending])
    if not sending.cancelled():
        sending.result()
