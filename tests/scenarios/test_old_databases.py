"""What an earlier schema and format stored still opens whole. Never regenerate a fixture."""

import json
import re
from functools import partial
from pathlib import Path

import pytest
from tortoise.migrations.executor import MigrationTarget

from db import schema
from db.database import open_database
from db.sql import fetch
from tests.support.game import Game, button, dice_in, screen_of
from tests.support.upgrade import upgrade
from tgbot.records.verify import verify

STORED = json.loads((Path(__file__).parents[1] / "fixtures/format-1.json").read_text("utf-8"))
SHOWN = STORED["shown"]
FLAGS = ("reachable", "live", "pending")


async def load(postgres):
    for table, rows in STORED.items():
        for row in rows if table != "shown" else ():
            columns = ", ".join(f'"{column}"' for column in row)
            places = ", ".join(f"${n + 1}" for n in range(len(row)))
            values = [bool(value) if name in FLAGS else value for name, value in row.items()]
            await fetch(f"INSERT INTO {table} ({columns}) VALUES ({places})", *values)
        if postgres and rows and table != "shown":
            await fetch(f"SELECT setval('{table}_id_seq', (SELECT max(id) FROM {table}))")


async def test_a_database_of_the_first_format_opens_with_its_games_in_mid_turn(
    evening, empty_url, monkeypatch
):
    await evening.stop()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "_LATEST", [MigrationTarget("bluffburn", "0001_initial")])
        async with open_database(empty_url) as database:
            await database.transact(partial(load, empty_url.startswith("postgres")))

    tg = evening.tg
    ana, ben = tg.person("Ana"), tg.person("Ben")
    friday = tg.group("Friday Club", ana, ben)
    cy = tg.person("Cy")
    sunday = tg.group("Sunday Club", ana, ben)
    dee = tg.person("Dee")
    friday.add(cy)
    for person in (ana, ben, cy, dee):
        person.private.started = person.known_to_bot = True
    for group in (friday, sunday):
        group.statuses[tg.bot.id] = "member"
    evening.clock.ahead += SHOWN["now"] + 7 * 24 * 3600 - evening.clock()
    await evening.start(database_url=empty_url)
    await evening.forgiven()
    await evening.check_in(ana, ben, cy)

    (dice,) = await evening.say(ben, ben.private, "/dice")
    assert dice_in(dice) == SHOWN["dice"]
    drawn = [[key.label, key.data] for row in dice.buttons for key in row]
    assert drawn == [*SHOWN["buttons"], ["The hands", "1:hands"]]
    (solo,) = await evening.say(dee, dee.private, "/dice")
    assert dice_in(solo) in SHOWN["solo"]
    (lobby,) = await evening.say(ana, sunday, "/table")
    await ben.press(lobby, SHOWN["join"])
    await sunday.until(lambda: "Ana · Ben" in lobby.text)
    (top,) = await evening.say(ana, friday, "/top")
    assert top.text.startswith("All time\n🌱 Ben")
    assert friday.with_button("Full record") is None

    await ben.press(dice, dict(SHOWN["buttons"])["Roll 4 dice"])
    await evening.settled()
    assert "9" in dice_in(screen_of(ben))
    assert (await Game(evening, friday, [ana, ben, cy]).play_out()).text.startswith("🏆")


