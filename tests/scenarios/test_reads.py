"""Reads: who may make one, what it costs, and how it is told and counted."""

import asyncio
import json
import random
import re
from collections import Counter
from itertools import count

import pytest

from db import chats, reads
from db.models import Read, Reader
from tests.support.buttons import dead_buttons
from tests.support.game import button
from tests.support.night import gather
from tests.support.postgres import locking
from tests.support.probes import without_probes
from tests.support.reads import (
    BELIEVE,
    DOUBT,
    onlookers,
    play_with_readers,
    read,
    standing_call,
    tally,
)
from tests.support.statements import recorded_statements
from tgbot.game.dice import Face
from tgbot.game.recipe import Seed
from tgbot.tables.export import export
from tgbot.tables.recount import recount

TRUE, BLUFF = "Two pair", "Full house"
"""Of the rigged dice."""


async def stats_of(game, person):
    (stats,) = await game.evening.say(person, game.group, "/stats")
    return stats.text


async def finish(game):
    for person in game.people[1:]:
        await game.evening.say(person, game.group, "/leave")
    return game.last


async def test_a_read_is_answered_by_a_toast_and_nothing_else(any_evening, rigged):
    game = await any_evening.game("Ana", "Ben", "Cy")
    kim, lee = await onlookers(game, "Kim", "Lee")
    await game.call(BLUFF)
    assert [[key.label for key in row] for row in game.last.buttons] == [
        ["I call Bluff!", "Take the box"],
        [BELIEVE, DOUBT],
        ["My dice"],
    ]
    before = any_evening.tg.counts.copy()
    for person, label in (kim, BELIEVE), (kim, DOUBT), (lee, BELIEVE), (game.people[2], DOUBT):
        assert "Your read" in (await any_evening.tap(person, game.last, label)).text
    assert without_probes(any_evening.tg.counts - before) == Counter(answerCallbackQuery=4)
    await game.bluff()
    assert "👀 2 of 3 read it right" in game.last.text


async def test_a_reveal_that_nobody_read_does_not_speak_of_reads(evening, rigged):
    game = await evening.game("Ana", "Ben", "Cy")
    (kim,) = await onlookers(game, "Kim")
    await game.call("One pair")
    await read(game, kim, DOUBT)
    await game.call(TRUE)
    with recorded_statements() as statements:
        await game.bluff()
    assert "👀" not in game.last.text
    assert sum(" reads " in statement for statement in statements) == 1


async def test_nobody_who_has_held_the_box_this_round_may_read(evening, rigged):
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee")
    await evening.choose(people[0], group, "Calls")
    game = await evening.begin(group, *people)
    ana, ben, *_ = people
    await game.call("One pair")
    assert "I call Bluff!" in await read(game, ben, BELIEVE)
    await game.call("One pair")
    for person in ana, ben:
        assert "You have held the box" in await read(game, person, DOUBT)
    await evening.say(ana, group, "/leave")
    for _ in range(27):  # more calls than a snapshot keeps
        await game.call("One pair")
    assert "You have held the box" in await read(game, ana, DOUBT)
    assert await evening.query(Read.exists) is False
    await game.bluff()
    await game.call()
    assert "Your read" in await read(game, ana, DOUBT)


async def test_reads_close_when_the_call_is_answered_or_void(evening, rigged):
    game = await evening.game("Ana", "Ben", "Cy")
    (kim,) = await onlookers(game, "Kim")

    async def leave():
        await evening.say(game.mover, game.group, "/leave")

    for closing in lambda: game.tap("Take the box"), game.bluff, leave, leave:
        await game.call()
        message = standing_call(game)
        key = button(message, "read")
        await closing()
        assert "Too late" in (await evening.tap(kim, message, key)).text
    assert await evening.query(lambda: chats.find(kim.id)) is None
    assert dead_buttons(game.group) == []


async def test_a_read_counts_only_in_its_own_group(evening, rigged):
    game, other = await evening.game("Ana", "Ben", "Cy"), await evening.game("Dee", "Eve")
    await game.call()
    data, cy = button(game.last, "read").data, game.people[2]
    for person, message in (other.people[0], other.last), (cy, cy.private.last):
        assert "out of date" in (await person.press(message, data)).text


