"""A game night, from its lobby to its winner."""

import asyncio
import re
from itertools import pairwise

import pytest

from db import room
from db.models import Career, Chat, Table
from db.room import Room
from tests.support.game import screen_of
from tests.support.night import gather, note_of, quickest
from tests.support.statements import recorded_statements
from tgbot.game.preferences import Preferences, write_preferences
from tgbot.leader import admission
from tgbot.records.career import read_career

ONE_STRIKE = write_preferences(Preferences(strikes=1))


def places_in(result):
    """Each name's place, from lines that begin with a place or a range, and skip no number."""
    medals = {"🥇": "1", "🥈": "2", "🥉": "3"}
    rows = (line.split("\N{NO-BREAK SPACE}") for line in result.text.splitlines()[1:])
    spans = {
        name: [*map(int, medals.get(mark, mark[:-1]).split("–"))]
        for mark, tied in rows
        for name in tied.split(", ")
    }
    for number, span in enumerate(spans.values(), 1):
        assert span[0] <= number <= span[-1] <= len(spans)
    return {name: span[0] for name, span in spans.items()}


@pytest.mark.parametrize(
    ("database_url", "people", "games", "max_seats"),
    [
        ("sqlite", 4, 1, 5),
        ("postgres", 6, 3, 5),
        ("sqlite", 14, 4, 2),
        ("postgres", 100, 25, 1),
    ],
    indirect=["database_url"],
)
async def test_a_night_has_one_winner_and_places_for_all(any_evening, people, games, max_seats):
    """The big nights' heats are cut short. `make night` plays every turn of them."""
    crowd = await gather(any_evening, people)
    await any_evening.query(lambda: Chat.filter(name="Friday Club").update(settings=ONE_STRIKE))
    await crowd.start()
    places = places_in(await crowd.play_out(max_seats))

    finalists = {4: 4, 6: 2, 14: 3, 100: 4}[people]
    ranked = sorted(places.values())
    assert set(places) == {person.name for person in crowd.people}
    assert ranked[: finalists + 1] == [*range(1, min(finalists + 1, people) + 1)]
    assert ranked[-1] == {4: 4, 6: 3, 14: 4, 100: 21}[people]
    assert places[crowd.winner.name] == 1
    assert crowd.group.last is crowd.result
    assert await any_evening.query(lambda: Table.filter(scored=True).count()) == games
    for person in crowd.people:
        note = note_of(person)
        if max_seats < 5 and "no longer in" in note.text:
            continue
        assert f"{crowd.winner.name} wins the night" in note.text
        assert f"Your place: {places[person.name]} of {people}" in note.text
    (top,) = await any_evening.say(crowd.host, crowd.group, "/top")
    assert f"Nights won\n🥇 {crowd.winner.name}: 🌙 1" in top.text


async def test_everyone_is_told_what_happens_next(evening):
    crowd = await gather(evening, 6, supergroup=True)
    assert "6 in: 2 tables, then a final here. About" in (await crowd.open()).text
    await evening.tap(crowd.host, crowd.lobby, "Start")
    (winner, *losers), (rival, *others) = crowd.heats()
    assert "Your heat is played right here" in note_of(winner).text
    assert "Friday Club · Heat 1" in next(filter(None, map(screen_of, [winner, *losers]))).text

    await crowd.walk_out(*losers)
    waits_for = ", ".join(person.name for person in (rival, *others))
    assert f"You go through! I will call you when these are over:\nHeat 2: {waits_for}" in (
        note_of(winner).text
    )
    assert f"1  ✅ {winner.name} goes through\n2  {rival.name}\xa0○○" in crowd.scoreboard.text

    while await crowd.step([rival, *others]) and "final" not in note_of(winner).text:
        pass
    out = [p for p in (rival, *others) if "You are out of the night" in note_of(p).text]
    assert [note_of(person).labels for person in out] == [["To the group"]] * 2
    assert "You are in the final! It is played in the group" in note_of(winner).text
    assert not note_of(winner).silent
    assert "3 strikes" in crowd.group.with_text("🌙 The final").text


async def test_the_scoreboard_is_one_message_edited_at_most_every_ten_seconds(evening):
    crowd = await gather(evening, 6)
    await crowd.start()
    board, sent = crowd.scoreboard, len(crowd.group.history)
    while not crowd.group.with_button("Open the box"):
        assert len(crowd.group.history) == sent
        for person in [*filter(screen_of, crowd.people)]:  # one tap a heat, however quick the bot
            screen = screen_of(person)
            await person.tap(screen, quickest(screen))
        await evening.skip(3, settle=False)
    edits = [
        request.time
        for request in evening.tg.requests
        if (request.chat_id, request.params.get("message_id")) == (crowd.group.id, board.id)
    ]
    assert len(edits) > 1
    assert min(later - earlier for earlier, later in pairwise(edits)) >= 10


