"""A router holds a feature's commands, buttons, links and other handlers."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from telegram import Update
from telegram.ext import BaseHandler, CallbackQueryHandler

from tgbot.chat.buttons import Button
from tgbot.chat.commands import Where
from tgbot.chat.context import Context
from tgbot.chat.response import Answer, Reply

B = TypeVar("B", bound=Button)

Handler = BaseHandler[Update, Any, Any]
"""One of python-telegram-bot's. Its callback is given the update and our `Context`."""
OnCommand = Callable[[Context], Awaitable[Reply]]
OnTap = Callable[[Context, B], Awaitable[Answer]]
OnLink = Callable[[Context, re.Match[str]], Awaitable[Reply]]


class CommandRoute(NamedTuple):
    run: OnCommand
    menu: int | None
    admins: bool
    takes_words: bool


class Router:
    def __init__(self, *parts: "Router") -> None:
        """Make an empty router, or join several."""
        self.handlers: list[Handler] = []
        self.buttons: dict[str, type[Button]] = {}
        self._taps: dict[str, Handler] = {}
        self.commands: dict[tuple[Where, str], CommandRoute] = {}
        self.links: list[tuple[re.Pattern[str], OnLink]] = []
        for part in parts:
            assert self.buttons.keys().isdisjoint(part.buttons), "a verb is taken"
            assert self.commands.keys().isdisjoint(part.commands), "a command is taken"
            self.handlers += part.handlers
            self.buttons |= part.buttons
            self._taps |= part._taps
            self.commands |= part.commands
            self.links += part.links

    def command(
        self,
        name: str,
        where: Where,
        *,
        menu: int | None = None,
        admins: bool = False,
        takes_words: bool = False,
    ) -> Callable[[OnCommand], OnCommand]:
        """Declare a command. Menus and /help list it by its `menu` number, if it has one.

        With `admins`, a group's other members do not see it in their menu. Without
        `takes_words`, whoever writes any after it is told that they were not used.
        """

        def register(run: OnCommand) -> OnCommand:
            for place in where:
                self.commands[place, name] = CommandRoute(run, menu, admins, takes_words)
            return run

        return register

    def button(self, kind: type[B]) -> Callable[[OnTap[B]], OnTap[B]]:
        """Declare what a tap on this kind of button does."""

        def register(run: OnTap[B]) -> OnTap[B]:
            async def tap(update: Update, ctx: Any) -> Answer:
                assert update.callback_query and update.callback_query.data
                return await run(ctx, kind.unpack(update.callback_query.data))

            self.buttons[kind.verb] = kind
            self._taps[kind.verb] = CallbackQueryHandler(tap, pattern=kind.pattern)
            return run

        return register

    def link(self, pattern: str) -> Callable[[OnLink], OnLink]:
        """Declare what a private /start does whose payload matches this pattern."""

        def register(run: OnLink) -> OnLink:
            self.links.append((re.compile(pattern), run))
            return run

        return register

    def handler_for(self, update: Update) -> Handler | None:
        """Return the handler that takes a tap, or news of a chat."""
        if query := update.callback_query:
            handler = self._taps.get(_verb(query.data or ""))
            return handler if handler and handler.check_update(update) else None
        return next((handler for handler in self.handlers if handler.check_update(update)), None)

    def button_in(self, update: Update) -> Button | None:
        """Return the button that was tapped, if the update is a tap on one that we know."""
        data = (update.callback_query and update.callback_query.data) or ""
        kind = self.buttons.get(_verb(data))
        return kind.unpack(data) if kind and kind.pattern.match(data) else None

    def menu(self, where: Where, *, admins: bool = True) -> list[str]:
        """Return the commands that a chat's menu lists, in order."""
        listed = {
            name: route.menu
            for (place, name), route in self.commands.items()
            if place is where and route.menu is not None and (admins or not route.admins)
        }
        return sorted(listed, key=listed.__getitem__)


def _verb(data: str) -> str:
    return f"{data}::".split(":")[1]
