"""Release 39760d1's database opens whole: its nights, private tables, pauses, reads and bans."""

import pytest

from tests.fixtures.release import stopped_at
from tests.support.game import Game, button, screen_of
from tests.support.night import Crowd, note_of, quickest
from tests.support.private import follow, lobby_of
from tests.support.upgrade import upgrade
from tgbot.records.verify import verify

RELEASE = "39760d1"
ASKING_BEGINS, AHEAD_BEGINS = 1797359400, 1797445800
OTTOS_LINK = "https://t.me/bluffburn_bot?start=table_18_eccbc87e4b5ce2fe28308fd9f2a7baf3"

# What the release had not sent: its chat, the id of the message that it must edit, and a pattern.
UNSENT = [
    ("Fresh", None, r"Kurt is holding a game night.*\[Join\]"),
    ("Signing", None, r"Nat · Ola · Pia · Rex.*\[Start\]"),
    ("Begun", 4, r"The game night is on"),
    ("Begun", None, r"🌙 Heats.*Ugo.*Wyn.*Zak.*Tia.*Vic.*Yul"),
    ("Tia", None, r"Your heat is played right here: Tia, Vic, Yul"),
    ("Tia", None, r"Begun · Heat 2\nThe game begins"),
    ("Yul", None, r"Begun · Heat 2 · roll 1 of 3.*🎲 A-A-J-J-10"),
    ("Wes", None, r"Leave this game night\? \[Leave\]"),
    ("Won", None, r"^Gus has left the game"),
    ("Won", None, r"🏆 Ian is the Bluff & Burn Champion"),
    ("Won", None, r"🏆 Ian wins the night.*Hope.*Gus.*Fin"),
    ("Fin", 5, r"Fin has left the game"),
    ("Fin", None, r"You are out of this game"),
    ("Hope", None, r"Your place: 2 of 4"),
    ("Stopped", None, r"The night was ended early.*\[Same time next week\]"),
    ("Jan", None, r"The night was ended early"),
    ("Champions", None, r"Ada: 1206.*Nights won\n🥇 Ada: 🌙 1"),
    ("Late", None, r"Kai: you will be seated when the next round opens"),
    ("Promised", None, r"Liv takes a pause.*\[I'm back\]"),
    ("Gil", None, r"Your review"),
    ("Hal", None, r"The full record"),
    ("Ida", None, r"all that I have stored about you"),
    ("Una", None, r"Una’s table.*Vera calls Two pair.*\[Take the box\]"),
    ("Vera", 6, r"A-A-A-Q-9.*You called Two pair"),
    ("Walt", None, r"Leave the game at Walt’s table\?"),
    ("Ari", None, r"Bix is here.*table_22_8f14e45fceea167a5a36dedd4bea2543.*\[Start\]"),
    ("Bix", 4, r"Ari · Bix.*\[Leave\]"),
    ("Cho", None, r"Waiting for: Dag"),
    ("Dag", None, r"Cho wants a rematch.*\[Join\]"),
    ("Lost", None, r"its link is not right"),
]

# Who taps, in which chat, the data that the release gave the button, and a pattern for the outcome.
TAPS = [
    ("Bo", "Champions", "1:night-again:1797358020", r"Bo is holding a game night"),
    ("Uma", "Ahead", "1:night-join:3", r"Quin · Ray · Sue · Tom · Uma"),
    ("Ray", "Ahead", "1:night-leave:3", r"Quin · Sue · Tom · Uma"),
    ("Quin", "Ahead", "1:night-move:3:3600:0", r"It begins 2026-12-16 19:30 UTC"),
    ("Quin", "Ahead", "1:night-off:3", r"called off"),
    ("Oli", "Oli", "1:night-join:2", r"You are in"),
    ("Max", "Asking", "1:night-now:2", r"\[Start\]"),
    ("Sid", "Signing", "1:night-how", r"(?i)heat|final"),
    ("Nat", "Signing", "1:night-start:8", r"🌙 The final"),
    ("Yan", "Yan", "1:call:9:1:1:2", r"Heats · Heat 2.*You called Two pair"),
    ("Xia", "Xia", "1:record:8", r"Heats · Heat 1.*The full record"),
    ("Ada", "Ada", "1:review:1", r"Your review"),
    ("Dot", "Final", "1:bluff:10:2", r"Dot calls Bluff"),
    ("Cleo", "Turn", "1:read:13:3:0", r"Your read"),
    ("Flo", "Paused", "1:resume:15", r"Welcome back"),
    ("Emi", "Emi", "1:roll:14:1:2", r"roll 3 of 3|\[📣 "),
    ("Sol", "Sol", "1:hint:24:1", r"would"),
    ("Rui", "Rui", "1:sit:18:66652156476480738:86400", r"Otto · Pat · Rui"),
    ("Otto", "Otto", "1:away:18:83", r"At the table: Otto · Rui"),
    ("Rui", "Rui", "1:hands", r"Full house"),
    ("Otto", "Otto", "1:begin:18", r"The game is on"),
    ("Ivy", "Ivy", "1:sit:6:55391481201998115:86400", r"At the table: Jon · Ivy"),
    ("Jon", "Jon", "1:clock:6:3600", r"\[Clock: 1 hour ✓"),
    ("Jon", "Jon", "1:stand:6", r"left"),
    ("Lea", "Lea", "1:rematch:7", r"Waiting for: Kit"),
    ("Ted", "Ted", "1:take:19:2", r"🎲 "),
    ("Gil", "Readers", "1:rematch:4", r"Gil opened a table"),
]


