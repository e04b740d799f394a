"""A club's week: typed times, the group's zone, and the standing night."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.game import screen_of
from tests.support.night import gather, note_of
from tgbot.chat.routes import ROUTER
from tgbot.game.night import HOUR, WEEK

BERLIN = ZoneInfo("Europe/Berlin")
FRIDAY = datetime(2026, 12, 18, 20, tzinfo=BERLIN).timestamp()


async def type_in(crowd, person, command, words):
    """Send a command with words after it, and return the bot's new messages."""
    before = len(crowd.group.history)
    await person.say(crowd.group, f"{command}@{crowd.evening.tg.username} {words}")
    await crowd.evening.settled()
    return [message for message in crowd.group.history[before:] if message.from_bot]


def time_in(message):
    (entity,) = [entity for entity in message.entities if entity.type == "date_time"]
    return entity.unix_time


def heard(people, words):
    return [sum(words in m.text for m in person.private.history) for person in people]


async def skip_to(evening, time):
    await evening.skip(time - evening.clock())


async def club_of(evening, count, **kind):
    """A crowd who are all regulars on Fridays, as two messages and one tap have arranged."""
    crowd = await gather(evening, count, **kind)
    (question,) = await type_in(crowd, crowd.host, "/gamenight", "friday 20:00")
    assert "Which time zone" in question.text
    await type_in(crowd, crowd.host, "/timezone", "Berlin")
    assert question not in crowd.group.messages
    assert "Friday, December 18, at 20:00 (Berlin)" in crowd.lobby.text
    await evening.tap(crowd.host, crowd.lobby, "Every week")
    for person in crowd.people[1:]:
        await evening.tap(person, crowd.lobby, "Join")
    return crowd


async def test_a_month_costs_the_organiser_nothing_and_a_regular_one_tap_a_week(any_evening):
    evening, crowd = any_evening, await club_of(any_evening, 3, supergroup=False)
    _, *regulars = crowd.people
    for week in range(4):
        time = FRIDAY + week * WEEK
        assert crowd.lobby.text.startswith("🌙 Friday night, every week at 20:00 (Berlin)")
        assert time_in(crowd.lobby) == time
        if week == 1:
            await crowd.group.upgrade()
            await evening.down_for(HOUR)
        await skip_to(evening, time - 3 * HOUR)
        assert heard(regulars, "Your weekly game night begins") == [week + 1] * 2
        await skip_to(evening, time - 600)
        for person in regulars:
            await evening.tap(person, note_of(person), "I'm here")
        await skip_to(evening, time)
        assert any(map(screen_of, regulars))
        assert heard(regulars, "play an ordinary game") == [week + 1] * 2
        await evening.say(regulars[0], crowd.group, "/leave")
    assert heard(crowd.people, "stop reminding you") == [1, 0, 0]
    assert "\nBen · Cy\n" in crowd.lobby.text


async def test_everyone_hears_once_of_a_move_a_skip_and_the_end(evening):
    crowd = await club_of(evening, 3)
    host, ben, _ = crowd.people
    assert "Only the host" in (await evening.tap(ben, crowd.lobby, "Change…")).text
    await evening.tap(host, crowd.lobby, "Change…")
    menu = crowd.group.with_button("Skip this night")
    for label in ("+1 day", "+1 hour", "\N{MINUS SIGN}1 day"):
        await evening.tap(host, menu, label)
        await evening.skip(40)
    assert heard(crowd.people, "new time") == [0] * 3
    await evening.skip(20)
    assert heard(crowd.people, "new time") == [1] * 3
    assert time_in(ben.private.messages[-1]) == FRIDAY + HOUR
    for label in ("+1 day", "\N{MINUS SIGN}1 day", "Long night: on"):
        await evening.tap(host, menu, label)
    await evening.skip(60)
    assert "Long night: off" in menu.labels

    await evening.tap(host, menu, "Skip this night")
    assert menu not in crowd.group.messages
    assert time_in(crowd.lobby) == FRIDAY + WEEK
    await evening.tap(host, crowd.lobby, "Change…")
    menu = crowd.group.with_button("Skip this night")
    for _ in ("asks", "ends"):
        assert heard(crowd.people, "has ended") == [0] * 3
        await evening.tap(host, menu, "End the series")
    await evening.skip(2 * WEEK)
    for news in ("new time", "is skipped", "has ended"):
        assert heard(crowd.people, news) == [1] * 3
    assert not crowd.group.with_button("Join")


