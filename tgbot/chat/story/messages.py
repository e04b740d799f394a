"""The story that a table's people hear: calls, reveals and the end. Nothing here reads a die."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, takewhile

from db import events, history, outbox
from db.outbox import IfMarked, Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.scenes import Aside, seen_events, with_talk, with_way_back
from tgbot.chat.story import screens
from tgbot.game.door import public_view
from tgbot.game.events import (
    Called,
    Challenged,
    Diced,
    Ended,
    Ending,
    Exit,
    Opened,
    Took,
    Voided,
    WentOut,
)
from tgbot.game.venue import Invitation
from tgbot.outbox.policy import Deletions, Policy, Rendered, Urgency
from tgbot.tables import reads
from tgbot.tables.changes import Change
from tgbot.tables.lobbies import offers_late_seat
from tgbot.tables.table import Table
from tgbot.words.catalogue import Html

MAX_CALLS_TIDIED = 12
"""A reveal lists at most this many calls, and only those that it lists are deleted."""
_EVENTS_BEHIND_TIDIED_CALLS = 100
_DELETABLE_SECONDS = 47 * 3600
"""Telegram refuses a whole deletion if one of its messages is 48 hours old."""


class StoryMessage(Message):
    """The base of the messages that must reach the audience, and in order."""

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.TIDY if row.telegram_id else Urgency.STORY)


class SeatStory(Message, kind="seat-story", urgency=Urgency.STORY):
    """One seat's copy of a private table's first message, a round's end, or someone leaving."""

    first_event: int
    last_event: int

    @property
    def tag(self) -> int:
        return self.first_event

    async def render(self, ctx: RenderContext) -> Rendered:
        told = ctx.told()
        if isinstance(told[0], Diced):
            return screens.first_message(ctx.scene, told, ctx.table.seed.fingerprint)
        scene = await with_talk(ctx.scene, ctx.table, told)
        return screens.news(scene, told, picture=ctx.table.preferences.pictures)


class CallMessage(StoryMessage, kind="call"):
    """A call. It has the buttons that answer it, until it is answered or /table takes them over."""

    turn: int
    first_event: int = 0
    last_event: int = 0
    replaced: bool = False

    @property
    def tag(self) -> int:
        return self.turn

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        tells = bool(self.first_event)  # the edit of a call that has been deleted has no events
        return replace(super().policy(chat, row), joins_next=tells, takes_earlier=tells)

    async def render(self, ctx: RenderContext) -> Rendered:
        if not self.first_event or (self.replaced and not ctx.posted and ctx.row.digest):
            return None  # only an edit was asked for, and the message is no longer there
        told = ctx.told()
        asks = not (self.replaced and ctx.posted)
        scene = await with_talk(ctx.scene, ctx.table, told)
        return screens.call(scene, public_view(ctx.table.game), told, asks=asks)


class News(StoryMessage, kind="news"):
    """The game's first message, or someone leaving in mid-round."""

    first_event: int
    last_event: int
    new_host: int = 0

    @property
    def tag(self) -> int:
        return self.first_event

    async def render(self, ctx: RenderContext) -> Rendered:
        told = ctx.told()
        if isinstance(told[0], Diced):
            late = offers_late_seat(ctx.table)
            return screens.first_message(
                ctx.scene, told, ctx.table.seed.fingerprint, late_seats=late
            )
        return screens.news(ctx.scene, told, picture=False, new_host=self.new_host)


