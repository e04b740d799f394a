"""A missing, unknown or changed field that we do not use costs no update and no look-up."""

import json

import pytest
from telegram import TelegramObject, Update

from tgbot.server.intake import Intake

ANA = {"id": 7, "first_name": "Ana"}  # without is_bot
CLUB = {"id": -5, "type": "supergroup", "title": "Club"}
MUTED = {"status": "restricted", "user": ANA, "is_member": True, "can_send_messages": False}
MESSAGE = {"message_id": 3, "date": 1, "chat": CLUB, "from": ANA}
ODD = {
    "sticker": {"file_id": "s"},
    "poll": {"id": "1", "options": [{}]},
    "edit_date": "soon",
    "api_kwargs": 1,
    "self": 1,
    "from_user": 1,
    "new_in_the_next_version": {"a": 1},
}


@pytest.fixture
def read(bot):
    async def read(**content):
        async def receive(update):
            received.append(update)

        received = []
        await Intake(receive, bot).take({"update_id": 1, **content})
        return received[0] if received else None

    return read


@pytest.fixture
def answer(tg):
    return lambda result: tg.fail("*", status=200, body=json.dumps({"ok": True, "result": result}))


@pytest.mark.parametrize("field", ODD)
async def test_a_command_is_read_beside_an_odd_field(read, field):
    odd = MESSAGE | {field: ODD[field]}
    entities = [{"type": "bot_command", "offset": 0, "length": 7}]
    command = odd | {"text": "/unseat", "entities": entities, "message_thread_id": 9}
    message = (await read(message=command | {"reply_to_message": odd})).message
    assert (message.text, message.entities[0].length) == ("/unseat", 7)
    assert (message.chat.title, message.message_thread_id) == ("Club", 9)
    assert message.from_user.first_name == message.reply_to_message.from_user.first_name == "Ana"


async def test_a_tap_is_read_without_its_chat_instance(read):
    tap = {"id": "1", "from": ANA, "data": "x", "message": MESSAGE | ODD}
    query = (await read(callback_query=tap)).callback_query
    assert (query.data, query.from_user.id, query.message.message_id) == ("x", 7, 3)


@pytest.mark.parametrize("kind", ["chat_member", "my_chat_member"])
@pytest.mark.parametrize("status", ["creator", "administrator", "member", "left", "kicked", "new"])
async def test_a_change_of_member_is_read_without_the_rights_that_we_ignore(read, kind, status):
    members = {"old_chat_member": {"status": status, "user": ANA}, "new_chat_member": MUTED}
    change = (await read(**{kind: {"chat": CLUB, "from": ANA, "date": 1, **members}}))[kind]
    now = change.new_chat_member
    assert (change.old_chat_member.status, now.status) == (status, "restricted")
    assert (now.user.id, now.is_member, now.can_send_messages) == (7, True, False)


async def test_an_update_without_what_we_need_is_still_unreadable(read):
    assert await read(message=MESSAGE | {"from": {"first_name": "Ana"}}) is None
    assert await read(message=MESSAGE | {"sender_chat": {"id": -5}}) is None


async def test_a_member_is_looked_up_and_is_present_unless_telegram_says_not(bot, answer):
    answer(MUTED | {"is_member": False})
    member = await bot.get_chat_member(-5, 7)
    assert (member.is_member, member.can_send_messages) == (False, False)
    answer({"status": "restricted", "user": ANA})
    member = await bot.get_chat_member(-5, 7)
    assert (member.is_member, member.can_send_messages) == (True, True)


async def test_admins_and_chats_are_looked_up(bot, answer):
    answer([{"status": "administrator", "user": ANA, "is_anonymous": True}])
    [admin] = await bot.get_chat_administrators(-5)
    assert (admin.user.id, admin.is_anonymous) == (7, True)
    odd = {"accepted_gift_types": {}, "photo": {"small_file_id": "a"}, "pinned_message": ODD}
    answer(CLUB | odd | {"is_forum": True, "permissions": {"can_send_messages": False}})
    chat = await bot.get_chat(-5)
    assert (chat.is_forum, chat.permissions.can_send_messages) == (True, False)


async def test_a_sent_message_gives_its_id_and_its_file(bot, answer):
    answer(MESSAGE | ODD | {"photo": [{"file_id": "p"}]})
    sent = await bot.send_photo(-5, "p")
    assert (sent.message_id, sent.photo[-1].file_id) == (3, "p")


async def test_a_sound_update_is_parsed_once(read, monkeypatch):
    parsed, parse = [], Update.de_json
    monkeypatch.setattr(Update, "de_json", lambda *args: parsed.append(args) or parse(*args))
    assert await read(message=MESSAGE | {"from": ANA | {"is_bot": False}})
    assert len(parsed) == 1


def nested(depth, field):
    message = MESSAGE
    for _ in range(depth):
        message = MESSAGE | {"from": ANA | {"is_bot": False}, "text": "x", field: message}
    return message


@pytest.mark.parametrize(
    "shape",
    [
        lambda size: nested(size, "reply_to_message"),
        lambda size: nested(size, "pinned_message"),
        lambda size: MESSAGE | {"new_chat_members": [ANA] * size, **ODD},
        lambda size: MESSAGE | {"entities": [{"type": "bold", "user": ANA}] * size, **ODD},
    ],
    ids=["replies", "pins", "members", "entities"],
)
@pytest.mark.parametrize("size", [20, 200])
async def test_reading_an_update_costs_a_few_parses_for_each_object(read, monkeypatch, shape, size):
    parsed, copy = [], TelegramObject._parse_data  # each de_json begins with it
    counting = staticmethod(lambda data: parsed.append(1) or copy(data))
    monkeypatch.setattr(TelegramObject, "_parse_data", counting)
    message = shape(size)
    assert (await read(message=message)).message.message_id == 3
    assert 0 < len(parsed) <= 10 * json.dumps(message).count("{")
