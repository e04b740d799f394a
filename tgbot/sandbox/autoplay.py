"""People who play by themselves, from the buttons that they see, so that one person can host."""

import asyncio
from contextlib import suppress
from random import Random

from tgbot.sandbox.telegram import Group, Message, Person, StandIn
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.words.catalogue import LANGUAGES, words_in

ACCEPTED = ("join", "sit", "night-join")
"""The verbs of the buttons that ask for a seat. Each such offer is taken up once."""
_MOVES = ("bluff", "take", "keep", "roll", "browse", "call")
_FIRST_RANK_PAGE = 2
_MESSAGES_READ = 40
_RETRY_SECONDS = 0.25
_DOUBT, _HONESTY = 0.45, 0.8


class Autoplay:
    """Takes every seat offered to its `people`, and makes their moves. It starts no game."""

    def __init__(self, tg: StandIn, pause_seconds: float) -> None:
        self.people: dict[Person, asyncio.Task[None]] = {}
        self._tg, self._pause_seconds = tg, pause_seconds
        self._chance = Random()

    async def set(self, person: Person, *, on: bool) -> None:
        if on and person not in self.people:
            self.people[person] = asyncio.create_task(self._play(person))
        elif not on and (task := self.people.pop(person, None)):
            task.cancel()
            await asyncio.wait([task])
        self._tg.changes.announce(person.private)

    async def close(self) -> None:
        for person in list(self.people):
            await self.set(person, on=False)

    async def _play(self, person: Person) -> None:
        tapped: set[tuple[int, int, str | int | None]] = set()

        def due() -> tuple[Message, Button] | None:
            for message in self._seen_by(person):
                offer = next((key for verb in ACCEPTED for key in _keys(message, verb)), None)
                if offer and (message.chat_id, message.id, offer.data) not in tapped:
                    return message, offer
                own = message.chat is person.private and _keys(message, *_MOVES)
                if own and (message.chat_id, message.id, message.edits) not in tapped:
                    return message, self._move(message)
            return None

        if not person.private.started:
            with suppress(TimeoutError):
                await person.say(person.private, "/start")
        while True:
            await self._tg.changes.until(due, None)
            await asyncio.sleep(self._pause_seconds * self._chance.uniform(0.5, 1.5))
            if found := due():
                message, key = found
                once = key.data if _verb(key) in ACCEPTED else message.edits
                toast = ""
                with suppress(TimeoutError):  # the bot's log says why
                    toast = (await person.tap(message, key)).text
                if _says_tap_again(toast):
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    tapped.add((message.chat_id, message.id, once))

    def _seen_by(self, person: Person) -> list[Message]:
        if person.private.blocked:
            return []
        groups = [c for c in self._tg.chats.values() if isinstance(c, Group) and c.has(person.id)]
        return [m for chat in (person.private, *groups) for m in chat.messages[-_MESSAGES_READ:]]

    def _move(self, screen: Message) -> Button:
        """Doubt or believe by chance, use every roll, and then call the truth, as a rule."""
        bluff, take, roll = (_keys(screen, verb) for verb in ("bluff", "take", "roll"))
        if bluff:
            return (take if take and self._chance.random() > _DOUBT else bluff)[0]
        pages = _keys(screen, "browse")
        if _keys(screen, "keep"):
            return (roll or pages)[0]
        ranks = [key for key in pages if int(str(key.data).split(":")[-1]) >= _FIRST_RANK_PAGE]
        calls = _keys(screen, "call") or ranks
        true = [key for key in calls if "✓" in key.label]
        return true[0] if true and self._chance.random() < _HONESTY else calls[0]


def _says_tap_again(toast: str) -> bool:
    return bool(toast) and any(toast == words_in(one).plain("tap-again") for one in LANGUAGES)


def _verb(key: Button) -> str:
    return f"{key.data}:".split(":")[1]


def _keys(message: Message, *verbs: str) -> list[Button]:
    return [key for row in message.buttons for key in row if _verb(key) in verbs]
