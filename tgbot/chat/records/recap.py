"""What follows a game's end: it is scored, its recap is told, and its record can be asked for."""

import hmac
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from db import chats, labels
from db.outbox import IfMarked, Mark
from tgbot.chat.context import Context
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.records import screens, season
from tgbot.chat.records.coach import has_review
from tgbot.chat.records.screens import FullRecord, Honours
from tgbot.chat.response import Answer
from tgbot.chat.router import Router
from tgbot.chat.seats import showing
from tgbot.chat.story.messages import StoryMessage
from tgbot.game.events import Ending, Event
from tgbot.game.refusals import Refusal, Refused
from tgbot.outbox.policy import Rendered
from tgbot.records.achievements import Achievement
from tgbot.records.reads import ReadingAchievement, ranking
from tgbot.records.recap import recap
from tgbot.records.record import write_record
from tgbot.tables import reads, scoring
from tgbot.tables.changes import Scored
from tgbot.tables.scoring import finished_game, month_of, whole_log
from tgbot.tables.table import Table
from tgbot.words.catalogue import ENGLISH, words_in
from tgbot.words.scene import Scene, names_of, private_link

RECAP_WITHIN_SECONDS = 24 * 3600
"""A game that ended longer ago is counted in silence."""

router = Router()


class RecapMessage(StoryMessage, kind="recap"):
    earned: tuple[tuple[int, Achievement], ...] = ()
    by_reading: tuple[tuple[int, ReadingAchievement], ...] = ()
    opens_month: bool = False
    """It is its group's first recap of a month."""

    async def render(self, ctx: RenderContext) -> Rendered:
        by_reading = {
            one: people
            for one in ReadingAchievement
            if (people := [person for person, name in self.by_reading if name == one])
        }
        table, log = ctx.table, await whole_log(ctx.table)
        honours = await honours_of(table, log, by_reading, opens_month=self.opens_month)
        scene = await with_honoured(ctx.scene, table, honours)
        seed, gradable = table.seed.secret.hex(), await has_review(ctx, log)
        return screens.recap(scene, recap(log), self.earned, seed, honours, gradable=gradable)


class Record(Message, kind="record"):
    async def render(self, ctx: RenderContext) -> Rendered:
        table, scene = ctx.table, ctx.scene
        record = write_record(
            await whole_log(table),
            names=names_of(words_in(ENGLISH), table.lobby.players, scene.people, scene.numbers),
            rules=table.lobby.rules,
            seed=table.seed,
            title=scene.group or "",
            played_at=datetime.fromtimestamp(table.row.closed_at or 0, UTC),
        )
        return screens.full_record(scene, record)


async def tell(scored: Scored, now: float) -> list[Mark]:
    table, game = scored.table, scored.table.game
    recent = now - (table.row.closed_at or 0) < RECAP_WITHIN_SECONDS
    if not (recent and game.called and game.ended) or game.ended.why is Ending.CUT_OFF:
        return []
    month = month_of(scoring.day_closed(table))
    first = table.in_group and await chats.note_recap(table.row.chat.id, month)
    message = RecapMessage(scored.earned, scored.earned_by_reading, first)
    marks = [replace(mark, if_marked=IfMarked.LEAVE) for mark in message.to_audience(table)]
    return marks + (await season.crown(table, table.row.closed_at or 0) if table.in_group else [])


@router.button(FullRecord)
async def full_record(ctx: Context, button: FullRecord) -> Answer:
    table = await ctx.named_table(button.table, lock=False, missing=Refusal.OUT_OF_DATE)
    if not table.game.ended:
        raise Refused(Refusal.OUT_OF_DATE)
    if not (ctx.person and ctx.person.reachable):
        return Answer(url=private_link(ctx.bot, f"record_{table.id}_{_password(table)}"))
    await ctx.mark(Record().to(table, ctx.person.id, again=True))
    return ctx.toast("record-sent")


@router.link(r"record_([0-9]{1,18})_([0-9a-f]{16})")
async def follow_record_link(ctx: Context, link: re.Match[str]) -> None:
    table = await finished_game(int(link[1]))
    if table and hmac.compare_digest(_password(table), link[2]):
        await ctx.mark(Record().to(table, (await ctx.lock_user()).id, again=True))
    else:
        await showing.start(ctx)


def _password(table: Table) -> str:
    """Return the start of the seed's hash, which only those who saw the game know."""
    return table.seed.fingerprint[:16]


async def honours_of(
    table: Table,
    log: Sequence[Event],
    earned: Mapping[ReadingAchievement, Sequence[int]],
    *,
    opens_month: bool,
) -> Honours:
    readers, fooled_most = await reads.judged(table, log)
    best = [standing for standing in ranking(readers) if standing.place == 1]
    month = scoring.month_before(scoring.day_closed(table))
    champions = await scoring.champions(table.row.chat.id, month) if opens_month else []
    return Honours(champions, best, fooled_most, earned)


async def with_honoured(scene: Scene, table: Table, honours: Honours) -> Scene:
    people, numbers = await labels.read(table.row.chat.id, honours.named - scene.people.keys())
    return replace(scene, people={**scene.people, **people}, numbers={**scene.numbers, **numbers})
