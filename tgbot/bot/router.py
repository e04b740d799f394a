"""What an update asks for. Deciding it touches neither the database nor the network."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from telegram import CallbackQuery, Chat, ChatMemberUpdated, Message, Update, User

from tgbot.bot import chat_changes as reach
from tgbot.bot import private_commands
from tgbot.bot.commands import Command, read_command
from tgbot.bot.context import Context
from tgbot.bot.features import lobby as lobby_taps
from tgbot.bot.features import membership, settings, solo
from tgbot.bot.features import stats as records
from tgbot.bot.features import turn as game_taps
from tgbot.bot.group_commands import GROUP_COMMANDS
from tgbot.bot.members import is_present
from tgbot.bot.response import Answer, Deletion
from tgbot.screens.buttons import Verb, read_button

Act = Callable[[Context], Awaitable[Answer | Deletion | None]]

TAPS: dict[Verb, Callable[..., Awaitable[Answer]]] = {
    Verb.NEW: lobby_taps.new,
    Verb.JOIN: lobby_taps.join,
    Verb.LEAVE: lobby_taps.leave,
    Verb.HOW: lobby_taps.how,
    Verb.RISING: lobby_taps.set_rising,
    Verb.STRIKES: lobby_taps.set_strikes,
    Verb.ADD: lobby_taps.add_computer,
    Verb.REMOVE: lobby_taps.remove_computer,
    Verb.START: lobby_taps.start,
    Verb.UNSEAT: lobby_taps.unseat,
    Verb.END: lobby_taps.end,
    Verb.REMATCH: lobby_taps.rematch,
    Verb.BLUFF: game_taps.bluff,
    Verb.TAKE: game_taps.take,
    Verb.MINE: game_taps.my_dice,
    Verb.KEEP: game_taps.keep,
    Verb.ROLL: game_taps.roll,
    Verb.BROWSE: game_taps.browse,
    Verb.CALL: game_taps.call,
    Verb.HINT: game_taps.hint,
    Verb.RECORD: records.full_record,
    Verb.FORGET: records.forget,
    Verb.SOLO: solo.choose,
    Verb.OPPONENTS: solo.offer,
    Verb.PAGE: settings.turn_to,
    Verb.SET: settings.choose,
    Verb.TOPIC: settings.choose_topics,
    Verb.LANGUAGE: settings.choose_language,
}


@dataclass(frozen=True, slots=True)
class Meaning:
    act: Act
    chat: Chat
    user: User | None
    topic: int = 0
    message_id: int = 0
    anonymous_admin: bool = False
    asked_by: int | None = None
    """Whose allowance a command or a tap counts against. News of the chat itself has none."""
    table: int | None = None


def meaning_of(update: Update, bot: User) -> Meaning | None:
    """None for an update of no use, edited messages among them."""
    meaning = None
    if update.callback_query:
        meaning = _tap(update.callback_query)
    elif update.message:
        meaning = _message(update.message, bot)
    elif change := update.my_chat_member:
        was, now = change.old_chat_member, change.new_chat_member
        act = partial(membership.bot_changed, was=was, now=now)
        meaning = Meaning(act, change.chat, change.from_user)
    elif update.chat_member:
        meaning = _member_changed(update.chat_member)
    return meaning if meaning and _playable(meaning.chat) else None


def _playable(chat: Chat) -> bool:
    """A channel's inbox is a supergroup too, but each reader sees only their own part of it."""
    return chat.type in (Chat.PRIVATE, Chat.GROUP, Chat.SUPERGROUP) and not chat.is_direct_messages


def _tap(query: CallbackQuery) -> Meaning | None:
    button, message, user = read_button(query.data), query.message, query.from_user
    if button is None or message is None:
        return None
    tap, numbers = TAPS[button.verb], button.numbers
    return Meaning(
        lambda visit: tap(visit, *numbers),
        message.chat,
        user,
        _topic(message) if isinstance(message, Message) else 0,
        message.message_id,
        asked_by=user.id,
        table=button.table,
    )


def _message(message: Message, bot: User) -> Meaning | None:
    chat, sender = message.chat, message.sender_chat
    user = None if sender else message.from_user
    asked_by = None
    if (act := _service(message, bot)) is None:
        asker = sender or user
        if asker is None or (act := _command(message, bot)) is None:
            return None
        asked_by = asker.id
    anonymous = sender is not None and sender.id == chat.id
    return Meaning(act, chat, user, _topic(message), message.message_id, anonymous, asked_by)


def _service(message: Message, bot: User) -> Act | None:
    old = message.migrate_from_chat_id or message.chat.id
    new = message.migrate_to_chat_id or message.chat.id
    if old != new:
        return lambda visit: reach.follow_upgrade(visit.house, old, new)
    if (left := message.left_chat_member) and left.id != bot.id:
        return partial(membership.member_left, user_id=left.id)
    if message.forum_topic_closed:
        return membership.topic_closed
    return None


def _command(message: Message, bot: User) -> Act | None:
    command = read_command(message, bot.username or "")
    if message.chat.type == Chat.PRIVATE:
        if command is None and (message.text is None or message.text.startswith("/")):
            return None
        return partial(private_commands.obey, command=command or Command(""))
    if command is None or command.name not in GROUP_COMMANDS or message.is_automatic_forward:
        return None
    return lambda visit: GROUP_COMMANDS[command.name](visit, command)


def _member_changed(change: ChatMemberUpdated) -> Meaning | None:
    member = change.new_chat_member
    if is_present(member):
        return None
    return Meaning(partial(membership.member_left, user_id=member.user.id), change.chat, None)


def _topic(message: Message) -> int:
    """A reply chain in an ordinary group has a thread id too, and is no topic."""
    in_topic = message.is_topic_message and message.chat.type != Chat.PRIVATE
    return (message.message_thread_id or 0) if in_topic else 0
