"""Finding a chat, asking who is in it, and leaving it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tgbot.sandbox.telegram.chat import Chat
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.members import CHANNEL
from tgbot.sandbox.telegram.wire import Json, bad_request, present

if TYPE_CHECKING:
    from tgbot.sandbox.telegram.standin import StandIn

GIFTS = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def reach(tg: StandIn, params: Json, *, writing: bool = False, editing: bool = False) -> Chat:
    """The request's chat, if the bot may use it. Only an edit may name an upgraded group."""
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = tg.chats.get(params["chat_id"])
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != params["chat_id"] and not editing:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    chat.admit_bot(writing=writing or editing)
    return chat


def get_chat(tg: StandIn, params: Json) -> Json:
    chat = reach(tg, params)
    details = {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(GIFTS, False),
    }
    if isinstance(chat, Group):
        details |= present(
            permissions=chat.permissions,
            linked_chat_id=chat.linked and CHANNEL["id"],
            join_to_send_messages=chat.supergroup and not chat.outsiders_comment,
        )
    return chat.wire() | details


def get_chat_member(tg: StandIn, params: Json) -> Json:
    """The group's own permissions never show here: where nobody may write, a member is a member."""
    chat, user_id = reach(tg, params), params.get("user_id", 0)
    member = chat.member(user_id)
    if not isinstance(chat, Group) or chat.is_admin(tg.bot.id) or user_id == tg.bot.id:
        return member
    if chat.members_hidden and not chat.is_admin(user_id):
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if chat.restrictions_hidden and member["status"] == "restricted":
        return {"user": member["user"], "status": "member" if member["is_member"] else "left"}
    return member


def get_chat_administrators(tg: StandIn, params: Json) -> list[Json]:
    group = reach(tg, params)
    if not isinstance(group, Group):
        raise bad_request("there are no administrators in the private chat")
    return [group.member(user_id) for user_id in group.statuses if group.is_admin(user_id)]


def leave_chat(tg: StandIn, params: Json) -> bool:
    group = reach(tg, params)
    if not isinstance(group, Group):
        raise bad_request("chat member status can't be changed in private chats")
    before = group.member(tg.bot.id)
    group.statuses[tg.bot.id] = "left"
    if tg.backlog.wants("my_chat_member"):
        tg.enqueue(tg.bot.status_change(group, tg.bot.user, before))
    return True