@pytest.fixture
async def release(evening, empty_url):
    return await upgrade(evening, RELEASE, empty_url)


def people_of(release, names):
    return [release.people[name] for name in names.split()]


def crowd_of(release, title, names):
    return Crowd(release.evening, release.chats[title], people_of(release, names))


def game_of(release, title, names):
    return Game(release.evening, release.chats[title], people_of(release, names))


async def finish(game):
    """Play quickly until nobody has a move."""
    while not game.over:
        await game.tap(quickest(game.screen))


async def top_of(release, title, name):
    (top,) = await release.evening.say(release.people[name], release.chats[title], "/top")
    return top.text


async def test_what_was_unsent_goes_out_and_what_was_queued_begins(evening, release):
    queued = (
        game_of(release, "Queued", "Edda Finn"),
        game_of(release, "Waiting", "Gwen Hank Iris Jude"),
    )
    await evening.skip(3)
    await evening.tg.until(lambda: not any(game.over for game in queued))
    await evening.settled()
    release.check_unsent(UNSENT)
    assert release.chats["Queued"].with_text("The game begins")
    assert release.chats["Waiting"].with_text("🌙 The final")
    assert verify(release.chats["Hal"].last.document.content).findings == ()
    assert evening.tg.refused == []

    assert "Nights won\n🥇 Ian: 🌙 1" in await top_of(release, "Won", "Gus")
    assert "Nights won" not in await top_of(release, "Stopped", "Jan")
    (stats,) = await evening.say(release.people["Ida"], release.chats["Readers"], "/stats")
    assert "Reads that were right: 2 of 3" in stats.text
    assert await evening.say(release.people["Troll"], release.chats["Troll"], "/newgame") == []
    (parting,) = await evening.say(release.people["Mo"], release.chats["Banned"], "/newgame")
    assert "has banned this group" in parting.text


async def test_each_button_that_was_sent_still_works(evening, release):
    stranger = await evening.person("Newcomer")
    assert "Otto’s table" in (await follow(evening, stranger, OTTOS_LINK)).text
    await release.check_taps(TAPS)


async def test_the_nights_under_way_reach_their_winners(evening, release):
    heats = crowd_of(release, "Heats", "Val Wes Xia Yan Zoe Abe")
    board = heats.scoreboard
    await finish(game_of(release, "Heats", "Yan Zoe Abe"))
    assert board is heats.scoreboard
    assert "1  ✅ Wes goes through" in board.text
    assert "You are in the final" in note_of(release.people["Wes"]).text

    for crowd in heats, crowd_of(release, "Final", "Bea Cal Dot Eva"):
        await finish(Game(evening, crowd.group, crowd.people))
        assert all(person.name in crowd.result.text for person in crowd.people)
        top = await top_of(release, crowd.group.title, crowd.host.name)
        assert f"Nights won\n🥇 {crowd.winner.name}: 🌙 1" in top


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
async def test_the_nights_at_a_set_time_begin_then(evening, release):
    for title, names, unanswered, time in (
        ("Asking", "Max Ned Oli Pam", 2, ASKING_BEGINS),
        ("Ahead", "Quin Ray Sue Tom", 4, AHEAD_BEGINS),
    ):
        crowd = crowd_of(release, title, names)
        await evening.skip(max(time - 600, evening.clock()) - evening.clock())
        for person in crowd.people[-unanswered:]:
            await evening.tap(person, note_of(person), "I'm here")
        await evening.skip(time - 60 - evening.clock())
        assert not any(map(screen_of, crowd.people))
        await evening.skip(time - evening.clock())
        assert f": {names.replace(' ', ', ')}." in note_of(crowd.host).text
        assert any(map(screen_of, crowd.people))


@pytest.mark.parametrize("empty_url", ["postgres"], indirect=True)
async def test_a_clock_runs_on_and_a_pause_lasts_its_five_minutes(evening, release):
    turn, paused = release.chats["Turn"], release.chats["Paused"]
    await evening.skip(60)
    assert not turn.with_text("ran out")
    await evening.run_out_the_clock()
    assert turn.with_text("Amy ran out")
    await evening.skip(stopped_at(RELEASE) + 290 - evening.clock())
    assert paused.with_button("I'm back")
    assert not paused.with_text("ran out")
    await evening.skip(60)
    assert not paused.with_button("I'm back")


async def test_the_games_in_mid_turn_play_on(evening, release):
    for title, names in (
        ("Turn", "Amy Bob"),
        ("Rolling", "Dex Emi"),
        ("Late", "Hugo Ines Joy"),
        ("Promised", "Liv Moe Nia"),
    ):
        game = game_of(release, title, names)
        await finish(game)
        recap = game.group.with_button("Full record")
        await evening.tap(game.people[0], recap, "Full record")
        record = game.people[0].private.last.document.content
        assert verify(record).findings == ()
        assert all(person.name.encode() in record for person in game.people)
    assert "1 of 1 read it wrong" in release.chats["Turn"].with_button("Full record").text

    await finish(game_of(release, "Sal", "Sal Ted"))
    assert "1–0" in release.chats["Ted"].with_button("Rematch").text

    ivy, jon = people_of(release, "Ivy Jon")
    await evening.tap(ivy, lobby_of(ivy), "Join")
    await evening.tap(jon, lobby_of(jon), button(lobby_of(jon), "begin"))
    await finish(game_of(release, "Ivy", "Ivy Jon"))
    score = ivy.private.with_button("Rematch").text
    assert "2–0" in score or "1–1" in score
