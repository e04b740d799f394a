"""Who the bot is, and its menus and descriptions."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.bot import Scope
from tgbot.sandbox.telegram.keyboard import Button, read_app_url
from tgbot.sandbox.telegram.methods.chats import reach
from tgbot.sandbox.telegram.wire import Json, bad_request, units

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


def get_me(tg: StandIn, params: Json) -> Json:
    return tg.bot.user | {
        "can_join_groups": tg.bot.can_join_groups,
        "can_read_all_group_messages": not tg.privacy,
        "supports_inline_queries": False,
        "has_main_web_app": bool(tg.bot.main_app),
    }


def set_my_commands(tg: StandIn, params: Json) -> bool:
    commands = params.get("commands", [])
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        name = entry.get("command") if isinstance(entry, dict) else None
        if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]{1,32}", name):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= units(str(entry.get("description", "")).strip()) <= MAX_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    tg.bot.commands[_scope(tg, params), _language(params)] = commands
    return True


def get_my_commands(tg: StandIn, params: Json) -> list[Json]:
    return tg.bot.commands.get((_scope(tg, params), _language(params)), [])


def delete_my_commands(tg: StandIn, params: Json) -> bool:
    tg.bot.commands.pop((_scope(tg, params), _language(params)), None)
    return True


def set_chat_menu_button(tg: StandIn, params: Json) -> bool:
    chat_id, button = _menu_chat(tg, params), params.get("menu_button", {"type": "default"})
    match button.get("type"):
        case "default":
            tg.bot.menu_buttons.pop(chat_id, None)
        case "commands":
            tg.bot.menu_buttons[chat_id] = None
        case "web_app":
            if not button.get("text"):
                raise bad_request("menu button text must be non-empty")
            url = read_app_url(button.get("web_app"), "menu button")
            tg.bot.menu_buttons[chat_id] = Button(button["text"], web_app=url)
        case _:
            raise bad_request("can't parse menu button: MenuButton has unsupported type")
    return True


def get_chat_menu_button(tg: StandIn, params: Json) -> Json:
    if button := tg.bot.menu_button(_menu_chat(tg, params)):
        return {"type": "web_app", **button.wire()}
    return {"type": "commands"}


def set_my_description(tg: StandIn, params: Json) -> bool:
    text = str(params.get("description", ""))
    if units(text) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    tg.bot.descriptions[_language(params)] = text
    return True


def get_my_description(tg: StandIn, params: Json) -> Json:
    return {"description": tg.bot.descriptions.get(_language(params), "")}


def set_my_short_description(tg: StandIn, params: Json) -> bool:
    text = str(params.get("short_description", ""))
    if units(text) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    tg.bot.short_descriptions[_language(params)] = text
    return True


def get_my_short_description(tg: StandIn, params: Json) -> Json:
    return {"short_description": tg.bot.short_descriptions.get(_language(params), "")}


def _menu_chat(tg: StandIn, params: Json) -> int | None:
    """Return the private chat that is named, if one is. Groups have no menu button."""
    if "chat_id" not in params:
        return None
    if params["chat_id"] <= 0:
        raise bad_request("invalid chat_id specified")
    return reach(tg, params).id


def _scope(tg: StandIn, params: Json) -> Scope:
    scope = params.get("scope", {"type": "default"})
    kind = scope.get("type")
    if kind in WIDE_SCOPES:
        return kind, None, None
    if kind in CHAT_SCOPES:
        return kind, reach(tg, scope).id, scope.get("user_id")
    raise bad_request("can't parse BotCommandScope: Unsupported type specified")


def _language(params: Json) -> str:
    language = str(params.get("language_code", ""))
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
