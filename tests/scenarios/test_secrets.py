"""Two games that differ only in what a seat cannot see look the same to it, and to the group."""

import random
from itertools import count

import pytest

from tests.support.private import invited
from tgbot.game.dice import Face
from tgbot.game.recipe import Seed

CALLS = ("One pair", "Two pair", "Full house", "Four of a kind")
NAMES = ("Ana", "Ben", "Cy", "Dee")


def as_drawn(chat):
    """Every version of every message, with all that its buttons carry."""
    return [
        (version.text, version.buttons, message.silent, message.photo and message.photo.content)
        for message in chat.history
        if message.from_bot
        for version in message.history
    ]


async def in_a_group(evening):
    game = await evening.game(*NAMES)
    return game, [game.group]


async def by_invitation(evening):
    return await invited(evening, *[await evening.person(name) for name in NAMES]), []


async def play(evening, monkeypatch, begin, watcher, script, secrets):
    """`script` decides all that the watcher can know; `secrets` decides the rest."""
    dice = [Face.ACE]

    def load(chance):
        dice[:] = chance.choices(list(Face), k=5)

    def throw(_, throw):
        if throw.round == 0:
            return Face.NINE if throw.slot else Face.ACE
        return Face((throw.round + throw.slot) % 6) if throw.turn > turn else dice[throw.slot]

    async def roll_all(chance):
        load(chance)
        while kept := next((key for key in game.screen.buttons[0] if "🔒" in key.label), None):
            await game.tap(kept)
        await game.tap("Roll 5 dice")

    turn = 0
    monkeypatch.setattr(Seed, "__call__", throw)
    monkeypatch.setattr("secrets.token_hex", lambda size: "ab" * size)
    game, groups = await begin(evening)
    for _ in range(2):
        calls = CALLS[: script.randint(2, len(CALLS))]
        for hand in calls:
            turn += 1
            mover, taker = (person.name for person in game.in_order()[:2])
            if hand != calls[0]:
                await game.tap("Take the box")
            elif (script if mover == watcher else secrets).random() < 0.5:
                await roll_all(script if mover == watcher else secrets)
            await roll_all(script if watcher in (mover, taker) or hand == calls[-1] else secrets)
            await game.call(hand)
        turn += 1
        await game.bluff()
    private = {person.name: as_drawn(person.private) for person in game.people}
    return private, [as_drawn(group) for group in groups]


@pytest.mark.parametrize("begin", [in_a_group, by_invitation])
@pytest.mark.parametrize("number", range(len(NAMES)))
async def test_hidden_dice_and_an_openers_rolls_change_nobody_elses_messages(
    evening, monkeypatch, seeded, new_sqlite_url, begin, number
):
    watcher, worlds = NAMES[number], []
    for world in (1, 2):
        seeded.numbers = count()
        await evening.start(database_url=new_sqlite_url())
        chances = random.Random(number), random.Random(world)
        worlds.append(await play(evening, monkeypatch, begin, watcher, *chances))
    (private, group), (other_private, other_group) = worlds
    assert group == other_group
    assert private[watcher] == other_private[watcher]
    assert private != other_private
