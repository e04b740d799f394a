"""Game nights at a set time."""

from db import pruning
from tests.support.game import screen_of
from tests.support.night import gather, note_of
from tgbot.game.night import DAY, HOUR, WEEK


def time_in(message):
    (entity,) = [entity for entity in message.entities if entity.type == "date_time"]
    assert entity.date_time_format == "wDt"
    assert " UTC" in message.text
    return entity.unix_time


async def set_for_tomorrow(evening, count):
    crowd = await gather(evening, count)
    lobby = await crowd.open()
    for label in ("Later…", "+1 day"):
        await evening.tap(crowd.host, lobby, label)
    return crowd, time_in(lobby)


async def skip_to(evening, time):
    await evening.skip(time - evening.clock())


async def confirm(crowd, people):
    for person in people:
        await crowd.evening.tap(person, note_of(person), "I'm here")


async def down_until(evening, time):
    await evening.stop()
    evening.clock.ahead = time - evening.clock.start
    await evening.start()
    await evening.forgiven()
    await evening.skip(0)


async def test_the_host_steps_the_time(evening):
    crowd = await gather(evening, 4)
    lobby, (host, guest, *_) = await crowd.open(), crowd.people
    assert [[key.label for key in row] for row in lobby.buttons] == [
        ["Join", "Leave", "How it works"],
        ["Later…", "Start"],
    ]
    later, start = lobby.buttons[-1]
    assert "Only the host" in (await evening.tap(guest, lobby, later)).text
    await evening.tap(host, lobby, later)
    first = time_in(lobby)
    assert [key.label for key in lobby.buttons[-1]] == ["Join", "Leave", "How it works"]
    await host.press(lobby, later.data)
    assert "begins by itself" in (await host.press(lobby, start.data)).text

    for label in ("+1 day", "+1 hour", "+1 hour", "\N{MINUS SIGN}15 min"):
        answer = await evening.tap(host, lobby, label)
    assert time_in(lobby) == first + DAY + 2 * HOUR - 900
    assert answer.text.startswith("It begins in 1 day 2 hours")
    answers = [await host.tap(lobby, "+1 day") for _ in range(59)]
    assert ["60 days ahead" in answer.text for answer in answers] == [False] * 58 + [True]

    await evening.tap(host, lobby, "No set time")
    assert "4 in" in lobby.text
    assert len(lobby.buttons) == 2


async def test_nobody_who_signed_up_for_later_is_started_in_their_sleep(evening):
    crowd, _ = await set_for_tomorrow(evening, 4)
    await evening.skip(HOUR)
    await evening.tap(crowd.host, crowd.lobby, "No set time")
    assert "\nAna ✓ · Ben · Cy · Dee\n" in crowd.lobby.text
    for person in crowd.people:
        assert sum("You keep your place" in m.text for m in person.private.messages) == 1
    assert "at least four" in (await evening.tap(crowd.host, crowd.lobby, "Start")).text
    await confirm(crowd, crowd.people[1:])
    await evening.tap(crowd.host, crowd.lobby, "Start")
    assert any(map(screen_of, crowd.people))


async def test_a_night_begins_by_itself_with_those_who_said_that_they_were_here(any_evening):
    evening, (crowd, time) = any_evening, await set_for_tomorrow(any_evening, 7)
    *present, by_the_group, absent = crowd.people
    await skip_to(evening, time - 601)
    assert not any(map(note_of, crowd.people))
    await skip_to(evening, time - 600)
    assert {time_in(note_of(person)) for person in crowd.people} == {time}
    await confirm(crowd, present)
    await evening.tap(by_the_group, crowd.lobby, "Join")
    assert crowd.lobby.text.count(" ✓ ·") == 6

    await skip_to(evening, time - 1)
    assert not any(map(screen_of, crowd.people))
    await skip_to(evening, time)
    assert {person for heat in crowd.heats() for person in heat} == {*present, by_the_group}
    assert "has begun without you" in note_of(absent).text
    assert not any(person.private.with_button("I'm here") for person in crowd.people)


