"""Every kind of table, played from the page."""

import asyncio

from tests.scenarios.test_long_nights import begun
from tests.support.game import screen_of
from tests.support.pages import key_on, play_out
from tests.support.private import gathered, lobby_of


async def test_a_group_plays_from_its_lobby_to_a_rematch(any_pages):
    evening = any_pages.evening
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ana)
    host, guest, onlooker = await any_pages.open(key_on(lobby), ana, ben, cy)
    await guest.press("Join")
    assert (await guest.press("Start"))["error"] == "not-host-yet"
    before = len(ana.private.history), len(ben.private.history)
    await host.press("Start")
    await play_out([host, guest])
    await evening.settled()

    assert "Champion" in onlooker.game["end"]["text"]
    assert onlooker.state["watching"] == 1
    assert len(onlooker.game["last"]["reveal"]["dice"]) == 5
    assert any("📣" in message.text for message in group.history)
    private = [*ana.private.history[before[0] :], *ben.private.history[before[1] :]]
    assert ["You are out" in message.text for message in private] == [True]

    again = (await host.press("Rematch"))["table"]
    assert (await guest.press("Rematch"))["table"] == again
    await guest.go(again)
    assert [seat["name"] for seat in guest.state["seats"]] == ["Ana", "Ben"]


async def test_a_private_table_hears_only_its_beginning_and_end_in_chat(pages):
    evening = pages.evening
    ana, ben = await evening.person("Ana"), await evening.person("Ben")
    await gathered(evening, ana, ben)
    both = await pages.open(key_on(lobby_of(ana)), ana, ben)
    assert both[0].state["share"].startswith("https://t.me/share/url?")
    before = len(ben.private.history)
    await both[0].press("Start")
    await play_out(both)
    await evening.settled()

    first, end, recap = (message.text for message in ben.private.history[before:])
    assert "The game begins" in first
    assert "Champion" in end
    assert "What really happened" in recap

    again = (await both[1].press("Rematch"))["table"]
    assert (await both[0].press("Rematch"))["table"] == again
    await both[0].go(again)
    assert [seat["name"] for seat in both[0].state["seats"]] == ["Ben", "Ana"]


async def test_with_no_table_named_it_offers_a_game_and_then_leads_to_it(pages, rigged):
    home = pages.of(await pages.evening.person("Ana"))
    await home.look()
    assert (home.state["tables"], home.labels) == ([], ["Play the computer", "Challenge a friend"])
    key = (await home.press("Play the computer"))["table"]
    assert (await home.press("Play the computer"))["table"] == key
    await home.look()
    assert home.state["next"] == key

    (page,) = await pages.open(key, home.person)
    assert page.game["box"]["dice"] == ["K", "K", "9", "9", "A"]
    assert "would" in (await page.press("Hint"))["text"]


async def test_a_night_leads_from_heat_to_final_and_back(pages):
    evening = pages.evening
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus")
    (lobby,) = await evening.say(people[0], group, "/gamenight")
    night = key_on(lobby)
    *players, onlooker = await pages.open(night, *people)
    for page in players[1:]:
        await page.press("Join")
    await players[0].press("Start")
    assert onlooker.state["next"] is None
    heats = {page.state["next"] for page in players}
    assert len(heats) == 2
    assert (await pages.of(onlooker.person, min(heats)).look())[0] == 403

    for page in players:
        await page.go(page.state["next"])
    for heat in heats:
        await play_out([page for page in players if page.key == heat])
    await evening.settled()
    for page in [*players, onlooker]:
        if page is not onlooker:
            await page.go(page.state["next"])
        assert page.key == night
        await page.go(page.state["next"])
    await play_out([page for page in players if page.state["you"] is not None])
    await evening.settled()
    await onlooker.go(onlooker.state["next"])
    assert "wins the night" in onlooker.state["notes"][0]


async def test_someone_who_dozed_out_of_a_long_night_comes_back_from_the_page(pages):
    crowd = await begun(pages.evening, 6, long=True)
    sleeper = next(person for person in crowd.people if screen_of(person))
    awake = [person for person in crowd.people if person is not sleeper]
    while not (asked := sleeper.private.with_button("I'm here")):
        if not await crowd.step(awake):
            await pages.evening.run_out_the_clock()
    (page,) = await pages.open(key_on(asked), sleeper)
    await page.press("I'm here")
    assert page.labels == ["Leave"]