# What the release had not sent: its kind, what it is about, its chat, and a pattern for its text
# and labels. A number is the id of the message that it must edit; the others are new.
UNSENT = [
    ("lobby", "", "Waiting", None, r"Rex · Tom · Sue \(.*\[Join\]"),
    ("lobby", "", "Joined", 4, r"Vera · Una.*\[Join\]"),
    ("lobby", "", "Starting", 4, r"The game is on.*Abe · Bea"),
    ("lobby", "again", "Again", None, r"Una opened a table.*\[Join\]"),
    ("lobby", "idle", "Idle", 4, r"Nobody started the game"),
    ("lobby", "stopped", "Stopped", 4, r"This table is closed"),
    ("news", "", "Starting", None, r"Abe\xa09 · Bea\xa0J"),
    ("news", "", "Called", None, r"Eli has left"),
    ("call", "", "Called", None, r"^📣 Fay calls Full house.*Cal.*\[I call Bluff!\]"),
    ("call", "", "Taken", 6, r"Gil calls Runt\nHope takes the box"),
    ("call", "", "Ending", 6, r"^📣 Kit calls Five of a kind$"),
    ("reveal", "", "Ending", None, r"^Lea calls Bluff on Kit.*J-J-A-Q-10"),
    ("reveal", "tidy", "Tidy", None, r"Ian calls Runt.*Jan calls Three of a kind.*J-J-Q-10-9"),
    ("ending", "", "Ending", None, r"🏆 Lea .*\[Rematch\]"),
    ("recap", "1:crowned", "Ending", None, r"Crowned[^\n]*Lea.*\[Full record\]"),
    ("blocked", "43", "Called", None, r"Dot, I cannot message you"),
    ("turn", "", "Bea", None, r"roll 1 of 3.*🎲 A-A-9-9-J"),
    ("turn", "", "Cal", None, r"Fay calls Full house.*\[Take the box\]"),
    ("turn", "", "Hope", 3, r"🎲 J-J-K-10-9.*\[Roll "),
    ("turn", "", "Fay", 3, r"Q-Q-Q-10-9.*You called Full house"),
    ("turn", "", "Kit", 3, r"Lea calls Bluff.*🏆 Lea"),
    ("nudge", "", "Oli", None, r"10 s left"),
    ("glance", "", "Fay", None, r"Cal’s move.*🎲 Q-Q-Q-10-9"),
    ("seated", "seated", "Tom", None, r"You have a seat"),
    ("seated", "seated-late", "Lars", None, r"began without you"),
    ("farewell", "", "Otto", None, r"Kicked.*no longer post"),
    ("next-game", "", "Wyn", None, r"Waiting.*A table has just opened"),
    ("record", "", "Ben", None, r"Veterans.*The full record"),
    ("welcome", "", "New", None, r"five poker dice.*\[Open a table\]"),
    ("welcome", "", "Walt", None, r"five poker dice.*\[Play the computer\]"),
    ("help", "", "Replies", None, r"/newgame@bluffburn_bot"),
    ("help", "", "Gerd", None, r"Bluffspiel.*/dice"),
    ("rules", "", "Replies", None, r"The opener rolls"),
    ("notice", "left", "Eli", None, r"You have left the table"),
    ("notice", "refused-no-table", "Replies", None, r"There is no table here"),
    ("notice", "table-cleared", "Stopped", None, r"The table has been cleared"),
    ("notice", "watching", "Topics", None, r"when the next table opens"),
    ("status", "", "Called", None, r"Round 1.*Fay calls Full house"),
    ("missing", "", "Waiting", None, r"Not here yet: Sue"),
    ("invitation", "", "Waiting", None, r"^Sue: .*\[Open the bot\]"),
    ("unseat", "", "Taken", None, r"\[Gil\] \[Hope\]"),
    ("confirm-end", "", "Taken", None, r"\[End the game\]"),
    ("quit", "", "Una", None, r"\[Again\] \[Joined\]"),
    ("opponents", "", "Ted", None, r"\[🤖 Pip\]"),
    ("settings", "0", "Yan", None, r"\[Deutsch\]"),
    ("settings", "100", "Replies", 4, r"\[English ✓\]"),
    ("settings", "0:forum", "Topics", None, r"\[Calls: rising\].*\[[^]]*this topic"),
    ("stats", "4", "Veterans", None, r"Ben in this group.*895.*Nemesis: Ana"),
    ("stats", "3", "Ana", None, r"Ana, at every table.*Titles: 1.*Crowned"),
    ("top", "", "Veterans", None, r"🌱 Ana: 1105.*🌱 Ben: 895"),
    ("forget", "", "Xia", None, r"\[Yes, forget me\]"),
    ("forget", "kept", "Val", 4, r"Nothing has been erased"),
    ("departure", "", "Barred", None, r"-4000000078 to ALLOWED_CHATS"),
]

