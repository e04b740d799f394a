"""A kind of message is a class: its typed arguments, its urgency, and how it is rendered.

An instance is stored as an outbox row. Fields named `turn`, `first_event` and `last_event` have
columns of their own. The others go in the row's `about`, as JSON. Stored rows must stay
readable, so a new field needs a default.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, dataclass_transform

from pydantic import TypeAdapter

from db.outbox import IfMarked, Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat import pages
from tgbot.game.door import events_seen
from tgbot.game.events import Event
from tgbot.game.formats import read_event
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables.config import Config
from tgbot.tables.table import Place, Table
from tgbot.words.catalogue import Words, words_in
from tgbot.words.scene import Scene

KINDS: dict[str, type["Message"]] = {}
_COLUMNS = ("turn", "first_event", "last_event")


@dataclass(slots=True)
class RenderContext:
    """What a message is rendered from: the outbox row, and all that it names, as they are now."""

    config: Config
    bot: str
    """The bot's username."""
    commands: Sequence[str]
    """Those that work in this chat."""
    last_posted: Callable[[int], int | None]
    """Given a group's Telegram id, that of the bot's latest message there, if the sender knows."""
    chat: ChatRow
    row: MessageRow
    at_table: tuple[Table, Scene] | None = None

    @property
    def words(self) -> Words:
        return words_in(self.chat.language)

    @property
    def posted(self) -> bool:
        """Whether the chat already shows this message, so that rendering it is an edit."""
        return self.row.telegram_id is not None

    @property
    def table(self) -> Table:
        assert self.at_table, "only a message that was marked with a table has one"
        return self.at_table[0]

    @property
    def scene(self) -> Scene:
        assert self.at_table, "only a message that was marked with a table has one"
        return self.at_table[1]

    def told(self, seat: int | None = None, *, one_earlier: bool = False) -> list[Event]:
        """Return the message's events as one seat saw them; by default, as a bystander did."""
        first = self.row.first_event - one_earlier
        bodies = (body for number, body in self.row.events.items() if number >= first)
        return list(events_seen(map(read_event, bodies), seat))


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Message:
    """The base of every kind of message.

    A subclass gives its stored name as `kind`. With `one_copy`, an older copy is deleted when it is
    posted again, and so is the last once it renders nothing. With `follows_table`, it is also
    rendered again at each change of its table's lobby, turn or players.
    """

    kind: ClassVar[str]
    urgency: ClassVar[Urgency]
    one_copy: ClassVar[bool]
    follows_table: ClassVar[bool]

    def __init_subclass__(
        cls,
        kind: str = "",
        urgency: Urgency = Urgency.REPLY,
        *,
        one_copy: bool = False,
        follows_table: bool = False,
    ) -> None:
        dataclass(frozen=True)(cls)
        cls.kind, cls.urgency = kind, urgency
        cls.one_copy, cls.follows_table = one_copy or follows_table, follows_table
        if kind:
            assert kind not in KINDS, f"{kind} is taken"
            KINDS[kind] = cls

    async def render(self, ctx: RenderContext) -> Rendered:
        """Draw the message as it should be now, or return None if it is no longer needed."""
        raise NotImplementedError

    async def settled(self, ctx: RenderContext, *, delivered: bool) -> None:
        """Do what was waiting for this message, which is now delivered or given up."""

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        """Say how it is to be sent. Override it if that depends on more than the kind."""
        return Policy(self.urgency, one_copy=self.one_copy)

    @property
    def tag(self) -> int | str | None:
        """What tells it from the others of its kind at one table, or in one topic."""
        return None

    def reply(self, place: Place, table: Table | None = None) -> Mark:
        """Return a mark that posts it at the foot of a chat. Asking twenty times leaves one row."""
        key = f"{self.kind}:{place.topic}" + ("" if self.tag is None else f":{self.tag}")
        return self._mark(place, key, table, self._again)

    def to(self, table: Table, place: Place | int, *, again: bool = False) -> Mark:
        """Return a mark for a table's message in one place, or to one person.

        If it is there already it is edited, or with `again`, posted at the foot of the chat.
        """
        place = table.place_of(place) if isinstance(place, int) else place
        key = f"{self.kind}:{table.id}:{self.tag or 0}"
        return self._mark(place, key, table, self._again if again else IfMarked.EDIT)

    def to_audience(self, table: Table, *, again: bool = False) -> list[Mark]:
        """Return a mark for each place that hears the table."""
        return [self.to(table, place, again=again) for place in table.audience]

    @property
    def _again(self) -> IfMarked:
        return IfMarked.REPLACE if self.one_copy else IfMarked.POST_AGAIN

    def _mark(self, place: Place, key: str, table: Table | None, if_marked: IfMarked) -> Mark:
        kind: type = type(self)
        values = _adapter(kind).dump_python(self, mode="json")
        columns = {name: values.pop(name) for name in _COLUMNS if name in values}
        return Mark(
            place.chat_id,
            key,
            self.kind,
            place.topic,
            table.id if table else None,
            about=json.dumps(values, separators=(",", ":")),
            reply_to=place.reply_to or None,
            if_marked=if_marked,
            **columns,
        )


def read_message(row: MessageRow) -> Message | None:
    """Return the message that a row stands for, or None if the row is damaged."""
    try:
        values = {name: getattr(row, name) for name in _COLUMNS} | json.loads(row.about)
        kind: type = KINDS[row.kind]
        return _adapter(kind).validate_python(values)
    except (ValueError, KeyError, TypeError):
        return None


@cache
def _adapter(kind: type) -> TypeAdapter[Message]:
    return TypeAdapter(kind)


class Notice(Message, kind="notice"):
    """One entry of the catalogue, such as a refusal."""

    entry: str

    @property
    def tag(self) -> str:
        return self.entry

    async def render(self, ctx: RenderContext) -> Rendered:
        return pages.notice(ctx.words, ctx.bot, self.entry, group=ctx.chat.is_group)


class Welcome(Message, kind="welcome"):
    async def render(self, ctx: RenderContext) -> Rendered:
        return pages.welcome(ctx.words, ctx.bot, group=ctx.chat.is_group)
