"""The bot's account: its name, command menus and descriptions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.sandbox.telegram.wire import Json

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.person import Person

Scope = tuple[str, int | None, int | None]
"""A menu's type, chat and user."""


class Bot:
    def __init__(self, token: str, username: str) -> None:
        self.id = int(token.partition(":")[0])
        self.username = username
        self.can_join_groups = True
        self.main_app: str | None = None
        """The Mini App's address as given to BotFather, which `?startapp=` links open."""
        self.menu_buttons: dict[int | None, Button | None] = {}
        """By private chat, or None for all the others. No button means the list of commands."""
        self.commands: dict[tuple[Scope, str], list[Json]] = {}
        """By scope and language; the empty language serves everyone else."""
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    @property
    def user(self) -> Json:
        return {
            "id": self.id,
            "is_bot": True,
            "first_name": "Bluff & Burn",
            "username": self.username,
        }

    def menu(self, person: Person, chat: Chat) -> dict[str, str]:
        """The commands that this person's app offers here: the narrowest list that is set."""
        scopes: list[Scope] = [("chat", chat.id, None), ("all_private_chats", None, None)]
        if isinstance(chat, Group):
            scopes = [
                ("chat_member", chat.id, person.id),
                ("chat_administrators", chat.id, None),
                ("chat", chat.id, None),
                ("all_chat_administrators", None, None),
                ("all_group_chats", None, None),
            ]
            if not chat.is_admin(person.id):
                scopes = [scope for scope in scopes if "administrators" not in scope[0]]
        for scope in [*scopes, ("default", None, None)]:
            for language in ((person.language or "")[:2], ""):
                if commands := self.commands.get((scope, language)):
                    return {entry["command"]: entry["description"] for entry in commands}
        return {}

    def menu_button(self, chat_id: int | None) -> Button | None:
        """Return the button that opens a Mini App from this private chat's menu, if any."""
        return self.menu_buttons.get(chat_id, self.menu_buttons.get(None))

    def status_change(self, chat: Chat, by: Json, before: Json) -> Json:
        """The update that tells the bot of its own new standing in a chat."""
        change = {"old_chat_member": before, "new_chat_member": chat.member(self.id)}
        when = int(chat.tg.clock())
        return {"my_chat_member": {"chat": chat.wire(), "from": by, "date": when, **change}}
