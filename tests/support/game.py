"""Reading a game from its messages, and playing it by its buttons."""

import random
import re

DICE = re.compile(r"(?:(?:10|[AKQJ9])-){4}(?:10|[AKQJ9])")
MOVES = re.compile(r"1:(bluff|take|keep|roll|browse|call):")


def button(message, verb):
    """By what it does, whatever the language."""
    keys = [key for row in message.buttons for key in row]
    return next((key for key in keys if key.data and key.data.split(":")[1] == verb), None)


def screen_of(person):
    """The latest private message with a move on it."""
    for message in reversed(person.private.messages[-8:]):
        data = [key.data or "" for row in message.buttons for key in row]
        if any(map(MOVES.match, data)):
            return message
    return None


def dice_in(message):
    return DICE.search(message.text)[0]


class Game:
    def __init__(self, evening, group, people, topic=None):
        self.evening, self.group, self.people, self.topic = evening, group, list(people), topic

    @property
    def messages(self):
        return [m for m in self.group.messages if m.from_bot and m.topic == self.topic]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def mover(self):
        (mover,) = [person for person in self.people if screen_of(person)]
        return mover

    @property
    def screen(self):
        return screen_of(self.mover)

    @property
    def over(self):
        return not any(screen_of(person) for person in self.people)

    @property
    def ending(self):
        return next((m for m in reversed(self.messages) if button(m, "rematch")), None)

    def in_order(self):
        """Everyone, from the mover leftwards."""
        first = self.people.index(self.mover)
        return self.people[first:] + self.people[:first]

    async def tap(self, label):
        return await self.evening.tap(self.mover, self.screen, label)

    async def call(self, hand=None):
        """Take the box if need be, and call without rolling; by default, the lowest call."""
        for step in ("Take the box", "Make a call"):
            if step in self.screen.labels:
                await self.tap(step)
        await self.tap(f"📣 {hand}" if hand else self.screen.buttons[0][0])

    async def bluff(self):
        await self.tap("I call Bluff!")

    async def step(self, chance):
        """One tap by whoever is to move, much as a person would choose it."""
        screen = self.screen
        bluff, take, roll = (button(screen, verb) for verb in ("bluff", "take", "roll"))
        keys = [key for row in screen.buttons for key in row if key.data]
        if bluff:
            choice = take if take and chance.random() < 0.5 else bluff
        elif button(screen, "keep"):
            choice = roll if roll and chance.random() < 0.7 else button(screen, "browse")
        else:
            calls = [key for key in keys if re.match(r"1:(call|browse:.*:([2-9]|10)$)", key.data)]
            true = [key for key in calls if "✓" in key.label]
            choice = true[0] if true and chance.random() < 0.7 else chance.choice(calls[:3])
        await self.tap(choice)

    async def play_out(self, seed=0):
        chance = random.Random(seed)
        while True:
            await self.evening.tg.until(lambda: self.ending or not self.over)
            await self.evening.settled()
            if self.ending and self.over:
                return self.ending
            if not self.over:
                await self.step(chance)
