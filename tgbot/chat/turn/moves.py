"""A player's turn: its private screen, its nudge, the buttons that move, and following a round."""

from dataclasses import replace
from enum import StrEnum

from db.outbox import Mark
from db.rows import ChatRow, MessageRow
from tgbot.chat import pages
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.scenes import with_talk, with_way_back
from tgbot.chat.story.screens import CallBluff, MyDice, TakeBox
from tgbot.chat.turn import screens
from tgbot.chat.turn.screens import BoxButton, KeepDie, MakeCall, RollDice, ShowPage, following
from tgbot.game.clock import AwaitingScreen, Deadline, Running
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.door import public_view, seat_view
from tgbot.game.events import Called, Challenged, Ended, Voided, WentOut
from tgbot.game.hands import Rank
from tgbot.game.moves import Browse, Call, Challenge, Keep, Move, Roll, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.tables import games, presence
from tgbot.tables.changes import Change
from tgbot.tables.clocks import note_failure, screen_shown, time_left
from tgbot.tables.games import Moment
from tgbot.tables.table import Table
from tgbot.words.scene import box_link

_PAGES = {
    screens.TO_DICE: Browse(calling=False),
    screens.TO_CALLS: Browse(),
    **{screens.TO_RANK + rank: Browse(rank=rank) for rank in Rank},
    **{screens.TO_HIGHER + rank: Browse(rank=rank, higher=True) for rank in Rank},
}

router = Router()


class TurnState(StrEnum):
    NEEDED = ""
    DRAFT = "untimed"
    """Asked for again with no move made, as by keeping a die or by /dice."""
    OVER = "over"
    FOLLOWING = "following"
    """Over, and showing the calls that have been made since, at a private table."""


_URGENCIES = {
    TurnState.NEEDED: Urgency.CLOCK,
    TurnState.DRAFT: Urgency.DRAFT,
    TurnState.OVER: Urgency.TIDY,
    TurnState.FOLLOWING: Urgency.STORY,
}


class TurnMessage(Message, kind="turn", one_copy=True):
    """The mover's private screen. Its range of events is empty until the turn ends."""

    turn: int
    first_event: int
    last_event: int
    state: TurnState = TurnState.NEEDED

    @property
    def tag(self) -> int:
        return self.turn

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        asked_for = self.state is TurnState.DRAFT and row.telegram_id is None
        return Policy(Urgency.REPLY if asked_for else _URGENCIES[self.state])

    async def render(self, ctx: RenderContext) -> Rendered:
        table, seat = ctx.table, ctx.table.seat_of(ctx.chat.id)
        if _is_their_turn(ctx, self.turn):
            view = seat_view(table.game, seat)
            heard = view.public.calls[-1:] if view.box is None and not table.in_group else ()
            screen = screens.live(await with_talk(ctx.scene, table, heard), view)
            return replace(screen, silent=table.check_in is not None)  # the check-in rings
        if self.state is TurnState.FOLLOWING:
            return await round_so_far(ctx, one_earlier=True)
        if not ctx.posted:
            return None
        # One event earlier, for the call that the turn answered or the roll that opened it.
        told = ctx.told(seat, one_earlier=True)
        if not any(isinstance(event, Called | Challenged | Voided | Ended) for event in told[1:]):
            return None  # the turn ended after this row was read, and marked it again
        return screens.finished(await with_way_back(ctx), seat, told)

    async def settled(self, ctx: RenderContext, *, delivered: bool) -> None:
        if not _is_their_turn(ctx, self.turn):
            return
        if delivered and ctx.row.held and not ctx.posted:  # their page did not acknowledge it
            await presence.give_time_back(ctx.config, ctx.chat.id, ctx.table)
        if delivered or ctx.chat.id in ctx.table.lobby.lost:
            await screen_shown(ctx.config, ctx.table)
        elif isinstance(ctx.table.clock, AwaitingScreen):
            await note_failure(ctx.config, ctx.table)


class Nudge(Message, kind="nudge", urgency=Urgency.CLOCK, follows_table=True):
    """Warns the mover that time is short, for as long as it is."""

    turn: int

    @property
    def tag(self) -> int:
        return self.turn

    async def render(self, ctx: RenderContext) -> Rendered:
        table = ctx.table
        seconds = (table.lobby.rules.turn_seconds or 0) / 3
        left = time_left(table, ctx.config.clock())
        short = table.row.deadline == Deadline.MISS or left <= seconds
        if table.mover in table.lobby.has_paused:  # their clock may have run on from anywhere
            seconds = left
        if not (_is_their_turn(ctx, self.turn) and short) or table.mover in table.pauses:
            return None
        scene = await with_way_back(ctx)
        return screens.nudge(scene, public_view(table.game), max(1, round(seconds)))


async def round_so_far(ctx: RenderContext, *, one_earlier: bool = False) -> Rendered:
    """Draw a message's calls for a waiting seat, unless it would post them out of their time."""
    table, seat = ctx.table, ctx.table.seat_of(ctx.chat.id)
    told, view = ctx.told(seat, one_earlier=one_earlier), public_view(table.game)
    current = table.live and bool(view.calls) and view.calls[-1] in told
    if not (ctx.posted or (current and view.mover != seat)):
        return None
    return following(await with_talk(ctx.scene, table, told), seat, told, view if current else None)


def _is_their_turn(ctx: RenderContext, turn: int) -> bool:
    return ctx.table.mover == ctx.chat.id and ctx.table.game.turn == turn


