"""What the stand-in takes and refuses from a real Bot."""

import re

import aiohttp
import pytest
from telegram import ReplyParameters
from telegram.error import BadRequest

from tests.sandbox.parts import keyboard, picture


def refused(words):
    return pytest.raises(BadRequest, match=f"(?i){re.escape(words)}")


async def test_html_becomes_text_and_entities_counted_in_utf16(bot, club, ben):
    html = (
        f' 🎲 <b>K <a href="tg://user?id={ben.id}">&lt;Ben&#x27;s&gt;</a></b> '
        "/table@bluffburn_bot\n"
        "<blockquote expandable>a &amp; b&nbsp;</blockquote><code>/not t.me</code>\n"
    )
    sent = await bot.send_message(club.id, html, parse_mode="HTML")
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "K <Ben's>"),
        ("text_mention", "<Ben's>"),
        ("bot_command", "/table@bluffburn_bot"),
        ("expandable_blockquote", "a & b&nbsp;"),
        ("code", "/not t.me"),
    ]
    assert (club.last.text, club.last.html, club.last.mentions) == (sent.text, html, [ben.id])


async def test_handles_and_links_in_plain_text_come_alive(bot, club):
    sent = await bot.send_message(club.id, "<b> @someone, spam.com/x and 1/2")
    assert list(sent.parse_entities().values()) == ["@someone", "spam.com/x"]


async def test_tags_and_addresses_come_alive_once_some_accents_are_dropped(bot, club):
    sent = await bot.send_message(club.id, "#win #1 $TON $5 a@b.org t.\u030ame")
    assert list(sent.parse_entities().values()) == ["#win", "$TON", "a@b.org", "t.me"]


async def test_markup_past_the_hundredth_entity_is_lost(bot, club):
    html = " ".join(f"<b>{number}</b>" for number in range(101))
    sent = await bot.send_message(club.id, html, parse_mode="HTML")
    assert list(sent.parse_entities().values()) == [str(number) for number in range(100)]


async def test_a_group_without_topics_ignores_a_thread_id(bot, club):
    await bot.send_message(club.id, "x", message_thread_id=7)
    assert (club.last.text, club.last.topic) == ("x", None)


@pytest.mark.parametrize(
    ("html", "why"),
    [
        ("é <br>", 'Unsupported start tag "br" at byte offset 3'),
        ("1 < 2", "start tag at byte offset 2"),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ("x</b>", "Unexpected end tag"),
        ("<b><i>x</b></i>", "Unmatched end tag"),
        ('<a href="x>y</a>', "Unclosed start tag"),
        ("<span>x</span>", 'must have class "tg-spoiler"'),
        ("&#xD800;", "invalid Unicode"),
        ("<b> </b>\n", "message text is empty"),
    ],
)
async def test_bad_html_is_refused(bot, club, html, why):
    with refused(why):
        await bot.send_message(club.id, html, parse_mode="HTML")
    assert not club.last.from_bot


async def test_a_text_holds_4096_code_points_after_parsing(bot, club):
    await bot.send_message(club.id, f"<b>{'🎲' * 4096}</b>", parse_mode="HTML")
    with refused("message is too long"):
        await bot.send_message(club.id, "🎲" * 4096 + "!")


async def test_callback_data_holds_64_bytes_and_a_row_8_buttons(bot, club):
    await bot.send_message(club.id, "x", reply_markup=keyboard(["é" * 32] * 8))
    with refused("BUTTON_DATA_INVALID"):
        await bot.send_message(club.id, "x", reply_markup=keyboard(["é" * 32 + "!"]))
    with refused("reply markup is too long"):
        await bot.send_message(club.id, "x", reply_markup=keyboard("123456789"))
    with refused("BUTTON_URL_INVALID"):
        await bot.send_message(club.id, "x", reply_markup=keyboard([("Go", "javascript:go()")]))


async def test_json_and_forms_are_read_alike_and_refuse_a_lone_surrogate(tg, club):
    url = f"{tg.url}/bot{tg.token}/sendmessage"
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    async with aiohttp.ClientSession() as http:
        await http.post(url, json={"chat_id": club.id, "text": "é"})
        await http.post(url, data=f"chat_id={club.id}&text=%C3%A9", headers=form)
        await http.post(url, json={"chat_id": club.id, "text": "\ud83c"})
        await http.post(url, data=f"chat_id={club.id}&text=%ED%A0%BC", headers=form)
    assert [request.params for request in tg.requests[-4:-2]] == [
        {"chat_id": club.id, "text": "é"}
    ] * 2
    assert [request.description for request in tg.refused] == [
        "Bad Request: strings must be encoded in UTF-8"
    ] * 2