async def test_a_troubled_night_still_has_a_winner(any_evening):
    evening, crowd = any_evening, await gather(any_evening, 16)
    await crowd.start()
    asleep, leavers, blocked, steady = crowd.heats()

    await evening.say(leavers[0], crowd.group, "/leave")
    await leavers[1].leave(crowd.group)
    await evening.say(leavers[2], crowd.group, "/leave")
    await evening.say(leavers[3], leavers[3].private, "/leave")  # through, before any call
    await evening.tap(leavers[3], note_of(leavers[3]), "Leave")
    await blocked[0].block()
    await crowd.group.upgrade()
    await evening.settled()
    assert f"2  ✖ {leavers[3].name} won, and has left" in crowd.scoreboard.text

    await crowd.walk_out(*blocked[2:], *steady[2:])
    awake = [blocked[1], *steady[:2]]
    while not crowd.result:
        if not await crowd.step(awake):
            await evening.run_out_the_clock()
    assert "1  ✖ Nobody goes through" in crowd.scoreboard.text
    assert crowd.winner in awake
    places = places_in(crowd.result)
    assert [places[p.name] for p in (leavers[3], *asleep, blocked[0])] == [3, 4, 4, 4, 4, 4]


async def test_heats_that_end_at_the_same_moment_begin_one_final(postgres_evening):
    evening, crowd = postgres_evening, await gather(postgres_evening, 12)
    await crowd.start()
    heats = crowd.heats()
    await crowd.walk_out(*(person for heat in heats for person in heat[2:]))
    await asyncio.gather(*(heat[1].leave(crowd.group) for heat in heats))
    await evening.settled()
    assert await evening.query(lambda: Table.filter(is_night=False).count()) == 4
    assert [p for p in crowd.people if "in the final" in note_of(p).text] == sorted(
        (heat[0] for heat in heats), key=crowd.people.index
    )


async def test_a_champion_who_waits_finds_the_night_and_is_asked_before_leaving_it(evening):
    crowd = await gather(evening, 6)
    await crowd.start()
    (champion, *losers), (_, *others) = crowd.heats()
    await crowd.walk_out(*losers)
    (note,) = await evening.say(champion, champion.private, "/dice")
    assert "You go through" in note.text
    (question,) = await evening.say(champion, champion.private, "/leave")
    assert question.text == "🌙 Friday Club\nLeave this game night?"

    await crowd.walk_out(*others)
    assert question.deleted
    assert "You are in the final" in note_of(champion).text


async def test_a_running_night_takes_the_place_of_the_groups_table(evening):
    crowd = await gather(evening, 7)
    await crowd.start(crowd.people[:6])
    late = crowd.people[6]
    for command, reply in {"/newgame": "being played here", "/join": "already begun"}.items():
        assert reply in (await evening.say(late, crowd.group, command))[0].text
    for command in ("/table", "/gamenight"):
        assert await evening.say(late, crowd.group, command) == [crowd.scoreboard]


@pytest.mark.parametrize("when", ["before a call", "after a call", "between stages"])
async def test_a_host_who_ends_a_night_while_still_in_it_takes_one_loss(evening, when):
    crowd = await gather(evening, 6)
    await crowd.start()
    host, group = crowd.host, crowd.group
    mine, other = sorted(crowd.heats(), key=lambda heat: host not in heat)
    if when == "after a call":
        await crowd.step()
        await crowd.step()
    elif when == "between stages":
        await crowd.walk_out(*mine[1:])
    assert "Only the host" in (await evening.say(other[0], group, "/endgame"))[0].text

    await evening.say(host, group, "/endgame")
    assert "ended early" in crowd.result.text
    assert not any(map(screen_of, crowd.people))
    careers = await evening.query(lambda: _losses(host.name))
    assert careers == [1]
    assert (await evening.say(host, group, "/newgame"))[0].labels[0] == "Join"


async def _losses(name):
    found = await Career.filter(period="all", person__name=name)
    return [read_career(career.body).totals.losses for career in found]


async def test_a_final_cannot_be_ended_without_its_night(evening):
    crowd = await (await gather(evening, 4)).start()
    final = await evening.query(lambda: Table.get(night_id__isnull=False))
    await crowd.host.press(crowd.group.last, f"1:end:{final.id}")
    await evening.settled()
    assert (crowd.result, any(map(screen_of, crowd.people))) == (None, True)


async def test_the_host_is_someone_who_is_still_in_the_night(evening):
    crowd = await gather(evening, 7)
    _owner, host, heir, other, *_ = crowd.people
    await crowd.start(crowd.people[1:])
    await crowd.walk_out(host)
    for person in (host, other):
        assert "Only the host" in (await evening.say(person, crowd.group, "/endgame"))[0].text
    await evening.say(heir, crowd.group, "/endgame")
    assert "ended early" in crowd.result.text