async def test_a_group_can_switch_reads_off(evening, rigged):
    game = await evening.game("Ana", "Ben", "Cy")
    ana, _, cy = game.people
    await game.call()
    menu = await evening.choose(ana, game.group, "Reads: on")
    assert "Reads: off" in menu.labels
    assert "switched off" in await read(game, cy, DOUBT)
    await game.call()
    assert game.last.labels == ["I call Bluff!", "Take the box", "My dice"]
    await evening.say(ana, game.group, "/leave")
    assert "👀" not in game.text + ana.private.last.text


async def test_whoever_goes_out_is_invited_to_read_while_the_game_goes_on(evening, rigged):
    game = await evening.game("Ana", "Ben", "Cy")
    _, ben, cy = game.people
    await evening.say(cy, game.group, "/leave")
    assert "Read along" in cy.private.last.text
    await evening.say(ben, game.group, "/leave")
    assert "You are out" in ben.private.last.text and "Read along" not in ben.private.last.text


async def test_a_nights_crowd_is_invited_to_read_its_final_and_no_heat(evening, rigged):
    crowd = await (await gather(evening, 6)).start()
    first, second = crowd.heats()
    while not any("Take the box" in person.private.last.labels for person in first):
        await crowd.step()
    assert not any(button(m, "read") for p in crowd.people for m in p.private.messages)
    await crowd.walk_out(*first[1:], *second[1:])
    assert any("Read along" in message.text for message in crowd.group.messages)
    while not (call := crowd.group.with_button(DOUBT)):
        await crowd.step()
    assert "Your read" in (await first[1].tap(call, DOUBT)).text


async def test_the_recap_honours_readers_and_tells_namesakes_apart(evening, rigged):
    group, *people = await evening.group("Ana", "Ben")
    await evening.choose(people[0], group, "Calls")
    game = await evening.begin(group, *people)
    namesake, lee, *crowd = await onlookers(game, "Ana", "Lee", "Max", "Noor", "Oz", "Pat")
    for number in range(5):
        await game.call("Runt" if number == 2 else BLUFF)
        await read(game, namesake, DOUBT)
        await read(game, lee, BELIEVE)
        for person in crowd if number < 3 else ():
            await read(game, person, BELIEVE if number == 2 and person is crowd[0] else DOUBT)
    recap = (await finish(game)).text
    assert "Best reader: Ana 2, 5 of 5" in recap
    assert "Fooled most: Ana called Runt holding K-K-9-9-A, and 2 of 6 read it wrong." in recap
    assert re.search("Mind Reader .*: Ana 2\n.*Nobody’s Fool .*: Ana 2, Noor, Oz \\+1\n", recap)
    stats = await stats_of(game, namesake)
    assert "Ana 2 in this group" in stats and "right: 5 of 5 (100%)" in stats
    assert "Achievements: 2 of 22" in stats
    (top,) = await evening.say(lee, group, "/top")
    assert top.text.endswith(
        "🥇 Ana 2: 5 of 5 right\n🥈 Noor: 3 of 3 right\n🥈 Oz: 3 of 3 right\n"
        "🥈 Pat: 3 of 3 right\n5. Max: 2 of 3 right"
    )


async def test_the_counts_equal_a_tally_from_the_chat_and_survive_a_rebuild(any_evening):
    evening, chance = any_evening, random.Random(1)
    group, *people = await evening.group("Ana", "Ben", "Cy")
    await evening.choose(people[0], group, "Strikes", "Strikes: 1")
    right, made, readers = Counter(), Counter(), None
    for _ in range(2):
        game = await evening.begin(group, *people)
        readers = readers or [*people, *await onlookers(game, "Kim", "Lee")]
        calls = await play_with_readers(game, readers, chance)
        game_right, game_made = tally(calls, game.last)
        right, made = right + game_right, made + game_made
    assert made["Kim"] > right["Kim"] > 0 and made["Ana"]

    async def shown():
        (top,) = await evening.say(people[0], group, "/top")
        return {person.name: await stats_of(game, person) for person in readers}, top.text

    stats, top = await shown()
    for name in made:
        assert f"Reads that were right: {right[name]} of {made[name]} " in stats[name]
    assert f"Kim: {right['Kim']} of {made['Kim']} right" in top
    await evening.query(lambda: Reader.all().update(body="{}"))
    await recount(evening.app.database, (await evening.query(lambda: chats.find(group.id))).id)
    assert await shown() == (stats, top)