def live_turn(table: Table, *, again: bool = False, moved: bool = False) -> Mark:
    """Return a mark for the mover's screen: a draft, unless a move or their clock calls for it."""
    assert table.mover is not None
    count = table.row.event_count
    needed = moved or isinstance(table.clock, AwaitingScreen)
    state = TurnState.NEEDED if needed else TurnState.DRAFT
    return TurnMessage(table.game.turn, count + 1, count, state).to(table, table.mover, again=again)


def show(change: Change) -> list[Mark]:
    """Mark the private screens that change. An outcome arrives as an edit, and rings no phone."""
    before, after, events = change.before, change.after, change.events
    if not after.begun:
        return []
    if all(isinstance(event, WentOut) for event in events) and _same_box(before, after):
        return _without_a_move(change)
    marks = []
    if before.mover is not None and (after.mover is None or after.game.turn != before.game.turn):
        over = TurnMessage(before.game.turn, *change.span, TurnState.OVER)
        marks.append(over.to(after, before.mover))
    reveal = events[0] if events and isinstance(events[0], Challenged) else None
    if reveal and after.in_group and (caller := after.person_at(reveal.caller)):
        over = TurnMessage(before.game.turn - 1, *change.span, TurnState.OVER)
        marks.append(over.to(after, caller))
    return [*marks, live_turn(after, moved=bool(events))] if after.mover else marks


def _same_box(before: Table, after: Table) -> bool:
    """Whether the box is the very one that it was. Even a draft that changes nothing makes anew."""
    return before.game.box is after.game.box


def _without_a_move(change: Change) -> list[Mark]:
    """Nudge the mover; or ring them with their screen, if play goes on after a check-in."""
    before, table = change.before, change.after
    if table.mover is None:
        return []
    if change.nudged:
        return [Nudge(table.game.turn).to(table, table.mover, again=True)]
    if isinstance(before.clock, Running) and isinstance(table.clock, AwaitingScreen):
        return [live_turn(table)]  # their page has closed
    goes_on = before.check_in and not table.check_in
    return [live_turn(table, again=True, moved=True)] if goes_on else []


@router.button(CallBluff)
async def call_bluff(ctx: Context, button: CallBluff) -> Answer:
    table = await _table(ctx, button.table)
    await games.move(ctx.config, ctx.actor, table, Moment(button.turn), Challenge())
    return ctx.toast("challenge-made")


@router.button(TakeBox)
async def take_box(ctx: Context, button: TakeBox) -> Answer:
    table = await _table(ctx, button.table)
    await games.move(ctx.config, ctx.actor, table, Moment(button.turn), Take())
    # An answer with text as well would open no link.
    return ctx.toast("taken") if ctx.private else Answer(url=box_link(ctx.bot, table.id))


@router.button(KeepDie)
async def keep_die(ctx: Context, button: KeepDie) -> Answer:
    move = Keep(button.slot, button.kept) if button.slot < DICE_IN_BOX else None
    await _with_box(ctx, await _table(ctx, button.table), button, move)
    return Answer()


@router.button(RollDice)
async def roll_dice(ctx: Context, button: RollDice) -> Answer:
    await _with_box(ctx, await _table(ctx, button.table), button, Roll())
    return Answer()


@router.button(ShowPage)
async def show_page(ctx: Context, button: ShowPage) -> Answer:
    await _with_box(ctx, await _table(ctx, button.table), button, _PAGES.get(button.page))
    return Answer()


@router.button(MakeCall)
async def make_call(ctx: Context, button: MakeCall) -> Answer:
    table = await _table(ctx, button.table)
    hands = table.lobby.rules.hands
    move = Call(hands[button.hand]) if button.hand < len(hands) else None
    await _with_box(ctx, table, button, move)
    return ctx.toast("called")


@router.button(MyDice)
async def my_dice(ctx: Context, button: MyDice) -> Answer:
    table = await _table(ctx, button.table)
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    view = seat_view(table.game, table.seat_of(ctx.person_id))
    return Answer(pages.my_dice(ctx.words, view), popup=True, kept_as="")


async def _table(ctx: Context, table_id: int) -> Table:
    return await ctx.named_table(table_id, missing=Refusal.OUT_OF_DATE)


async def _with_box(ctx: Context, table: Table, button: BoxButton, move: Move | None) -> None:
    """Make a move under an open box. None stands for one that no button was drawn for."""
    if move is None:
        raise Refused(Refusal.OUT_OF_DATE)
    await games.move(ctx.config, ctx.actor, table, Moment(button.turn, button.rolls), move)


class RoundSoFar(Message, kind="round", urgency=Urgency.STORY):
    """A round's calls. Marked again, it keeps its first event."""

    round: int
    first_event: int
    last_event: int

    @property
    def tag(self) -> int:
        return self.round

    async def render(self, ctx: RenderContext) -> Rendered:
        return await round_so_far(ctx)


def show_call(change: Change) -> list[Mark]:
    """Show a call to all but its two players, whose own turns' screens have it."""
    table = change.after
    if not (table.lobby.venue.private and change.has(Called)):
        return []
    turns = {table.person_at(called.seat): called.turn for called in table.game.calls}

    def message_of(person: int) -> Message:
        if person in turns:
            return TurnMessage(turns[person], *change.span, TurnState.FOLLOWING)
        return RoundSoFar(table.game.round, *change.span)

    return [
        message_of(place.chat_id).to(table, place)
        for place in table.audience
        if place.chat_id not in (change.before.mover, table.mover)
        if place.chat_id in table.people_in or not table.lobby.heat  # the others watch the group
    ]
