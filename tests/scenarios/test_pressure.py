"""When the budget is short: who goes first, who waits for room, and what is never repeated."""

import asyncio
import math

import pytest

from db import sending
from db.errors import Unavailable
from db.models import Chat, Event, Message, Room, Table, Watcher
from db.sql import fetch
from tests.support.game import Game, screen_of
from tests.support.postgres import execute, with_database
from tests.support.private import gathered, lobby_of
from tests.support.replicas import eventually
from tgbot.chat.lobby.nextgame import NOTICES_AT_ONCE
from tgbot.tables.games import MAX_CALLS_KEPT
from tgbot.tables.lobbies import MAX_TABLES_A_PERSON

pytestmark = pytest.mark.usefixtures("rigged")


async def watchers_of(evening, group, count):
    """So many people who have asked for /nextgame."""
    people = [evening.tg.person(f"Fan{number}") for number in range(count)]
    for person in people:
        person.known_to_bot = person.private.started = True

    async def store():
        chat = await Chat.get(telegram_id=group.id)
        for person in people:
            row = await Chat.create(telegram_id=person.id, name=person.name, reachable=True)
            await Watcher.create(chat=chat, person=row)

    await evening.query(store)
    return people


async def test_a_crowds_notices_are_marked_a_few_at_a_time_and_wait_for_a_game(any_evening):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    crowd, host = await evening.group("Cy", title="Crowd")
    fans = await watchers_of(evening, crowd, 45)
    await game.tap("Make a call")
    await evening.start(sends_per_second=10)
    await host.say(crowd, "/newgame")
    assert (
        await evening.query(lambda: Message.filter(kind="next-game").count()) <= NOTICES_AT_ONCE + 2
    )
    await game.mover.tap(game.screen, "📣 Two pair")
    for _ in range(3):
        await evening.skip(0.1, settle=False)
    assert screen_of(game.people[1]) and "📣 Ana calls" in game.last.text
    await evening.settled()
    assert [len(fan.private.messages) for fan in fans] == [1] * len(fans)
    assert not await evening.query(Watcher.exists)


@pytest.fixture
async def full(any_evening):
    """A game for which there is no room: the budget carries one, and one has just begun."""
    evening = any_evening
    tables = [await evening.group("Ana", "Ben"), await evening.group("Cy", "Dee", title="Late")]
    lobbies = [await evening.lobby(*table) for table in tables]
    await evening.start(sends_per_second=0.5)
    await evening.until_stored(lambda: Room.exists(games=1), True)
    await tables[0][1].tap(lobbies[0], "Start")
    group, *people = tables[1]
    answer = await people[0].tap(lobbies[1], "Start")
    assert answer.alert and "waiting its turn" in answer.text
    return Game(evening, group, people), lobbies[1]


async def until_begun(evening, person):
    for _ in range(40):
        await evening.skip(2.1, settle=False)
        await evening.beaten()
        if screen_of(person):
            return await evening.settled()
    raise AssertionError("The game never began.")


async def test_a_game_without_room_waits_its_turn_and_calls_its_players_back(any_evening, full):
    game, lobby = full
    cy, dee = game.people
    await until_begun(any_evening, cy)
    assert any("waiting its turn" in version.text for version in lobby.history)
    assert lobby.text.startswith("The game is on")
    called = dee.private.with_text("your game has begun")
    assert called.text.startswith("Late") and not called.silent


async def test_a_waiting_table_that_someone_leaves_is_a_lobby_again(any_evening, full):
    game, lobby = full
    await any_evening.tap(game.people[1], lobby, "Leave")
    assert "It takes two" in lobby.text
    assert not await any_evening.query(lambda: Table.exists(queued_at__isnull=False))


async def test_an_invitation_waits_its_turn_too_and_takes_nobody_meanwhile(evening):
    group, ana, ben, cy, dee = await evening.group("Ana", "Ben", "Cy", "Dee")
    lobby, link = await evening.lobby(group, ana, ben), await gathered(evening, cy, dee)
    await evening.start(sends_per_second=0.5)
    await evening.until_stored(lambda: Room.exists(games=1), True)
    await ana.tap(lobby, "Start")
    copy = lobby_of(cy)
    assert "waiting its turn" in (await cy.tap(copy, "Start")).text
    await ben.follow(link)
    await until_begun(evening, cy)
    assert ben.private.with_text("already begun without you")
    assert "The game is on" in copy.text
    assert dee.private.with_text("The game begins")