async def test_an_anonymous_admin_must_say_who_they_are_to_end_a_night(evening):
    crowd = await gather(evening, 6, supergroup=True)
    await crowd.start()
    crowd.group.promote(crowd.host, anonymous=True)
    (question,) = await evening.say(crowd.host, crowd.group, "/endgame", anonymous=True)
    await evening.tap(crowd.host, question, "End")
    assert question.deleted
    assert await evening.query(lambda: _losses(crowd.host.name)) == [1]


async def test_a_lobby_of_seven_may_become_a_night(evening):
    crowd = await gather(evening, 7)
    lobby = await evening.lobby(crowd.group, *crowd.people[:6])
    assert "Split into tables" not in lobby.labels
    await evening.tap(crowd.people[6], lobby, "Join")
    split = lobby.button("Split into tables")
    assert "Only the host" in (await evening.tap(crowd.people[1], lobby, split)).text
    await evening.tap(crowd.host, lobby, split)
    await crowd.host.press(lobby, split.data)
    assert crowd.group.last is lobby
    assert lobby.text.startswith("🌙 Ana is holding a game night\n7 in: 2 tables")
    await evening.tap(crowd.host, lobby, "Start")
    assert [len(heat) for heat in crowd.heats()] == [4, 3]


async def test_only_those_who_may_write_and_can_be_written_to_are_signed_up(evening):
    crowd = await gather(evening, 4, supergroup=True)
    group, (host, muted, third, _) = crowd.group, crowd.people
    group.add(newcomer := evening.tg.person("Zoe"))
    group.restrict(muted)
    lobby = await crowd.open()
    assert "3 in" in lobby.text
    assert "at least four" in (await evening.tap(host, lobby, "Start")).text

    await newcomer.follow((await evening.tap(newcomer, lobby, "Join")).opens)
    await evening.settled()
    assert "4 in" in lobby.text
    assert "You are in the game night" in newcomer.private.last.text

    await evening.say(host, group, "/unseat", reply_to=await third.say(group, "hello"))
    await evening.tap(third, lobby, "Join")
    assert "3 in" in lobby.text


async def test_a_night_that_nobody_starts_is_closed_but_not_by_an_outage(evening):
    crowd = await gather(evening, 2)
    lobby = await crowd.open()
    await evening.stop()
    evening.clock.ahead += 3600
    await evening.start()
    await evening.forgiven()
    await evening.skip(14 * 60)
    assert "Join" in lobby.labels
    await evening.skip(4 * 60)
    assert (lobby.text, lobby.labels) == ("This game night is called off.", [])


async def test_a_night_waits_for_room_once_and_is_admitted_whole(evening, monkeypatch):
    crowd = await gather(evening, 6)
    lobby = await crowd.open()
    free = [Room(0, 0)]
    monkeypatch.setattr(
        admission.Admission, "_room", lambda *_: free.pop() if free[1:] else free[0]
    )
    await evening.start(sends_per_second=1000)
    await evening.until_stored(room.lock, Room(0, 0))
    assert "waiting its turn" in (await evening.tap(crowd.host, lobby, "Start")).text
    await evening.skip(20 * 60)
    assert "waiting its turn" in lobby.text
    assert not any(map(screen_of, crowd.people))

    free.append(Room(1, 0))
    await evening.skip(2)
    await evening.until_stored(lambda: Table.filter(is_night=False).count(), 2)
    await evening.settled()
    await crowd.walk_out(*(person for heat in crowd.heats() for person in heat[1:]))
    assert crowd.group.with_button("Open the box")


async def test_someone_forgotten_is_out_of_the_night_and_off_its_scoreboard_and_top(evening):
    crowd = await gather(evening, 6)
    await crowd.start()
    (gone, *losers), (winner, *others) = crowd.heats()

    async def forget(person):
        (question,) = await evening.say(person, person.private, "/forgetme")
        await evening.tap(person, question, "Yes")

    await crowd.walk_out(*losers)
    await forget(gone)
    assert not re.search(rf"\b{gone.name}\b", crowd.scoreboard.text)
    await crowd.walk_out(*others)
    assert crowd.winner is winner
    assert "Nights won" in (await evening.say(others[0], crowd.group, "/top"))[0].text
    await forget(winner)
    assert "Nights won" not in (await evening.say(others[0], crowd.group, "/top"))[0].text


async def test_being_forgotten_locks_a_nights_group_before_its_tables(postgres_evening):
    evening = postgres_evening
    ana = (await (await gather(evening, 4)).start()).host
    (question,) = await evening.say(ana, ana.private, "/forgetme")
    with recorded_statements(bound="update") as statements:
        await evening.tap(ana, question, "Yes, forget me")
    locks = [sql for sql in statements if "FOR NO KEY UPDATE" in sql]
    assert ["tables" in sql for sql in locks[:3]] == [False, False, True]