async def test_a_regular_skips_a_week_or_goes_and_their_data_shows_it(evening):
    crowd = await club_of(evening, 8)
    *players, away, leaver, gone, forgotten = crowd.people
    assert "8 in: three heats each, then a final." in crowd.lobby.text
    await gone.leave(crowd.group)
    (question,) = await evening.say(forgotten, forgotten.private, "/forgetme")
    await evening.tap(forgotten, question, question.buttons[0][0])
    await skip_to(evening, FRIDAY - 3 * HOUR)
    await evening.tap(away, note_of(away), "Not this week")
    await evening.tap(leaver, note_of(leaver), "Leave")
    assert "\nAna · Ben · Cy · Dee · Eve 💤\n" in crowd.lobby.text
    (file,) = await evening.say(away, away.private, "/mydata")
    (night,) = json.loads(file.file.content)["game_nights"]
    assert night["standing"] == {"owner": False, "not_this_week": True, "missed_in_a_row": 0}

    await skip_to(evening, FRIDAY - 600)
    for person in players:
        await evening.tap(person, note_of(person), "I'm here")
    await skip_to(evening, FRIDAY)
    assert away.private.messages[-1] is file
    await crowd.walk_out(*players[1:])
    assert crowd.winner is crowd.host
    assert "\nAna · Ben · Cy · Dee · Eve\n" in crowd.lobby.text
    await evening.tap(leaver, crowd.result, "Same time next week")
    assert "Eve · Flo\n" in crowd.lobby.text


async def test_nights_ahead_stop_no_night_and_no_table_now(evening):
    crowd = await club_of(evening, 4)
    await type_in(crowd, crowd.people[1], "/gamenight", "8 Jan 8pm")
    said = await evening.say(crowd.people[2], crowd.group, "/gamenight")
    (now,) = [message for message in said if "Start" in message.labels]
    weekly, single = [message for message in said if message is not now]
    assert (time_in(weekly), time_in(single)) == (FRIDAY, FRIDAY + 3 * WEEK)
    await evening.tap(crowd.host, weekly, "Show it")
    assert crowd.group.messages[-1].text.startswith("🌙 Friday night")
    assert not (await evening.begin(crowd.group, *crowd.people)).over


async def test_a_zone_may_be_given_in_reply_and_then_only_an_admin_changes_it(evening):
    crowd = await gather(evening, 3)
    admin, ben, cy = crowd.people
    (refusal,) = await type_in(crowd, ben, "/gamenight", "whenever")
    assert "could not read" in refusal.text
    lobby = await crowd.open([ben, cy])
    for label in ("Later…", "+1 day", "Every week"):
        await evening.tap(ben, lobby, label)
    question = crowd.group.messages[-1]
    for city, answer in (("Atlantis", "no time zone by that name"), ("New York", "Tuesday, 13:07")):
        await cy.say(crowd.group, city, reply_to=question)
        await evening.settled()
        assert answer in crowd.group.messages[-1].text
    assert lobby.text.startswith("🌙 Wednesday night, every week at 13:30 (New York)")
    assert "Only the host" in (await evening.tap(cy, lobby, "Change…")).text

    assert "admin" in (await type_in(crowd, ben, "/timezone", "Tehran"))[0].text
    await type_in(crowd, admin, "/timezone", "Asia/Kathmandu")
    (shown,) = await evening.say(cy, crowd.group, "/timezone")
    assert "Asia/Kathmandu" in shown.text
    assert "every week at 13:30 (Kathmandu)" in lobby.text


async def test_an_admins_answer_opens_no_night_for_someone_barred_meanwhile(evening):
    crowd = await gather(evening, 2)
    admin, ben = crowd.people
    asked = await ben.say(crowd.group, f"/gamenight@{evening.tg.username} friday 20:00")
    await evening.say(admin, crowd.group, "/bar", reply_to=asked)
    zone, refusal = await type_in(crowd, admin, "/timezone", "Berlin")
    assert "Europe/Berlin" in zone.text and "barred" in refusal.text


async def test_same_time_next_week_keeps_the_local_time_over_the_end_of_summer(evening):
    crowd = await gather(evening, 1)
    await type_in(crowd, crowd.host, "/timezone", "Berlin")
    await skip_to(evening, datetime(2027, 10, 28, 12, tzinfo=BERLIN).timestamp())
    await type_in(crowd, crowd.host, "/gamenight", "thursday 19:30")
    for wait in (7 * HOUR + 1200, 600):
        await evening.skip(wait)
    await evening.tap(crowd.host, crowd.result, "Same time next week")
    assert time_in(crowd.lobby) == datetime(2027, 11, 4, 19, 30, tzinfo=BERLIN).timestamp()


async def test_no_command_drops_its_words_in_silence(evening):
    takers = {name for (_, name), route in ROUTER.commands.items() if route.takes_words}
    assert takers == {"start", "gamenight", "timezone"}
    crowd = await gather(evening, 1)
    lobby, notice = await type_in(crowd, crowd.host, "/newgame", "at noon")
    assert "Start" in lobby.labels and "did not use them" in notice.text
    said = await evening.say(crowd.host, crowd.host.private, "/rules\nin short")
    assert "did not use them" in said[-1].text
    assert len(await evening.say(crowd.host, crowd.host.private, "/help 🙏")) == 1