async def test_an_edit_must_change_something_and_drops_buttons_it_omits(bot, club):
    sent = await bot.send_message(club.id, "<b>x</b>", "HTML", reply_markup=keyboard(["Go"]))
    with refused("message is not modified"):
        await sent.edit_text("<strong>x</strong> ", "HTML", reply_markup=keyboard(["Go"]))
    await sent.edit_reply_markup(keyboard(["Stop"]))
    await sent.edit_text("y")
    versions = [(version.text, version.labels) for version in club.last.history]
    assert versions == [("x", ["Go"]), ("x", ["Stop"]), ("y", [])]
    assert club.last.edits == 2


async def test_a_deleted_message_leaves_the_chat_but_not_its_history(bot, club):
    sent = await bot.send_message(club.id, "x")
    message = club.last
    message.delete()
    assert message not in club.messages
    assert message in club.history
    with refused("message to edit not found"):
        await sent.edit_text("y")
    with refused("message to delete not found"):
        await sent.delete()
    with refused("message to be replied not found"):
        await bot.send_message(club.id, "y", reply_parameters=ReplyParameters(sent.id))
    assert await bot.delete_messages(club.id, [sent.id])


async def test_the_bot_may_delete_a_persons_message_only_in_private(bot, club, ana):
    public, private = await ana.say(club, "hi"), await ana.say(ana.private, "/start")
    with refused("message can't be edited"):
        await bot.edit_message_text("x", club.id, public.id)
    with refused("message can't be deleted"):
        await bot.delete_message(club.id, public.id)
    await bot.delete_messages(ana.id, [private.id])
    assert (public.deleted, private.deleted) == (False, True)


async def test_nothing_is_deleted_after_48_hours(bot, club, clock):
    sent = await bot.send_message(club.id, "x")
    clock.now += 48 * 3600 + 1
    with refused("message can't be deleted"):
        await sent.delete()


async def test_a_photo_has_a_short_caption_and_no_text_to_edit(bot, club):
    sent = await bot.send_photo(club.id, picture(), caption="x" * 1024)
    assert (sent.photo[0].width, club.last.photo.content) == (40, picture())
    with refused("no text in the message to edit"):
        await sent.edit_text("y")
    assert (await sent.edit_caption("y")).caption == "y"
    with refused("caption is too long"):
        await bot.send_photo(club.id, picture(), caption="x" * 1025)
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(club.id, b"no picture")


async def test_a_file_id_works_until_telegram_forgets_it(tg, bot, club):
    file_id = (await bot.send_photo(club.id, picture())).photo[0].file_id
    await bot.send_photo(club.id, file_id)
    assert club.last.photo.content == picture()
    tg.forget_files()
    with refused("wrong file identifier"):
        await bot.send_photo(club.id, file_id)


async def test_a_group_that_bans_photos_still_takes_documents(bot, club):
    club.photos_allowed = False
    with refused("not enough rights to send photos"):
        await bot.send_photo(club.id, picture())
    await bot.send_document(club.id, b"{}", filename="game.json", disable_notification=True)
    document = club.last.document
    assert (document.name, document.content, club.last.silent) == ("game.json", b"{}", True)


@pytest.mark.parametrize("private", [False, True])
async def test_one_old_message_saves_a_whole_batch_from_deletion(bot, club, ana, clock, private):
    await club.upgrade()
    await ana.say(ana.private, "/start")
    chat = ana.private if private else club
    old = await bot.send_message(chat.id, "old")
    clock.now += 48 * 3600 + 1
    new = await bot.send_message(chat.id, "new")
    with refused("can't be deleted") as refusal:
        await bot.delete_messages(chat.id, [new.id, old.id])
    assert refusal.value.message.endswith("for everyone") == private
    with refused("too many message identifiers"):
        await bot.delete_messages(chat.id, range(new.id, new.id + 101))
    assert chat.last.text == "new"
    await bot.delete_messages(chat.id, range(new.id, new.id + 100))
    assert chat.last.text == "old"


async def test_buttons_come_off_any_kind_of_message_at_any_age(bot, club, clock):
    for send, what in (
        (bot.send_message, "x"),
        (bot.send_photo, picture()),
        (bot.send_document, b"x"),
    ):
        sent = await send(club.id, what, reply_markup=keyboard(["Join"]))
        clock.now += 72 * 3600
        bare = await sent.edit_reply_markup()
        assert (bare.text, bare.effective_attachment) == (sent.text, sent.effective_attachment)
        assert club.last.labels == []
        with refused("message is not modified"):
            await sent.edit_reply_markup()
