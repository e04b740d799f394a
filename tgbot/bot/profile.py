"""The bot's command menus and description, in every language."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import structlog
from telegram import (
    Bot,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import RetryAfter, TelegramError

from tgbot.outbox.faults import Fault, fault_of
from tgbot.outbox.office import Office
from tgbot.screens.pages import ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS, menu
from tgbot.screens.words import ENGLISH, LANGUAGES, words_in
from tgbot.transport import seconds_to_wait

RETRY_SECONDS = 10

log = structlog.get_logger(__name__)


async def publish(office: Office) -> None:
    """Runs beside the games, which never wait for it."""
    for request in _requests(office.bot):
        while True:
            await asyncio.sleep(office.standings.overall.reserve(office.clock()))
            try:
                await request()
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
                continue
            except TelegramError as error:
                log.warning("a menu or description was not set", error=error)
                if fault_of(error) is Fault.PASSING:
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
            break


def _requests(bot: Bot) -> Iterator[Callable[[], Awaitable[bool]]]:
    for language in dict.fromkeys((ENGLISH, *LANGUAGES)):
        words = words_in(language)
        code = None if language == ENGLISH else language  # English also serves all the others
        for scope, commands, group in (
            (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS, False),
            (BotCommandScopeAllGroupChats(), GROUP_COMMANDS, True),
            (BotCommandScopeAllChatAdministrators(), GROUP_COMMANDS + ADMIN_COMMANDS, True),
        ):
            yield partial(bot.set_my_commands, menu(words, commands, group=group), scope, code)
        yield partial(bot.set_my_description, words.plain("description"), code)
        yield partial(bot.set_my_short_description, words.plain("short-description"), code)