async def test_a_timed_night_that_two_come_to_leads_to_their_ordinary_game(pages):
    evening = pages.evening
    group, ana, ben = await evening.group("Ana", "Ben")
    (lobby,) = await evening.say(ana, group, "/gamenight")
    await evening.tap(ana, lobby, "Later…")
    both = await pages.open(key_on(lobby), ana, ben)
    await both[1].press("Join")
    wait = both[0].state["starts_at"] - evening.clock()
    await evening.skip(wait - 600)
    await pages.quiet()
    for page in both:
        await page.press("I'm here")
    await evening.skip(600)
    await pages.quiet()
    assert (await both[0].go(both[0].state["next"])).state["kind"] == "game"


async def test_a_turn_passes_between_page_and_chat(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    (page,) = await pages.open(key_on(game.screen), game.mover)
    await page.act("keep", slot=2, kept=False)
    await pages.evening.settled()
    assert game.screen.labels[:5] == ["🔒 K", "🔒 K", "9", "🔒 9", "A"]
    await game.tap("Roll 2 dice")
    await pages.quiet()
    assert page.game["box"]["rolls"] == 2
    await page.step()
    await pages.evening.settled()
    assert screen_of(page.person) is None
    assert "I call Bluff!" in game.screen.labels


async def test_a_move_names_its_moment_and_a_double_tap_does_one_thing(pages, rigged):
    await pages.evening.start(double_tap_ms=700)
    group, ana, ben = await pages.evening.group("Ana", "Ben")
    host, guest = await pages.open(key_on(await pages.evening.lobby(group, ana)), ana, ben)
    await guest.press("Join")
    leave = host.state["actions"][-1]["send"]
    await host.press("Start")
    assert (await host.act("roll", keep=[0]))["error"] == "tap-again"
    await pages.evening.skip(1)
    assert (await host.act(**leave))["error"] == "out-of-date"
    assert (await guest.act("roll", keep=[0]))["error"] == "not-your-move"

    twice = [host.post("act", do="roll", turn=1, rolls=1, keep=[0]) for _ in range(2)]
    assert sorted(status for status, _ in await asyncio.gather(*twice)) == [200, 409]
    await pages.quiet()
    assert host.game["box"]["rolls"] == 2


async def test_an_onlooker_reads_a_call(pages, rigged):
    group, ana, ben, cy = await pages.evening.group("Ana", "Ben", "Cy")
    game = await pages.evening.begin(group, ana, ben)
    await game.call("Runt")
    caller, mover, onlooker = await pages.open(key_on(game.last), ana, ben, cy)
    assert [page.game["can_read"] for page in (caller, mover, onlooker)] == [False, False, True]
    assert (await caller.act("read", believes=True))["error"] == "held-the-box"
    await onlooker.act("read", believes=False)
    await mover.act("bluff")
    await pages.evening.settled()
    assert "1 of 1 read it right" in game.text


async def test_a_seat_sends_one_emote_in_three_seconds_and_chat_hears_nothing(pages):
    group, ana, ben, cy = await pages.evening.group("Ana", "Ben", "Cy")
    lobby = await pages.evening.lobby(group, ana, ben)
    host, _, onlooker = await pages.open(key_on(lobby), ana, ben, cy)
    before = len(group.history)
    await host.act("emote", emote=1)
    assert (await host.act("emote", emote=2))["error"] == "slow-down"
    assert (await onlooker.act("emote", emote=2))["error"] == "not-seated"
    assert [state["emotes"] for state in onlooker.states] == [[], [{"seat": 0, "emote": "🤨"}]]
    assert len(group.history) == before


async def test_a_pause_and_a_check_in_are_answered_from_the_page(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    key = key_on(game.screen)
    ana, ben = await pages.open(key, *game.people)
    await pages.evening.skip(20)
    await ana.press("⏸ Pause")
    assert ben.state["seats"][0]["paused"]
    assert ben.game["clock"] == {"left": 70, "full": 90, "running": False}
    await pages.evening.skip(40)
    await ana.press("I'm back")
    assert ben.game["clock"] == {"left": 70, "full": 90, "running": True}

    await pages.evening.down_for(600)
    assert (ana.error, ben.error) == ("busy", "busy")
    await ana.show(), await ben.show()
    await ana.press("I'm here")
    assert [seat["waiting"] for seat in ana.state["seats"]] == [False, True]
    await ben.press("I'm here")
    assert ana.game["clock"] == ben.game["clock"] == {"left": 90, "full": 90, "running": True}


async def test_leave_to_write_gives_a_newcomer_their_seat(pages):
    ben = pages.evening.tg.person("Ben")
    group, ana, _ = await pages.evening.group("Ana", ben)
    (page,) = await pages.open(key_on(await pages.evening.lobby(group, ana)), ben)
    assert not page.state["reachable"]
    await page.press("Join")
    assert page.state["seats"][1]["waiting"]
    await ben.allow_writing()
    await pages.quiet()
    assert not page.state["seats"][1]["waiting"]
