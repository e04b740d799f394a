"""The bot, started on what a release left behind."""

import re

from tests.fixtures.release import restore_chats, restore_database, stopped_at


async def upgrade(evening, release, url):
    """Start the bot on a release's database, and wait until it has sent what was waiting there."""
    await evening.stop()
    await restore_database(release, url)
    people, groups = restore_chats(release, evening.tg)
    upgraded = Upgraded(evening, people, groups)
    evening.clock.ahead += stopped_at(release) + 5 - evening.clock()
    allowed = frozenset(group.id for title, group in groups.items() if title != "Barred")
    await evening.start(database_url=url, allowed_chats=allowed)
    await evening.settled()
    return upgraded


def shown(message):
    return " ".join([message.text, *(f"[{label}]" for label in message.labels)])


class Upgraded:
    """Its `chats` are by title or name, and `sent` is each message as the release left it."""

    def __init__(self, evening, people, groups):
        self.evening, self.people = evening, people
        self.chats = groups | {name: person.private for name, person in people.items()}
        self.sent = {m: m.content for chat in self.chats.values() for m in chat.messages}

    def check_unsent(self, rows):
        """Each row is a chat, the id of a message to edit or None, and a pattern to match once."""
        wrong = []
        for where, edited, pattern in rows:
            chat = self.chats[where]
            new = [message for message in chat.messages if message not in self.sent]
            texts = list(map(shown, [chat.find(edited)] if edited else new))
            if sum(bool(re.search(pattern, text, re.DOTALL)) for text in texts) != 1:
                wrong.append((where, pattern, texts))
        assert not wrong, "\n".join(map(repr, wrong))

    async def press(self, name, where, data):
        """Tap a button that the release sent, and return the answer and the messages it changed."""
        chat = self.chats[where]
        message = next(
            message
            for message, content in reversed(self.sent.items())
            if message.chat is chat and any(key.data == data for (key,) in content.buttons)
        )
        before = {m: m.content for m in chat.messages}
        answer = await self.people[name].press(message, data)
        await self.evening.settled()
        return [answer.text, *(shown(m) for m in chat.messages if m.content != before.get(m))]

    async def check_taps(self, rows):
        """Each row is who taps, in which chat, the button's data, and a pattern for the outcome."""
        wrong = []
        for name, where, data, pattern in rows:
            texts = await self.press(name, where, data)
            if not any(re.search(pattern, text, re.DOTALL) for text in texts):
                wrong.append((data, texts))
        assert not wrong, "\n".join(map(repr, wrong))
