from dataclasses import fields

from hypothesis import strategies as st

from db.models import Chat, Event, Table
from tgbot.chat.account.screens import language_number
from tgbot.chat.routes import ROUTER

VERBS = list(ROUTER.buttons)
_NUMBERS = (
    st.integers(0, 3)
    | st.integers(0, 110)
    | st.sampled_from([2**31, 2**32, 10**18 - 1, language_number("en")])
)


def well_formed(verbs):
    """Each number is random, or None for whatever the live button has in its place."""
    return st.sampled_from(verbs).flatmap(
        lambda verb: st.tuples(
            st.just(verb), *(st.none() | _NUMBERS for _ in fields(ROUTER.buttons[verb]))
        )
    )


def any_data(verbs):
    pieces = st.sampled_from([*VERBS, *":::0129", "-1", "1.5", "١", " ", "\x00", "\n", "9" * 19])
    malformed = st.text(max_size=16) | st.lists(pieces, max_size=8).map(lambda p: "1:" + "".join(p))
    return st.one_of(well_formed(verbs), well_formed(verbs), malformed)


def write(data, live):
    if isinstance(data, str):
        return data
    verb, *numbers = data
    usual = [*live.split(":")[2:], *"00000"]
    return ":".join(["1", verb, *(u if n is None else str(n) for n, u in zip(numbers, usual))])  # noqa: B905


def newest_data(*chats):
    keys = (key for chat in chats for m in reversed(chat.messages) for r in m.buttons for key in r)
    return next(key.data for key in keys if key.data)


async def everything():
    """Of groups: a bystander is free to start a game of their own in private."""
    return (
        await Table.filter(chat__telegram_id__lt=0).values_list("snapshot", "closed_at"),
        await Chat.filter(telegram_id__lt=0).values_list("settings", "language"),
        await Event.filter(table__chat__telegram_id__lt=0).count(),
    )


async def test_whatever_a_bystander_forges_is_answered_and_changes_nothing(any_evening, fuzz):
    evening = any_evening
    await evening.start(turn_seconds=86400)
    group, ana, ben, gus = await evening.group("Ana", "Ben", "Gus")
    await evening.choose(ana, group, "Late seats: on")  # off, or Join would be no forgery
    game = await evening.begin(group, ana, ben)
    await game.call()
    await game.tap("Take the box")
    live, message = newest_data(game.mover.private), game.last
    before = await evening.query(everything)
    said = [len(chat.history) for chat in (group, ana.private, ben.private)]

    async def tap(example):
        data, private = example
        where = gus.private.last if private else message
        answer = await gus.press(where, write(data, live))  # raises unless it is answered
        assert "🎲" not in answer.text

    barred = [verb for verb in VERBS if verb != "night-again"]  # anyone may plan a night
    await fuzz(st.tuples(any_data(barred), st.booleans()), tap, 120)
    await evening.settled()
    assert await evening.query(everything) == before
    assert [len(chat.history) for chat in (group, ana.private, ben.private)] == said


async def test_whatever_players_and_admins_forge_is_answered_without_a_fault(any_evening, fuzz):
    """The fixture fails the test if a fault is logged, in taking a tap or in drawing its result."""
    evening = any_evening
    group, *people = await evening.group("Ana", "Ben", "Cy")
    group.promote(people[1])
    game = await evening.begin(group, *people)

    async def tap(example):
        data, person, private = example
        if game.over and not isinstance(data, str) and data[0] == "call":
            await evening.say(people[0], group, "/endgame")
            await evening.begin(group, *people)
        chat = person.private if private else group
        message = next(m for m in reversed(chat.messages) if m.from_bot)
        answer = await person.press(message, write(data, newest_data(chat, group)))
        assert "went wrong" not in answer.text

    examples = st.tuples(any_data(VERBS), st.sampled_from(people), st.booleans())
    await fuzz(examples, tap, 120)
    await evening.settled()