class Reveal(StoryMessage, kind="reveal"):
    """The end of a round, however it came. With `tidy` it lists the calls that are deleted."""

    first_event: int
    last_event: int
    tidy: bool = False
    new_host: int = 0

    @property
    def tag(self) -> int:
        return self.first_event

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return replace(super().policy(chat, row), takes_earlier=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        told = ctx.told()
        read = await reads.of_reveal(ctx.table, told)
        if self.tidy:
            since = self.first_event - _EVENTS_BEHIND_TIDIED_CALLS
            earlier = reversed(await seen_events(ctx.table, since, self.first_event - 1))
            this_round = [*takewhile(lambda event: not isinstance(event, Opened), earlier)][::-1]
            calls = [event for event in this_round + told if isinstance(event, Called)]
            told = [*calls[-MAX_CALLS_TIDIED:], *(e for e in told if not isinstance(e, Called))]
        scene = await with_talk(ctx.scene, ctx.table, told)
        picture = ctx.table.preferences.pictures
        return screens.news(scene, told, picture=picture, new_host=self.new_host, read=read)


class Tidy(Message, kind="tidy", urgency=Urgency.DELETION):
    """The deletion of a round's calls, from the one that `first_turn` answered to `turn`'s."""

    turn: int
    first_turn: int

    @property
    def tag(self) -> int:
        return self.turn

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(self.urgency, as_edit=True)

    async def render(self, ctx: RenderContext) -> Rendered:
        table_id, kind = ctx.table.id, CallMessage.kind
        too_old = await events.count_before(table_id, ctx.config.clock() - _DELETABLE_SECONDS)
        calls = await outbox.sent_between(table_id, kind, self.first_turn, self.turn, too_old)
        return Deletions(tuple(calls))


class EndingMessage(StoryMessage, kind="ending"):
    async def render(self, ctx: RenderContext) -> Rendered:
        assert ctx.table.game.ended is not None
        scene = await with_way_back(ctx)
        return screens.ending(scene, ctx.table.game.ended, await _score(ctx))


async def _score(ctx: RenderContext) -> Html | None:
    """Say how two people stand, if this game by invitation was between just them."""
    lobby, row = ctx.table.lobby, ctx.table.row
    if not (isinstance(lobby.venue, Invitation) and len(lobby.people) == 2):
        return None
    pairs = permutations(lobby.people)
    return screens.score(
        ctx.scene, {one: await history.wins_against(one, other, row) for one, other in pairs}
    )


class OutOfReach(Message, kind="blocked"):
    """Tells a table that the bot cannot write to one of its players."""

    person: int

    @property
    def tag(self) -> int:
        return self.person

    async def render(self, ctx: RenderContext) -> Rendered:
        table = ctx.table
        return screens.out_of_reach(ctx.scene, table.seat_of(self.person)) if table.live else None


def tell(change: Change) -> list[Mark]:
    """Tell a table's audience what has happened. A private table's calls are in `following`."""
    before, table = change.before, change.after
    if change.closed_as is Ending.CUT_OFF:
        told = table.people_in if table.begun else table.lobby.people
        return [Aside("ended-cut-off").to(table, person) for person in told]
    if not table.lobby.venue.private:
        marks = [mark for message in _story(change) for mark in message.to_audience(table)]
    elif before.in_group:
        marks = Aside("moved-to-private").to_audience(table)
    else:
        marks = (
            SeatStory(*change.span).to_audience(table)
            if change.has(Challenged, Voided, Diced, WentOut)
            else []
        )
        marks += [EndingMessage().to(table, p) for p in table.lobby.people if change.has(Ended)]
    return marks + _name_the_lost(change)


def _name_the_lost(change: Change) -> list[Mark]:
    """Tell a game, once, of each player who is out of reach."""
    table = change.after
    known = () if change.began else change.before.lobby.lost
    return [
        replace(mark, if_marked=IfMarked.LEAVE)
        for person in table.lobby.lost
        if table.begun and person not in known
        for mark in OutOfReach(person).to_audience(table)
        if mark.chat_id != person
    ]


def _story(change: Change) -> Iterator[Message]:
    before, after, (first, last) = change.before, change.after, change.span
    tidy = change.has(Challenged) and after.preferences.tidy
    if change.has(Took, Challenged, Voided, Ended) and call_has_buttons(before) and not tidy:
        yield CallMessage(before.game.turn, last_event=first if change.has(Took) else 0)

    if change.has(Challenged, Voided):
        yield Reveal(first, last, tidy, change.new_host or 0)
    elif change.has(Diced, WentOut):
        yield News(first, last, change.new_host or 0)
    elif change.has(Called) and (after.in_group or not (before.mover or after.mover)):
        # Alone with computers, a person's own screens already show the calls to and from them.
        yield CallMessage(after.game.turn, first, last)

    if tidy:
        yield Tidy(before.game.turn, before.game.calls[-MAX_CALLS_TIDIED:][0].turn + 1)
    if change.has(Ended):
        yield EndingMessage()


def call_has_buttons(table: Table) -> bool:
    """Whether a call in the group is waiting for a person's answer."""
    return table.in_group and table.mover is not None and table.game.box is None


class YouAreOut(Message, kind="you-are-out", urgency=Urgency.NOTICE):
    """With `last`, the game ended as they went out, and this also tells them how."""

    why: Exit
    last: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, person = ctx.table, ctx.chat.id
        return screens.went_out(
            await with_way_back(ctx),
            WentOut(table.seat_of(person), self.why),
            table.game.ended if self.last else None,
        )


class Result(Message, kind="result", urgency=Urgency.NOTICE):
    """How a group's game ended, for someone who went out earlier."""

    async def render(self, ctx: RenderContext) -> Rendered:
        assert ctx.table.game.ended is not None
        return screens.result(await with_way_back(ctx), ctx.table.game.ended)


class YouHost(Message, kind="you-host", urgency=Urgency.NOTICE):
    async def render(self, ctx: RenderContext) -> Rendered:
        if not (ctx.table.live and ctx.table.host == ctx.chat.id):
            return None
        return screens.now_host(await with_way_back(ctx))


def tell_in_private(change: Change) -> list[Mark]:
    return [*_tell_who_is_out(change), *_tell_result(change), *_tell_new_host(change)]


def _tell_who_is_out(change: Change) -> list[Mark]:
    """Tell whoever goes out, unless the table's ending is about to ring in their private chat."""
    table, last = change.after, change.has(Ended)
    exits = {table.person_at(e.seat): e.why for e in change.events if isinstance(e, WentOut)}
    return [
        YouAreOut(why, last).to(table, person)
        for person, why in exits.items()
        if person
        and (table.in_group or not (last or table.lobby.heat))  # a heat's night tells them
    ]


def _tell_result(change: Change) -> list[Mark]:
    """Tell those who were already out. Outside a group, they get the ending itself."""
    table = change.after
    if not (table.in_group and change.has(Ended)) or change.closed_as is Ending.CUT_OFF:
        return []
    still_in = change.before.people_in
    return [Result().to(table, person) for person in table.lobby.people if person not in still_in]


def _tell_new_host(change: Change) -> list[Mark]:
    host = change.new_host if change.after.in_group else None  # elsewhere the lobby tells them
    return [YouHost().to(change.after, host, again=True)] if host else []
