"""A table by invitation, from its link to its rematch."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.evening import NAMES
from tests.support.game import button
from tests.support.private import PrivateGame, follow, gathered, invited, link_in, lobby_of

DAY = 24 * 3600


@pytest.fixture
async def people(evening):
    return [await evening.person(name) for name in NAMES[:3]]


def rings(person, since=0):
    return [m for m in person.private.history[since:] if m.from_bot and not m.silent]


def says_no_name(message):
    return not any(name in message.text for name in NAMES)


async def tap(evening, person, label):
    return await evening.tap(person, person.private.with_button(label), label)


async def duel(game, loser):
    """Play a game with rigged dice, in which the loser is wrong at every reveal."""
    while not game.over:
        await game.call("One pair" if game.mover is loser else "Two pair")
        await game.bluff()


async def test_a_new_user_goes_from_start_to_a_finished_game_with_a_friend(any_evening):
    evening = any_evening
    ana, ben = await evening.person("Ana"), evening.tg.person("Ben", "es")
    await tap(evening, ana, "Challenge a friend")
    lobby = ana.private.last
    assert "Ana’s table" in lobby.text
    assert {"Options", "Add computer", "Start"} <= set(lobby.labels)
    assert "1 day a turn" in lobby.text
    shared = urlsplit(lobby.button("Send to a friend").url)
    assert (shared.netloc, shared.path) == ("t.me", "/share/url")
    assert parse_qs(shared.query)["url"] == [link_in(lobby)]

    copy = await follow(evening, ben, link_in(lobby))
    assert "Mesa de Ana" in copy.text
    await evening.tap(ben, copy, button(copy, "sit"))
    await tap(evening, ana, "Start")
    await PrivateGame(evening, [ana, ben]).play_out()

    for person, title in (ana, "Ana’s table"), (ben, "Mesa de Ana"):
        *_, ending, recap = told = [m for m in person.private.messages if m.from_bot]
        assert "🏆" in ending.text
        assert "1–0" in ending.text
        assert button(ending, "rematch")
        assert button(recap, "record")
        assert all(title in message.text for message in told[1:])
    await tap(evening, ana, "Full record")
    assert b"Ben" in ana.private.last.document.content
    (stats,) = await evening.say(ana, ana.private, "/stats")
    assert "Games: 1 " in stats.text


async def test_it_counts_in_no_groups_ranking(evening, rigged):
    club, ana, ben = await evening.group("Ana", "Ben")
    await duel(await invited(evening, ana, ben, options=["Quick game"]), loser=ben)
    (top,) = await evening.say(ana, club, "/top")
    assert "Nobody is ranked yet" in top.text


async def test_a_phone_rings_for_its_turns_its_going_out_and_the_end(evening, people):
    await gathered(evening, *people)
    await tap(evening, people[0], "Options")
    await tap(evening, people[0], "Quick game")
    heard = {person: len(person.private.history) for person in people}
    await tap(evening, people[0], "Start")
    await PrivateGame(evening, people).play_out()
    out = 0
    for person in people:
        *before, ending = rings(person, heard[person])
        others = [m for m in before if not any(button(m.history[0], v) for v in ("bluff", "keep"))]
        assert "🏆" in ending.text
        assert all("is out" in message.text for message in others)
        out += len(others)
    assert out == 1  # the other goes out as the game ends


async def test_the_hosts_phone_rings_once_for_each_new_face(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana)
    heard = len(ana.private.history)
    await follow(evening, ben, link)
    assert rings(ana, heard) == []
    for label in ("Join", "Leave", "Join"):
        await tap(evening, ben, label)
    await evening.tap(cy, await follow(evening, cy, link), "Join")
    assert [m.history[0].text.split("\n")[1][:10] for m in rings(ana, heard)] == [
        "Ben is her",
        "Cy is here",
    ]
    assert sum("Start" in message.labels for message in ana.private.messages) == 1
    assert "Ana · Ben · Cy" in lobby_of(ben).text


async def test_a_person_has_one_open_invitation_and_it_lapses_after_a_day(evening, people):
    ana, ben, _ = people
    link = await gathered(evening, ana)
    await tap(evening, ana, "Options")
    await tap(evening, ana, "Clock: 30 s")
    await evening.skip(DAY - 60)
    assert await gathered(evening, ana) == link
    await evening.skip(60)
    assert "Nobody started the game" in ana.private.last.text
    assert lobby_of(ana) is None
    answer = await follow(evening, ben, link)
    assert "lapsed" in answer.text
    assert says_no_name(answer)
    assert await gathered(evening, ana) != link


async def test_a_guessed_full_or_started_link_tells_a_stranger_no_names(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana, ben)
    wrong = link[:-1] + ("0" if link[-1] != "0" else "1")
    for guess in (wrong, link[:-20], link.rpartition("_")[0] + "_"):
        answer = await follow(evening, cy, guess)
        assert "its link is not right" in answer.text
        assert says_no_name(answer)
    table = button(lobby_of(ana), "begin").data.split(":")[2]
    assert "closed" in (await cy.press(answer, f"1:sit:{table}:0:{DAY}")).text

    copy = await follow(evening, cy, link)
    for _ in range(6):
        await tap(evening, ana, "Add computer")
    assert (await tap(evening, ana, "Add computer")).text == "The table is full."
    for answer in (copy, await follow(evening, cy, link)):
        assert "is full" in answer.text
        assert says_no_name(answer)
    await tap(evening, ana, "Start")
    for answer in (copy, await follow(evening, cy, link)):
        assert "already begun" in answer.text
        assert says_no_name(answer)
    assert "Ana’s table" in (await follow(evening, ben, link)).text


async def test_someone_unseated_cannot_come_back_and_a_second_tap_unseats_nobody(evening, people):
    ana, ben, _ = people
    link = await gathered(evening, ana)
    join = (await follow(evening, ben, link)).button("Join")
    await gathered(evening, *people)
    lobby = lobby_of(ana)
    await evening.start(double_tap_ms=700)
    for _ in range(2):
        await evening.tap(ana, lobby, lobby.buttons[0][0])
    await evening.advance(1)
    assert "Ana · Cy\n" in lobby.text
    assert lobby_of(ben) is None
    assert "taken back your seat" in (await follow(evening, ben, link)).text
    await evening.tap(ben, ben.private.last, join)
    assert "Ben" not in lobby.text


async def test_a_shorter_clock_needs_join_again(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana, ben)
    stale = (await follow(evening, cy, link)).button("Join")
    heard = len(ana.private.history)
    await tap(evening, ana, "Options")
    await tap(evening, ana, "Clock: 8 hours")
    assert "shortened the clock" in rings(ben)[-1].text
    assert "Waiting for: Ben" in lobby_of(ana).text
    assert (await tap(evening, ana, "Start")).text == "It takes at least two players."
    assert "has just been shortened" in (await evening.tap(cy, lobby_of(cy), stale)).text

    await tap(evening, ana, "Add computer")
    assert "Not here yet: Ben" in (await tap(evening, ana, "Start")).text
    await tap(evening, ben, "Join")
    assert "Waiting for" not in lobby_of(ana).text
    assert rings(ana, heard) == []


async def test_a_longer_clock_and_other_rules_keep_every_seat(evening, people):
    ana, ben, _ = people
    await gathered(evening, ana)
    for label in ("Options", "Clock: 30 s"):
        await tap(evening, ana, label)
    await gathered(evening, ana, ben)
    for label in ("Clock: 1 day", "Calls", "Quick game"):
        await tap(evening, ana, label)
    assert "Leave" in lobby_of(ben).labels
    assert "Any call may follow" in lobby_of(ben).text
    assert "2 strikes and out, 1 day a turn" in lobby_of(ben).text


async def test_only_the_host_sets_the_table_and_an_old_leave_forfeits_no_game(evening, people):
    ana, ben, _ = people
    await gathered(evening, ana, ben)
    await tap(evening, ana, "Options")
    lobby, leave = lobby_of(ana), lobby_of(ben).button("Leave")
    for label in ("Start", "Clock: 90 s", "Calls", "Add computer", "Unseat Ben"):
        assert "Only the host" in (await evening.tap(ben, lobby_of(ben), lobby.button(label))).text
    await tap(evening, ana, "Start")
    assert "already begun" in (await evening.tap(ben, ben.private.last, leave)).text


async def test_a_host_who_leaves_the_lobby_hands_it_on_and_the_last_closes_it(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana, ben)
    await tap(evening, ana, "Leave")
    assert "Ben’s table" in rings(ben)[-1].text
    assert "Start" in lobby_of(ben).labels
    await tap(evening, ben, "Leave")
    assert lobby_of(ana) is lobby_of(ben) is None
    assert "lapsed" in (await follow(evening, cy, link)).text


async def test_dice_shows_an_open_lobby(evening, people):
    ana, ben, _ = people
    await gathered(evening, ana, ben)
    (copy,) = await evening.say(ben, ben.private, "/dice")
    assert [m for m in ben.private.messages if "Leave" in m.labels] == [copy]


async def test_a_rematch_is_the_same_game_and_two_people_keep_their_score(evening, people, rigged):
    ana, ben, _ = people
    game = await invited(evening, ana, ben, options=["Quick game", "Calls"])
    scores = []
    for loser in (ben, ana, ana):
        await duel(game, loser)
        scores.append(game.ending.text.split("\n")[-1])
        await tap(evening, ben, "Rematch")
        assert "Ben wants a rematch" in rings(ana)[-1].text
        assert "Any call may follow" in lobby_of(ana).text
        assert "2 strikes" in lobby_of(ana).text
        await tap(evening, ana, "Rematch")
        await tap(evening, ben, "Start")
    assert scores == ["Ana leads Ben 1–0", "Ben and Ana are level, 1–1", "Ben leads Ana 2–1"]


async def test_a_rematch_is_offered_once_and_seats_only_those_who_accept(evening, people):
    ana, ben, cy = people
    await (await invited(evening, *people, options=["Quick game"])).play_out()
    heard = len(cy.private.history)
    for label in ("Rematch", "Rematch", "Leave", "Rematch"):
        await tap(evening, ana, label)
    assert len(rings(cy, heard)) == 1
    await tap(evening, ben, "Rematch")
    await tap(evening, ana, "Start")
    assert PrivateGame(evening, [ana, ben]).mover
    assert len(cy.private.history) == heard + 1


async def test_a_hosts_two_games_at_once_have_different_titles(evening, people, rigged):
    ana, ben, cy = people
    await invited(evening, ana, ben)
    await invited(evening, ana, cy)
    screens = await evening.say(ana, ana.private, "/dice")
    assert [m.text.split(" · ")[0] for m in screens] == ["Ana’s table", "Ana’s table (2)"]


async def test_the_hosts_forgetme_harms_nobodys_game_or_record(any_evening):
    evening = any_evening
    ana, *others = [await evening.person(name) for name in NAMES[:3]]
    await invited(evening, ana, *others, options=["Quick game"])
    await evening.say(ana, ana.private, "/forgetme")
    await tap(evening, ana, "Yes, forget me")
    ending = await PrivateGame(evening, others).play_out()
    assert "A past player’s table" in ending.text
    await tap(evening, others[0], "Full record")
    assert b"Ana" not in others[0].private.last.document.content
    (stats,) = await evening.say(others[0], others[0].private, "/stats")
    assert "Games: 1 " in stats.text


async def test_forgetme_takes_a_name_off_open_lobbies(evening, people):
    ana, ben, cy = people
    await gathered(evening, *people)
    await tap(evening, ana, "Options")
    await tap(evening, ana, "Clock: 30 s")
    await tap(evening, cy, "Join")
    for person in (ben, ana):
        await evening.say(person, person.private, "/forgetme")
        await tap(evening, person, "Yes, forget me")
        assert lobby_of(person) is None
        assert person.name not in lobby_of(cy).text
    assert "Cy’s table" in lobby_of(cy).text


async def test_a_player_who_blocks_the_bot_is_timed_out_and_the_rest_play_on(
    evening, people, rigged
):
    ana, ben, cy = people
    await invited(evening, *people)
    await ana.block()
    game = PrivateGame(evening, [ben, cy])
    while not ben.private.with_text("Ana missed two turns"):
        if game.over:
            await evening.run_out_the_clock(DAY)
        else:
            await game.call()
    assert "🏆" in (await game.play_out()).text