async def test_a_solo_game_waits_its_turn_too_and_may_be_given_up(evening):
    people = [await evening.person(name) for name in ("Ana", "Ben", "Cy")]
    await evening.start(sends_per_second=0.5)
    await evening.until_stored(lambda: Room.exists(games=1), True)
    for person in people:
        await person.say(person.private, "/newgame")
    _, ben, cy = people
    await cy.say(cy.private, "/leave")
    await until_begun(evening, ben)
    assert any("waiting its turn" in m.history[0].text for m in ben.private.history)
    assert not ben.private.with_text("waiting its turn")
    assert await evening.query(lambda: Table.filter(closed_at=None).count()) == 2


async def test_a_send_that_cannot_be_recorded_is_not_made_again(any_evening, monkeypatch):
    evening, settle, tries = any_evening, sending.settle, asyncio.Queue()
    ana = await evening.person("Ana")

    async def refuse(*_):
        tries.put_nowait(None)
        raise Unavailable

    monkeypatch.setattr(sending, "settle", refuse)
    await ana.say(ana.private, "/help")
    for _ in range(3):
        await tries.get()
        await evening.advance(5)
    monkeypatch.setattr(sending, "settle", settle)
    await evening.settled()
    assert sum("/forgetme" in message.text for message in ana.private.history) == 1


async def set_read_only(url, value):
    name, server = url.rpartition("/")[2], with_database(url, "postgres")
    await execute(server, f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
    others = f"FROM pg_stat_activity WHERE datname = '{name}'"
    await execute(server, f"SELECT pg_terminate_backend(pid, 5000) {others}")


@pytest.mark.usefixtures("menus")
async def test_a_read_only_database_is_logged_once_and_sets_no_menu_again(postgres_evening):
    evening = postgres_evening
    game = await evening.game("Ana", "Ben")
    await evening.tg.until(lambda: evening.tg.counts["setMyShortDescription"] == 8)
    await set_read_only(evening.database_url, "on")
    evening.clock.ahead += 3
    evening.app.leader.look()
    await eventually(lambda: any("read-only" in log.get("cause", "") for log in evening.logs))
    await set_read_only(evening.database_url, "off")
    await eventually(lambda: sum("is the sender" in log["event"] for log in evening.logs) == 2)
    await game.call()
    causes = [log["cause"] for log in evening.logs if "sending is paused" in log["event"]]
    assert len(causes) == len(set(causes))
    evening.logs[:] = [log for log in evening.logs if "refuses writes" not in log["event"]]
    assert evening.tg.counts["setMyShortDescription"] == 8


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (200, '{"status":"maintenance"}'),
        (502, '"Bad Gateway"'),
        (403, '{"description":"Access denied by policy"}'),
    ],
)
async def test_a_proxys_replies_lose_no_message_and_end_no_game(evening, status, body):
    game = await evening.game("Ana", "Ben")
    await game.tap("Make a call")
    outage = evening.tg.fail("*", status=status, body=body, times=math.inf)
    await game.mover.tap(game.screen, "📣 Two pair")
    for _ in range(5):
        await evening.skip(1, settle=False)
    outage.cancel()
    await evening.settled()
    assert game.last.text.startswith("📣 Ana calls Two pair")
    assert game.mover is game.people[1]


async def test_a_person_sits_at_no_more_tables_than_their_leave_can_list(evening):
    ana = await evening.person("Ana")
    for number in range(MAX_TABLES_A_PERSON + 1):
        group, _ = await evening.group(ana, title=f"Club {number}")
        (reply,) = await evening.say(ana, group, "/newgame")
    assert "as many tables" in reply.text
    (question,) = await evening.say(ana, ana.private, "/leave")
    assert sum("Club" in label for label in question.labels) == MAX_TABLES_A_PERSON


async def test_a_long_round_of_free_calls_does_not_grow_the_snapshot(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Calls")
    game = await evening.begin(group, ana, ben)
    for _ in range(MAX_CALLS_KEPT + 3):
        await game.call("Runt")
    (row,) = await evening.query(lambda: fetch("SELECT snapshot FROM tables"))
    assert row["snapshot"].count('"to"') == MAX_CALLS_KEPT
    calls = await evening.query(lambda: Event.filter(body__contains='"Called"').count())
    assert calls == MAX_CALLS_KEPT + 3