async def test_with_too_few_it_is_called_off_and_next_week_signs_up_only_who_taps(evening):
    crowd, time = await set_for_tomorrow(evening, 5)
    await skip_to(evening, time - 600)
    await confirm(crowd, crowd.people[:1])
    await skip_to(evening, time)
    for person in crowd.people:
        assert "called off" in note_of(person).text
        assert not note_of(person).edits

    over = crowd.result
    for person in (crowd.people[1], crowd.people[1], crowd.people[3]):
        await evening.tap(person, over, "Same time next week")
    assert time_in(crowd.lobby) == time + WEEK
    assert "Ben is holding" in crowd.lobby.text
    assert "\nBen · Dee\n" in crowd.lobby.text


async def test_the_group_plays_meanwhile_and_the_final_is_private_if_its_table_is_taken(evening):
    crowd, time = await set_for_tomorrow(evening, 6)
    await skip_to(evening, time - 600)
    await confirm(crowd, crowd.people)
    await skip_to(evening, time - 5)
    crowd.group.add(*(others := [await evening.person(name) for name in ("Yan", "Zoe")]))
    game = await evening.begin(crowd.group, *others)
    await skip_to(evening, time)

    heats = crowd.heats()
    await crowd.walk_out(*(person for heat in heats for person in heat[1:]))
    (winner, *_), (runner_up, *_) = heats
    assert "table is taken, so it is played right here" in note_of(winner).text
    assert "Friday Club · Final" in (screen_of(winner) or screen_of(runner_up)).text
    await crowd.walk_out(runner_up)
    assert crowd.winner is winner
    assert not game.over
    await evening.tap(winner, crowd.result, "Same time next week")
    assert time_in(crowd.lobby) == time + WEEK


async def test_a_group_has_one_night_ahead(evening):
    crowd, _ = await set_for_tomorrow(evening, 7)
    lobby = await evening.lobby(crowd.group, *crowd.people)
    await evening.tap(crowd.host, lobby, "Split into tables")
    assert "ahead already" in (await evening.tap(crowd.host, lobby, "Later…")).text
    await evening.tap(crowd.host, lobby, "Start")
    assert len(crowd.heats()) == 2


async def test_an_outage_or_a_step_of_the_clock_does_not_move_a_set_time(evening):
    crowd, time = await set_for_tomorrow(evening, 4)
    now = evening.clock()
    for moment in (now + HOUR, time + DAY, now + HOUR + 5):  # an outage, and a step there and back
        await down_until(evening, moment)
    assert not any(map(note_of, crowd.people))
    await skip_to(evening, time - 600)
    await confirm(crowd, crowd.people)
    await skip_to(evening, time)
    assert any(map(screen_of, crowd.people))


async def test_people_get_five_minutes_to_answer_after_an_outage(evening):
    crowd, time = await set_for_tomorrow(evening, 4)
    await down_until(evening, time + 60)
    await evening.skip(120)
    assert time_in(note_of(crowd.host)) == time + 480
    await confirm(crowd, crowd.people)
    await skip_to(evening, time + 480)
    assert any(map(screen_of, crowd.people))


async def test_old_answers_are_asked_for_again_and_a_night_over_an_hour_late_is_off(evening):
    crowd, time = await set_for_tomorrow(evening, 4)
    await skip_to(evening, time - 600)
    await confirm(crowd, crowd.people)
    await down_until(evening, time + HOUR / 2)
    await evening.skip(120)
    await confirm(crowd, crowd.people)
    await down_until(evening, time + HOUR)
    await evening.skip(120)
    assert all("could not begin" in note_of(person).text for person in crowd.people)


async def test_a_lobby_that_waits_for_days_is_still_the_one_that_is_edited(evening):
    crowd, _ = await set_for_tomorrow(evening, 4)
    lobby = crowd.lobby
    await evening.query(lambda: pruning.prune(evening.clock() + 5 * DAY))
    await evening.tap(crowd.people[1], lobby, "Leave")
    assert crowd.lobby is lobby
    assert "3 in" in lobby.text


async def test_an_endgame_too_many_asks_before_it_calls_off_the_night_ahead(evening):
    crowd, time = await set_for_tomorrow(evening, 2)
    group, lobby, (host, guest) = crowd.group, crowd.lobby, crowd.people
    await evening.begin(group, host, guest)
    await evening.say(host, group, "/endgame")
    (question,) = await evening.say(host, group, "/endgame")
    assert time_in(question) == time
    assert "Only the host" in (await evening.tap(guest, question, "Call it off")).text
    assert "Join" in lobby.labels
    await evening.tap(host, question, "Call it off")
    assert "called off" in lobby.text
    assert "called off" in note_of(guest).text
    assert question not in group.messages
