"""What a screen says is so, and what it offers is what it does."""

import pytest

from db.models import Table
from tests.support.game import Game, button, screen_of
from tests.support.night import gather
from tests.support.private import follow, gathered, lobby_of
from tgbot.chat.account.screens import Choose
from tgbot.game.preferences import Setting
from tgbot.tables import lobbies

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
async def people(evening):
    return [await evening.person(name) for name in ("Ana", "Ben", "Cy")]


@pytest.mark.parametrize(
    ("taps", "strikes"), [([], "1 strike "), (["Quick"], "2 strikes"), (["Quick"] * 2, "1 strike ")]
)
async def test_rematch_keeps_only_what_a_host_chose(evening, taps, strikes):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana, ben)
    await evening.tap(ana, lobby, "Options")
    for _ in taps:
        await evening.tap(ana, lobby, button(lobby, "strikes"))
    await evening.tap(ana, lobby, "Start")
    await evening.say(ben, group, "/leave")
    ending = Game(evening, group, [ana, ben]).ending
    await ana.press(await evening.choose(ana, group), Choose(Setting.STRIKES, 1).pack())
    await evening.tap(ana, ending, "Rematch")
    assert strikes in group.last.text


async def test_leave_tells_a_solo_game_from_a_group_of_the_same_title(evening):
    game = await evening.game("Ana", "Ben", title="Bluff & Burn")
    ana = game.people[0]
    await evening.say(ana, ana.private, "/newgame")
    (question,) = await evening.say(ana, ana.private, "/leave")
    assert question.labels == ["Bluff & Burn", "Bluff & Burn · 🤖 Pip", "Stay"]


async def test_a_finished_games_link_says_so_and_offers_its_players_a_rematch(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana, ben)
    await evening.tap(ana, lobby_of(ana), "Start")
    await evening.tap(ben, (await evening.say(ben, ben.private, "/leave"))[0], "Leave")
    stranger, player = await follow(evening, cy, link), await follow(evening, ben, link)
    assert (stranger.text, stranger.labels) == ("That game is over.", [])
    assert (player.text.endswith("That game is over."), player.labels) == (True, ["Rematch"])
    await evening.tap(ben, player, "Rematch")
    assert "Ben wants a rematch" in ana.private.last.text


async def test_the_table_is_told_whether_it_waits_for_someone_who_pauses(evening):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, ben, _ = game.people
    (movers,), (others,) = [await evening.say(p, game.group, "/pause") for p in (ana, ben)]
    assert ("waits for them" in movers.text, "Play on" in others.text) == (True, True)
    await game.call()
    assert "waits for them" in others.text


async def test_whoever_wins_the_last_heat_gets_its_ending_and_then_the_finals_dice(evening):
    crowd = await gather(evening, 6)
    await evening.start(private_sends_per_minute=60)
    await crowd.start()
    finalist = crowd.host  # who has the first seat at any table, and so opens
    first, last = sorted(crowd.heats(), key=lambda heat: finalist in heat)
    await crowd.walk_out(*first[1:])
    await Game(evening, crowd.group, last).call()
    await crowd.walk_out(*last[1:])
    assert finalist.private.with_text("What really happened")
    assert finalist.private.last is screen_of(finalist)


async def test_a_finalist_who_leaves_before_the_first_call_leaves_one_winner(evening):
    crowd = await (await gather(evening, 4)).start()
    await crowd.walk_out(*crowd.people[1:])
    assert crowd.winner is crowd.host
    said = [
        m.text for chat in (crowd.group, *(p.private for p in crowd.people)) for m in chat.history
    ]
    assert not [text for text in said if "no champion" in text]


@pytest.mark.parametrize("command", ["/newgame", "/gamenight"])
async def test_play_that_is_opened_among_comments_stays_there(evening, command):
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee", supergroup=True)
    post = await group.channel_post("Tonight!")
    comment = await people[1].say(group, "Count me in", reply_to=post)
    before = len(group.history)
    (lobby,) = await evening.say(people[0], group, command, reply_to=comment)
    for person in people[1:]:
        await evening.tap(person, lobby, "Join")
    await evening.tap(people[0], lobby, "Start")
    game = Game(evening, group, people)
    await game.call()
    await game.bluff()
    for person in people[1:]:
        await person.leave(group)
    await evening.settled()
    posted = [message for message in group.history[before:] if message.from_bot]
    assert ({message.thread for message in posted}, len(posted) > 6) == ({lobby.thread}, True)
    assert lobby.thread is not None


@pytest.mark.parametrize("command", ["/newgame", "/invite"])
async def test_play_that_is_opened_in_a_private_topic_stays_there(evening, people, command):
    ana, topic = people[0], people[0].private.add_topic("Dice")
    before = len(ana.private.history)
    await evening.say(ana, ana.private, command, topic=topic)
    for label in ("Add computer", "Start") if command == "/invite" else ():
        await evening.tap(ana, lobby_of(ana), label)
    game = Game(evening, ana.private, [ana], topic)
    await game.play_out()
    assert {message.topic for message in ana.private.history[before:]} == {topic}


async def test_a_game_that_goes_on_without_someone_frees_their_place(evening, monkeypatch):
    monkeypatch.setattr(lobbies, "MAX_TABLES_A_PERSON", 1)
    game = await evening.game("Ana", "Ben", "Cy")
    cy = game.people[2]
    assert "as many tables" in (await evening.say(cy, cy.private, "/invite"))[0].text
    await evening.say(cy, game.group, "/leave")
    assert "Send this link" in (await evening.say(cy, cy.private, "/invite"))[0].text


async def forget(evening, person):
    (question,) = await evening.say(person, person.private, "/forgetme")
    await evening.tap(person, question, "Yes, forget me")


async def test_being_forgotten_does_not_undo_being_unseated(evening, people):
    ana, ben, cy = people
    link = await gathered(evening, ana, ben)
    await evening.tap(ana, lobby_of(ana), "Unseat Ben")
    await forget(evening, ben)
    assert "taken back your seat" in (await follow(evening, ben, link)).text
    assert "Join" in (await follow(evening, cy, link)).labels

    group, *_ = await evening.group(ana, ben)
    lobby = await evening.lobby(group, ana, ben)
    await evening.tap(ana, (await evening.say(ana, group, "/unseat"))[0], "Ben")
    await forget(evening, ben)
    assert "were unseated" in (await evening.tap(ben, lobby, "Join")).text


async def test_what_keeps_an_unseated_person_out_is_erased_with_the_table(evening, people):
    ana, ben, _ = people
    await gathered(evening, ana, ben)
    await evening.tap(ana, lobby_of(ana), "Unseat Ben")
    ending = f'"id_ending":{ben.id % 1_000_000}'
    assert ending in (await evening.query(Table.first)).snapshot
    await evening.tap(ana, lobby_of(ana), "Leave")
    assert ending not in (await evening.query(Table.first)).snapshot


@pytest.mark.parametrize("begun", [False, True])
async def test_a_group_can_clear_a_night_whose_row_is_damaged(evening, begun):
    crowd = await gather(evening, 6)
    await (crowd.start() if begun else crowd.open())
    host, guest, other = crowd.people[:3]
    await evening.query(lambda: Table.filter(is_night=True).update(snapshot="{"))
    await forget(evening, other)
    assert "erased" in other.private.last.text
    assert "cannot read" in (await evening.say(guest, crowd.group, "/gamenight"))[0].text
    assert (await evening.say(guest, crowd.group, "/endgame"))[0].text.endswith("been cleared.")
    assert not any(map(screen_of, crowd.people))
    assert "Join" in (await evening.lobby(crowd.group, host)).labels
