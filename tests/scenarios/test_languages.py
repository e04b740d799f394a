"""Whose language each chat speaks, and a whole game in every one."""

import re

import pytest

from tests.screens.catalogue import entries, wordings
from tests.support.game import Game, button, screen_of
from tgbot.chat.commands import Where
from tgbot.chat.routes import ROUTER
from tgbot.words.catalogue import ENGLISH, LANGUAGES, words_in

SHARED = re.compile(r"Bluff & Burn|[/@]\w+|[0-9a-f]{64}|\b[AKQJ]\b|Ana|Ben|Friday Club")
WORD = re.compile(r"[^\W\d]{2,}")


def vocabulary(language):
    texts = [text for key in entries(language) for text in wordings(language, key)]
    return set(WORD.findall(SHARED.sub("", " ".join(texts))))


def speaks(message, language, entry):
    return words_in(language).plain(entry) in [*message.labels, message.text.lstrip("\u200f")]


async def quick_game(evening, group, host, guest):
    (lobby,) = await evening.say(host, group, "/newgame")
    for person, verb in (guest, "join"), (host, "options"), (host, "strikes"), (host, "start"):
        await evening.tap(person, lobby, button(lobby, verb))
    return Game(evening, group, (host, guest))


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))
async def test_a_whole_game_leaves_no_english_and_no_refused_request(evening, language):
    people = [await evening.person(name, language) for name in ("Ana", "Ben")]
    group, ana, ben = await evening.group(*people)
    ending = await (await quick_game(evening, group, ana, ben)).play_out(seed=1)
    for command in ("/rules", "/stats", "/top", "/settings", "/help"):
        assert await evening.say(ana, group, command)

    assert "🏆" in ending.text
    assert group.with_button(words_in(language).plain("button-record"))
    assert evening.tg.refused == []
    messages = [m for chat in (group, ana.private, ben.private) for m in chat.history if m.from_bot]
    versions = [version for message in messages for version in message.history]
    shown = "\n".join(text for version in versions for text in (version.text, *version.labels))
    assert set(WORD.findall(SHARED.sub("", shown))) <= vocabulary(language)
    assert not re.search(r"(?i)\b(the|and|you|your|is|of|calls?|strikes?)\b", shown)
    if words_in(language).right_to_left:
        lines = [line for version in versions for line in version.text.split("\n") if line]
        assert [line for line in lines if not line.startswith("\u200f")] == []
        outside_isolates = re.sub("[\u2066\u2068].*?\u2069|Bluff & Burn", "", "\n".join(lines))
        assert re.findall("[A-Za-z]+", outside_isolates) == []


async def test_a_right_to_left_name_does_not_turn_a_left_to_right_line(evening):
    people = [await evening.person(name, "de") for name in ("ليلى", "Ben")]
    group, host, _ = await evening.group(*people)
    (lobby,) = await evening.say(host, group, "/newgame")
    assert lobby.text.startswith("\u200e\u2068ليلى\u2069 ")


async def test_a_group_speaks_its_adders_language_and_each_private_chat_its_own(evening):
    owner, adder = await evening.person("Ana", "de"), await evening.person("Ben", "pt-BR")
    group = evening.tg.group("Friday Club", owner, adder)
    await adder.add_bot(group)
    await evening.settled()
    assert speaks(group.last, "pt", "button-new")

    game = await quick_game(evening, group, owner, adder)
    opener, receiver = game.in_order()
    spoken = {owner: "de", adder: "pt"}
    assert speaks(screen_of(opener), spoken[opener], "button-make-call")
    for verb in ("browse", "call"):
        await game.tap(button(game.screen, verb))
    assert speaks(screen_of(receiver), spoken[receiver], "button-bluff")
    assert speaks(game.last, "pt", "button-bluff")
    answer = await evening.tap(owner, game.last, button(game.last, "mine"))
    last_line = "as-last-seen" if owner is opener else "not-held"
    assert answer.text.endswith(words_in("de").plain(last_line))


@pytest.mark.parametrize("app_language", ["ja", None])
async def test_english_serves_a_language_that_has_no_catalogue(evening, app_language):
    ana = await evening.person("Ana", app_language)
    assert "Play the computer" in ana.private.last.labels


async def test_an_admin_chooses_the_groups_language_and_nobody_elses(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    (menu,) = await evening.say(ana, group, "/settings")
    await evening.tap(ana, menu, "Language: English")
    assert (await evening.tap(ben, menu, "Español")).text == "Only an admin can do that."
    await evening.tap(ana, menu, "Русский")
    assert "Язык: Русский" in menu.labels

    (lobby,) = await evening.say(ben, group, "/newgame")
    assert speaks(lobby, "ru", "button-join")
    (reply,) = await evening.say(ana, ana.private, "/dice")
    assert speaks(reply, "en", "no-games")


async def test_a_private_chat_follows_the_app_unless_a_language_is_chosen(evening):
    ana = await evening.person("Ana", "es")

    async def is_answered_in(language):
        (reply,) = await evening.say(ana, ana.private, "/dice")
        return speaks(reply, language, "no-games")

    ana.language = "id"
    assert await is_answered_in("id")
    (menu,) = await evening.say(ana, ana.private, "/settings")
    await evening.tap(ana, menu, "فارسی")
    assert "فارسی ✓" in menu.labels
    ana.language = "de"
    assert await is_answered_in("fa")
    await evening.tap(ana, menu, words_in("fa").plain("setting-follow-app"))
    assert await is_answered_in("de")


@pytest.mark.usefixtures("menus")
async def test_menus_and_the_profile_are_registered_by_scope_and_language(evening):
    tg = evening.tg
    await tg.until(lambda: len(tg.bot.short_descriptions) == len(LANGUAGES))
    for tag in (*LANGUAGES, "pt-BR", "ja"):
        say = words_in(tag).plain
        admin, member = tg.person("Ana", tag), tg.person("Ben", tag)
        group = tg.group("Friday Club", admin, member)
        for person, chat, place, commands in (
            (member, member.private, "private", ROUTER.menu(Where.PRIVATE)),
            (member, group, "group", ROUTER.menu(Where.GROUP, admins=False)),
            (admin, group, "group", ROUTER.menu(Where.GROUP)),
        ):
            assert tg.bot.menu(person, chat) == {c: say(f"command-{place}-{c}") for c in commands}
    codes = {"" if tag == ENGLISH else tag: words_in(tag).plain for tag in LANGUAGES}
    assert tg.bot.descriptions == {code: say("description") for code, say in codes.items()}
    assert tg.bot.short_descriptions == {c: say("short-description") for c, say in codes.items()}
    assert tg.refused == []
