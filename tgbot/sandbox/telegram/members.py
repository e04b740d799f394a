"""Who can be in a group, and with what rights, as the Bot API describes them."""

from collections.abc import Collection

from tgbot.sandbox.telegram.wire import Json

ANONYMOUS_ADMIN = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
CHANNEL_POSTER = {
    "id": 136817688,
    "is_bot": True,
    "first_name": "Channel",
    "username": "Channel_Bot",
}
CHANNEL_FORWARDER = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
OTHER_BOT = {"id": 654321, "is_bot": True, "first_name": "Moderator", "username": "moderator_bot"}
CHANNEL = {"id": -1009000000001, "type": "channel", "title": "A channel"}

INSIDE = ("creator", "administrator", "member", "restricted")
ADMINS = ("creator", "administrator")

ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)
MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
RIGHT_TO_SEND = {
    "text messages": "can_send_messages",
    "photos": "can_send_photos",
    "documents": "can_send_documents",
}


def chat_member(
    user: Json, status: str, *, anonymous: bool, rights: Collection[str], is_member: bool
) -> Json:
    """A ChatMember object. `rights` and `is_member` are shown only for someone restricted."""
    member: Json = {"user": user, "status": status}
    if status in ADMINS:
        member["is_anonymous"] = anonymous
    if status == "administrator":
        member |= dict.fromkeys(ADMIN_RIGHTS, True) | {"can_be_edited": False}
    if status == "restricted":
        member |= {right: right in rights for right in MEMBER_RIGHTS} | {"is_member": is_member}
    if status in ("restricted", "kicked"):
        member["until_date"] = 0
    return member
