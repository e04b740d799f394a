"""What drawing an outbox row starts from, and what it gives."""

from dataclasses import dataclass
from hashlib import blake2b

from db.rows import ChatRow, MessageRow
from tgbot.screens.screen import Screen
from tgbot.screens.words import Words, words_in
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable


@dataclass(frozen=True, slots=True)
class RenderContext:
    house: Config
    bot: str
    chat: ChatRow
    row: MessageRow

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)


@dataclass(frozen=True, slots=True)
class Rendered:
    """With neither a screen nor deletions, the message is no longer needed."""

    screen: Screen | None = None
    worth_reposting: bool = True
    """If the message to edit has been deleted."""
    starts_clock: StoredTable | None = None
    deletions: tuple[int, ...] = ()
    then_leave: bool = False

    @property
    def digest(self) -> int | None:
        if self.screen is None:
            return None
        shown = repr((self.screen.text, self.screen.keys)).encode()
        return int.from_bytes(blake2b(shown, digest_size=7).digest())
