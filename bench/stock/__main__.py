"""Serve the baseline, from the bot's own settings. With --tuned, as fast as PTB can be made."""

import asyncio
import sys

import uvloop
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

from bench.stock.club import Club
from tgbot.settings import load_settings
from tgbot.transport import Transport

settings = load_settings()
builder = Application.builder().token(settings.bot_token.get_secret_value())
builder.base_url(f"{settings.telegram_api_url}/bot")
if "--tuned" in sys.argv:
    asyncio.set_event_loop(uvloop.new_event_loop())
    builder.concurrent_updates(True).request(Transport(settings.telegram_api_url))

application = builder.build()
club = Club(application.bot, settings.turn_seconds)
application.add_handler(CommandHandler("newgame", club.new_game))
application.add_handler(CallbackQueryHandler(club.tap))
application.run_webhook(
    port=settings.port,
    url_path="hook",
    webhook_url=settings.webhook_url,
    secret_token=settings.webhook_secret.get_secret_value(),
)