# A tap on each verb that the release had sent: who taps, in which chat, the button's data, and a
# pattern for the tap's answer or for a message that it changes there.
TAPS = [
    ("Cy", "Closed", "1:page:4", r"\[Strikes: 3 ✓\]"),
    ("Cy", "Closed", "1:set:1:0", r"\[Calls: free\]"),
    ("Cy", "Closed", "1:new", r"Cy opened a table.*Any call may follow"),
    ("Gus", "Lobby", "1:how:4", r"Bluff"),
    ("Gus", "Lobby", "1:join:4", r"Dee · Eve · .*Gus · Flo \("),
    ("Eve", "Lobby", "1:leave:4", r"\nDee · [^E]*Gus"),
    ("Dee", "Lobby", "1:rising:4:0", r"\[Calls: free\]"),
    ("Dee", "Lobby", "1:strikes:4:1", r"(?s)1 strike and out.*\[Quick game: on"),
    ("Dee", "Lobby", "1:add:4:1", r"Marlow · Gus · 🤖"),
    ("Dee", "Lobby", "1:remove:4:1:1", r"\nDee · Gus · 🤖"),
    ("Dee", "Lobby", "1:start:4", r"Not here yet: Flo"),
    ("Ivy", "Deciding", "1:mine:5", r"(10|[AKQJ9])(-(10|[AKQJ9])){4}"),
    ("Hal", "Hal", "1:take:5:2", r"🎲 "),
    ("Jo", "Forum", "1:bluff:6:2", r"Jo calls Bluff on Kim’s Two pair"),
    ("Jo", "Forum", "1:topic:1", r"\[[^]]*every topic"),
    ("Max", "Max", "1:keep:7:1:1:1:1", r"roll 1 of 3.*\[Roll 3 dice"),
    ("Max", "Max", "1:browse:7:1:1:1", r"\[📣 "),
    ("Max", "Max", "1:roll:7:1:1", r"roll 2 of 3"),
    ("Oli", "Oli", "1:call:8:1:1:2", r"You called Two pair"),
    ("Boss", "Hosted", "1:unseat:9:28", r"Ray"),
    ("Boss", "Hosted", "1:end:9", r"\[Rematch\]"),
    ("Sam", "Sam", "1:hint:10:2", r"would take the box"),
    ("Tia", "Tia", "1:record:11", r"The full record"),
    ("Tia", "Tia", "1:solo:2", r"Marlow"),
    ("Zoe", "Zoe", "1:opponents", r"Pip"),
    ("Ana", "Veterans", "1:rematch:2", r"Ana opened a table"),
    ("Uma", "Uma", "1:language:25701", r"\[Deutsch ✓\]"),
    ("Vic", "Vic", "1:forget:35:1", r"erased|forgotten"),
]


@pytest.fixture
async def release(evening, empty_url):
    return await upgrade(evening, "7893e6e", empty_url)


async def test_each_message_that_the_release_left_unsent_comes_out_right(evening, release):
    chats = release.chats
    release.check_unsent(row[2:] for row in UNSENT)
    assert [m.id for m in release.sent if m.deleted and m.chat is chats["Tidy"]] == [8, 9]
    assert {m.topic for m in chats["Topics"].messages if m not in release.sent} == {3}
    await evening.tg.until(lambda: not chats["Barred"].has(evening.tg.bot.id))
    assert evening.tg.refused == []

    # A game that had ended unscored is scored now, and an old game's dice still check out.
    assert re.search(r"Crowned[^\n]*Nia", chats["Unscored"].with_button("Full record").text)
    verdict = verify(chats["Ben"].last.document.content)
    assert verdict.dice >= 5
    assert verdict.findings == ()


async def test_each_button_that_the_release_sent_still_works(evening, release):
    await release.check_taps(TAPS)
    assert release.chats["Wes"].with_text("A table has just opened")
    await evening.say(release.people["Flo"], release.chats["Flo"], "/start")
    assert "Flo (" not in release.chats["Lobby"].with_button("Join").text


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
async def test_a_clock_that_the_release_left_running_over_an_open_box_runs_out(evening, release):
    for _ in range(2):  # to the nudge, and to the miss
        await evening.skip(90)
    assert release.chats["Rolling"].with_text("Max ran out of time")
    assert release.chats["Calling"].with_text("Oli ran out of time")


async def test_the_games_that_the_release_left_in_mid_turn_play_on(evening, release):
    people, chats = release.people, release.chats
    stages = [
        ("Forum", 3, "Jo", "Kim"),  # answering a call
        ("Rolling", None, "Lou", "Max"),
        ("Calling", None, "Ned", "Oli"),
        ("Taken", None, "Gil", "Hope"),  # holding the box, with the dice not yet shown
        ("Sam", None, "Sam"),  # against a computer
    ]
    for where, topic, *names in stages:
        game = Game(evening, chats[where], [people[name] for name in names], topic)
        while not game.ending:
            await evening.tg.until(lambda game=game: game.ending or not game.over)
            await evening.settled()
            if not game.over:
                verbs = ("bluff", "call", "browse")
                screen, before = game.screen, game.screen.content
                await game.tap(next(key for verb in verbs if (key := button(screen, verb))))
                assert screen.deleted or screen.content != before
        assert game.ending.text.removeprefix("Bluff & Burn\n").startswith("🏆")
        await evening.settled()
        player = people[names[0]]
        await evening.tap(player, chats[where].with_button("Full record"), "Full record")
        assert verify(player.private.last.document.content).findings == ()