async def test_dice_that_were_never_shown_change_nothing_that_a_reader_sees(
    evening, monkeypatch, seeded, new_sqlite_url
):
    async def world(opening):
        def throw(_, throw):
            if throw.round == 0:
                return Face.NINE if throw.slot else Face.ACE
            return opening[throw.slot] if throw.turn % 3 == 1 else Face.KING

        monkeypatch.setattr(Seed, "__call__", throw)
        seeded.numbers = count()
        await evening.start(database_url=new_sqlite_url())
        game = await evening.game("Ana", "Ben", "Cy")
        readers, seen = [*await onlookers(game, "Kim", "Lee"), *game.people], []

        async def everyone_reads_and_looks():
            for person, label in zip(readers, (BELIEVE, DOUBT) * 3, strict=False):
                seen.append(await read(game, person, label))
            seen.extend([await stats_of(game, person) for person in readers])
            await evening.say(readers[0], game.group, "/top")

        for _ in range(3):
            await game.call("One pair")
            await everyone_reads_and_looks()
            await game.tap("Take the box")
            while kept := next((k for k in game.screen.buttons[0] if "🔒" in k.label), None):
                await game.tap(kept)
            await game.tap("Roll 5 dice")
            await game.call(BLUFF)
            await everyone_reads_and_looks()
            await game.bluff()
        seen += [(v.text, v.buttons) for m in game.group.history for v in m.history]
        await finish(game)
        return seen, await stats_of(game, readers[0])

    pair = Face.ACE, Face.ACE, Face.NINE, Face.TEN, Face.JACK
    during, after = await world(pair)
    other_during, other_after = await world((Face.KING, *pair[1:]))
    assert during == other_during
    assert "3 of 6" in after and "0 of 6" in other_after


async def test_a_read_does_not_wait_for_a_locked_table(postgres_evening, rigged):
    game = await postgres_evening.game("Ana", "Ben")
    (kim,) = await onlookers(game, "Kim")
    await game.call()
    async with locking(postgres_evening.database_url, "tables"):
        assert "Your read" in await read(game, kim, DOUBT)


@pytest.mark.parametrize("strikes", [1, 3])
async def test_a_read_that_races_the_answer_delays_no_move_and_is_in_every_count(
    postgres_evening, rigged, monkeypatch, strikes
):
    evening, put = postgres_evening, reads.put
    group, ana, ben = await evening.group("Ana", "Ben")
    await evening.choose(ana, group, "Strikes", f"Strikes: {strikes}")
    game = await evening.begin(group, ana, ben)
    (kim,) = await onlookers(game, "Kim")
    await game.call(BLUFF)
    checked, go_on = asyncio.Event(), asyncio.Event()

    async def stalled(*args, **more):
        checked.set()
        await go_on.wait()
        await put(*args, **more)

    async def someone_waits():
        return bool(await reads.fetch(WAITING))

    monkeypatch.setattr(reads, "put", stalled)
    reading = asyncio.create_task(read(game, kim, DOUBT))
    await checked.wait()
    await ben.tap(game.screen, "I call Bluff!")
    await evening.until_stored(someone_waits, True)
    go_on.set()
    assert "Your read" in await reading
    await evening.settled()
    assert "1 of 1 read it right" in game.text
    await finish(game)
    assert "right: 1 of 1" in await stats_of(game, kim)


WAITING = """
    SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database
    WHERE locktype = 'advisory' AND NOT granted AND datname = current_database()
"""


async def test_a_reader_who_never_opened_the_bot_can_be_exported_and_forgotten(any_evening, rigged):
    evening = any_evening
    game = await evening.game("Ana", "Ben")
    kim, lee = await onlookers(game, "Kim", "Lee")
    for _ in range(3):
        await game.call()
        await read(game, kim, DOUBT)
        await read(game, lee, BELIEVE)
    await finish(game)
    assert kim.private.history == []
    found = json.loads(await evening.query(lambda: export(kim.id)))
    assert [(row["turn"], row["believes"]) for row in found["reads"]] == [
        (turn, False) for turn in (2, 3, 4)
    ]
    assert found["reading"][0]["record"]["reads"] == 3

    (question,) = await evening.say(kim, kim.private, "/forgetme")
    await evening.tap(kim, question, next(k for k in question.buttons[0] if k.data.endswith(":1")))
    for model in Read, Reader:
        names = await evening.query(lambda m=model: m.all().values_list("person__name", flat=True))
        assert set(names) == {"Lee"}
    (top,) = await evening.say(lee, game.group, "/top")
    assert "Lee" in top.text and "Kim" not in top.text and "past player" not in top.text
