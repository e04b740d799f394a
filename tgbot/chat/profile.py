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
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import TelegramError

from tgbot.botapi.retrying import retried
from tgbot.chat.commands import Where
from tgbot.chat.pages import menu
from tgbot.chat.router import Router
from tgbot.outbox.faults import Fault, fault_of
from tgbot.words.catalogue import ENGLISH, LANGUAGES, words_in

RETRY_SECONDS = 10
_NOT_SET = "a menu or description was not set"

log = structlog.get_logger(__name__)


async def publish_profile(bot: Bot, router: Router, pause: float, app_url: str | None) -> None:
    """Set them all, `pause` seconds apart. They go to no chat, so no game waits for them."""
    for request in _requests(bot, router, app_url):
        try:
            await retried(request, when=_may_pass, pause=RETRY_SECONDS, warning=_NOT_SET)
        except TelegramError as error:
            log.warning(_NOT_SET, error=error)
        await asyncio.sleep(pause)


def _may_pass(error: Exception) -> bool:
    return isinstance(error, TelegramError) and fault_of(error) in (Fault.FLOOD, Fault.PASSING)


def _requests(
    bot: Bot, router: Router, app_url: str | None
) -> Iterator[Callable[[], Awaitable[bool]]]:
    if app_url:  # Telegram keeps one label for all languages
        button = MenuButtonWebApp(words_in(ENGLISH).plain("button-live"), WebAppInfo(app_url))
        yield partial(bot.set_chat_menu_button, menu_button=button)
    for language in dict.fromkeys((ENGLISH, *LANGUAGES)):
        words = words_in(language)
        code = None if language == ENGLISH else language  # English also serves all the others
        for scope, where, admins in (
            (BotCommandScopeAllPrivateChats(), Where.PRIVATE, True),
            (BotCommandScopeAllGroupChats(), Where.GROUP, False),
            (BotCommandScopeAllChatAdministrators(), Where.GROUP, True),
        ):
            commands = menu(words, router.menu(where, admins=admins), group=where is Where.GROUP)
            yield partial(bot.set_my_commands, commands, scope, code)
        yield partial(bot.set_my_description, words.plain("description"), code)
        yield partial(bot.set_my_short_description, words.plain("short-description"), code)
