"""Who the bot is, and its menus and descriptions."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.bot import Scope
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
