"""What the page is told: people, and chats as they stand."""

from collections.abc import Container, Iterable
from dataclasses import asdict

from tgbot.sandbox.telegram import Chat, Group, Message, Person, StandIn
from tgbot.sandbox.telegram.wire import Json, present

MESSAGES_SHOWN = 200


def scene(tg: StandIn, chats: Iterable[Chat], autoplayed: Container[Person]) -> Json:
    """Everyone, and the chats given."""
    return {
        "bot": {"name": tg.bot.user["first_name"], "username": tg.username},
        "people": [_person(tg, p) | {"autoplay": p in autoplayed} for p in tg.people.values()],
        "chats": [_chat(chat) for chat in chats],
    }


def _person(tg: StandIn, person: Person) -> Json:
    language = (person.language or "")[:2]
    menu_button = tg.bot.menu_button(person.id)
    return {
        "id": person.id,
        "name": person.name,
        "started": person.private.started,
        "blocked": person.private.blocked,
        "intro": tg.bot.descriptions.get(language) or tg.bot.descriptions.get("", ""),
        "menu_button": menu_button and asdict(menu_button),
    }


def _chat(chat: Chat) -> Json:
    shown = {"id": chat.id, "messages": [_message(m) for m in chat.messages[-MESSAGES_SHOWN:]]}
    if isinstance(chat, Group):
        return shown | {
            "title": chat.title,
            "members": [person.id for person in chat.members],
            "people": [person for person in chat.statuses if person in chat.tg.people],
        }
    return shown


def _message(message: Message) -> Json:
    file = message.file
    return {
        "id": message.id,
        "date": message.date,
        "edits": message.edits,
        "text": message.text,
        "entities": [asdict(entity) for entity in message.entities],
        "buttons": [[asdict(button) for button in row] for row in message.buttons],
    } | present(
        author=message.author and message.author.id,
        notice=_notice(message),
        file=file and {"url": f"files/{file.id}", "name": file.name, "size": file.size},
    )


def _notice(message: Message) -> str | None:
    """The words of a service message."""
    by = message.origin["from"]
    for member in message.origin.get("new_chat_members", ()):
        if member["id"] == by["id"]:
            return f"{by['first_name']} joined the group"
        return f"{by['first_name']} added {member['first_name']}"
    if member := message.origin.get("left_chat_member"):
        if member["id"] == by["id"]:
            return f"{by['first_name']} left the group"
        return f"{by['first_name']} removed {member['first_name']}"
    if "write_access_allowed" in message.origin:
        return f"{by['first_name']} allowed the bot to write"
    return None if message.text or message.file else f"{by['first_name']} changed the group"
