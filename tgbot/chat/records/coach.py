"""Asking the coach: for a finished game's review, or for a hint against computers."""

import asyncio
import re
from collections.abc import Sequence

from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.records import coach_screens
from tgbot.chat.records.coach_screens import AskForReview
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.seats import showing
from tgbot.chat.turn.screens import Hint
from tgbot.coach import advice
from tgbot.coach.review import can_grade, review
from tgbot.game.events import Event
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.tables.games import hint_for
from tgbot.tables.scoring import finished_game, whole_log
from tgbot.words.scene import private_link

router = Router()


class ReviewMessage(Message, kind="review"):
    async def render(self, ctx: RenderContext) -> Rendered:
        lobby, seat = ctx.table.lobby, ctx.table.seat_of(ctx.chat.id)
        log = await whole_log(ctx.table)
        # In a thread, since the first review of a process has the books to unpack.
        graded = await asyncio.to_thread(review, log, lobby.rules, len(lobby.players), seat)
        return coach_screens.review(ctx.scene, graded)


async def has_review(ctx: RenderContext, log: Sequence[Event]) -> bool:
    """Whether this game can be graded for any of its players who read this chat."""
    lobby = ctx.table.lobby
    seats = [ctx.table.seat_of(p) for p in lobby.people if ctx.chat.is_group or p == ctx.chat.id]
    gradable = (can_grade(log, lobby.rules, len(lobby.players), seat) for seat in seats)
    return await asyncio.to_thread(any, gradable)


@router.button(AskForReview)
async def ask_for_review(ctx: Context, button: AskForReview) -> Answer:
    table = await ctx.named_table(button.table, lock=False, missing=Refusal.OUT_OF_DATE)
    if not table.game.ended:
        raise Refused(Refusal.OUT_OF_DATE)
    if ctx.person is None or ctx.person.id not in table.lobby.people:
        raise Refused(Refusal.NOT_SEATED)
    if not ctx.person.reachable:
        return Answer(url=private_link(ctx.bot, f"review_{table.id}"))
    await ctx.mark(ReviewMessage().to(table, ctx.person.id, again=True))
    return Answer() if ctx.private else ctx.toast("review-sent")


@router.link(r"review_([0-9]{1,18})")
async def follow_review_link(ctx: Context, link: re.Match[str]) -> None:
    """Send the review to a player of that game. For anyone else the link is a plain /start."""
    person, table = await ctx.lock_user(), await finished_game(int(link[1]))
    if table and person.id in table.lobby.people:
        await ctx.mark(ReviewMessage().to(table, person.id, again=True))
    else:
        await showing.start(ctx)


@router.button(Hint)
async def give_hint(ctx: Context, button: Hint) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    view, given = hint_for(table, ctx.person_id, button.turn)
    return Answer(advice.hint(ctx.words, view, given), popup=True, kept_as="")
