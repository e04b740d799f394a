"""Drawing what finished games leave behind: recaps, records, statistics and rankings."""

from datetime import UTC, datetime

from db import careers, chats
from db.careers import Page
from tgbot.outbox.drawn import RenderContext, Rendered
from tgbot.records.career import Career, combined, read_career
from tgbot.records.recap import recap
from tgbot.records.record import write_record
from tgbot.screens import recaps, statistics
from tgbot.screens.scene import Scene, names_of
from tgbot.screens.screen import Screen
from tgbot.screens.words import ENGLISH, words_in
from tgbot.tables.scoring import ALL_TIME, earned_in, month_of, whole_log
from tgbot.tables.stored import StoredTable

PLACES_SHOWN = 10


async def draw_recap(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    story, seed = recap(await whole_log(sitting)), sitting.seed.secret.hex()
    return Rendered(recaps.recap(scene, story, earned_in(brief.row.about), seed))


async def draw_record(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    record = write_record(
        await whole_log(sitting),
        names=names_of(words_in(ENGLISH), sitting.lobby.players, scene.people),
        rules=sitting.lobby.rules,
        seed=sitting.seed,
        title=scene.group or "",
        played_at=datetime.fromtimestamp(sitting.row.closed_at or 0, UTC),
    )
    return Rendered(recaps.full_record(scene, record))


async def draw_stats(brief: RenderContext) -> Screen:
    """In a group, the person's games there; in private, their games everywhere."""
    person, chat = int(brief.row.about), brief.chat
    if chat.is_group:
        entries = await careers.of_people(chat.id, [person], [ALL_TIME])
    else:
        entries = await careers.everywhere(person, ALL_TIME)
    with_people, with_computers = (
        combined(read_career(entry.body) for entry in entries if entry.page.computers == apart)
        for apart in (False, True)
    )
    rivals = [rival.who for c in (with_people, with_computers) if (rival := c.totals.nemesis)]
    people = await chats.people([person, *rivals])
    return statistics.stats(
        brief.words, person, with_people, with_computers, people, rated=chat.is_group
    )


async def draw_top(brief: RenderContext) -> Screen:
    pages = {
        "top-all-time": Page(ALL_TIME, False),
        "top-month": Page(month_of(brief.house.clock()), False),
        "top-computers": Page(ALL_TIME, True),
    }
    lists: dict[str, dict[int, Career]] = {}
    for heading, page in pages.items():
        entries = await careers.best(brief.chat.id, page, PLACES_SHOWN)
        lists[heading] = {entry.person: read_career(entry.body) for entry in entries}
    people = await chats.people({person for ranked in lists.values() for person in ranked})
    return statistics.top(brief.words, lists, people)
