"""A scripted game for two against real processes, which minds no message that comes twice."""

import re

from tests.chaos.story import story_of
from tests.chaos.transcript import GROUP, Kind, Shown, Transcript
from tgbot.chat.account.screens import Choose
from tgbot.game.preferences import Setting

TITLE = "Friday Club"
# The opener rolls and calls; the other takes the box, rolls and calls; the opener challenges.
ROUND = (
    r"keep:\d+:1:1:0:",
    r"roll:\d+:1:1",
    r"browse:\d+:1:2",
    r"call:\d+:1:2",
    r"take:\d+:2",
    r"roll:\d+:2:0",
    r"call:\d+:2:1",
    r"bluff:\d+:3",
)


class Duel:
    def __init__(self, tg):
        self.tg = tg
        self.people = tg.person("Ana"), tg.person("Ben")
        self.group = tg.group(TITLE, *self.people)

    async def begin(self, *, one_strike=False):
        (ana, ben), group = self.people, self.group
        for person in self.people:
            await person.say(person.private, "/start")
        await ana.add_bot(group)
        if one_strike:
            await ana.say(group, f"/settings@{self.tg.username}")
            menu = await group.until(lambda: group.with_button("Strikes"))
            await ana.press(menu, Choose(Setting.STRIKES, 1).pack())
        await ana.say(group, f"/newgame@{self.tg.username}")
        lobby = await group.until(lambda: group.with_button("Join"))
        await ben.tap(lobby, "Join")
        await ana.tap(lobby, "Start")
        return self

    async def offered(self, step):
        """Who has this button in their private chat, with its message, once someone does."""

        def find():
            for person in self.people:
                for message in person.private.messages:
                    for key in (key for row in message.buttons for key in row):
                        if re.match(f"1:{step}", key.data or ""):
                            return person, message, key
            return None

        return await self.tg.until(find)

    async def play(self, *steps):
        """Return the answer to the last tap."""
        for step in steps:
            person, message, key = await self.offered(step)
            answer = await person.tap(message, key)
        return answer

    async def ended(self):
        await self.group.until(lambda: self.group.with_button("Rematch"))

    @property
    def story(self):
        posted = [m.history[0] for m in self.group.history if m.from_bot]
        shown = [Shown(0, GROUP, True, m.text) for m in posted]
        return story_of(Transcript(TITLE, Kind.GROUP, shown), ledger=None)

    def heard(self, kind):
        return [told for _, told in self.story.facts if told["kind"] == kind]
