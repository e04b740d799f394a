"""People who read calls, and a count of their reads made from the chat alone."""

import re
from collections import Counter

from tests.support.game import button

BELIEVE, DOUBT = "👍 I believe it", "👎 I doubt it"


async def onlookers(game, *names):
    """Members of the group who have never opened the bot."""
    people = [game.evening.tg.person(name) for name in names]
    for person in people:
        await person.join(game.group)
    await game.evening.settled()
    return people


def standing_call(game):
    return next((m for m in reversed(game.messages) if button(m, "read")), None)


async def read(game, person, label):
    """Return the toast."""
    return (await person.tap(standing_call(game), label)).text


async def play_with_readers(game, readers, chance):
    """Play to the end. Return each call's reads, by name, as their toasts confirmed them."""
    calls, evening = [], game.evening
    while not game.over:
        calls_before = game.text.count("📣")
        await game.step(chance)
        if game.text.count("📣") > calls_before:
            calls.append({})
            for person in chance.choices(readers, k=2 * len(readers)):
                toast = await read(game, person, chance.choice((BELIEVE, DOUBT)))
                if "Your read" in toast:
                    calls[-1][person.name] = "it is true" in toast
    await evening.settled()
    return calls


def tally(calls, recap):
    """Judge those reads by the recap's marks. Return who was right, and who read, how often."""
    truths = [mark == "✓" for mark in re.findall(r"held .*, called .* (✓|🎭)", recap.text)]
    right, made = Counter(), Counter()
    for reads, true in zip(calls, truths, strict=True):
        made.update(reads.keys())
        right.update(name for name, believes in reads.items() if believes == true)
    return right, made
