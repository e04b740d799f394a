"""Finished games into careers. A running game is never read, so its bluffs cannot show."""

from datetime import UTC, datetime

from db import careers, chats, events, outbox, tables
from db.careers import Entry, Page
from db.outbox import IfMarked
from tgbot.bot.messages import Kind, at_table
from tgbot.game.events import Ending, Event
from tgbot.game.formats import read_event
from tgbot.records.achievements import Achievement
from tgbot.records.career import Career, after_game, read_career, write_career
from tgbot.tables.config import Config
from tgbot.tables.stored import StoredTable, readable

ALL_TIME = "all"
RECAP_WITHIN_SECONDS = 24 * 3600
"""A game that ended longer ago, say under a release with no recaps, is counted in silence."""

Book = dict[Page, dict[int, Career]]
Earned = list[tuple[int, Achievement]]


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


async def whole_log(sitting: StoredTable) -> list[Event]:
    """Secrets included, and so only of a game that is over."""
    assert sitting.game.ended is not None
    return [
        read_event(body)
        for body in await events.between(sitting.row.id, 1, sitting.row.event_count)
    ]


async def score(house: Config, table_id: int) -> None:
    """Count one finished game, once, and ask for its recap."""
    row = await tables.get(table_id)
    if row is None or not await chats.lock(row.chat.id) or not await careers.note_scored(row.id):
        return
    for sitting in _finished([StoredTable.of(row)]):
        book: Book = {}
        had: set[tuple[int, Achievement]] = set()  # with computers or without
        periods = [page.period for page in _pages(sitting)]
        for entry in await careers.of_people(row.chat.id, sitting.lobby.people, periods):
            career = read_career(entry.body)
            if entry.page.period == ALL_TIME:
                had |= {(sitting.seat_of(entry.person), one) for one in career.achievements}
            if entry.page in _pages(sitting):
                book.setdefault(entry.page, {})[entry.person] = career
        earned = [one for one in _enter(book, sitting, await whole_log(sitting)) if one not in had]
        await _store(row.chat.id, book)
        await _ask_for_recap(house, sitting, earned)


async def rebuild(chat_id: int) -> int:
    """Make a chat's careers again from its stored games, and return how many games those are."""
    await chats.lock(chat_id)
    book: Book = {}
    games = await careers.scored_in(chat_id)
    for table_id in games:
        row = await tables.get(table_id)
        for sitting in _finished(readable([row] if row else [])):
            _enter(book, sitting, await whole_log(sitting))
    await careers.clear(chat_id)
    await _store(chat_id, book)
    await careers.drop_forgotten()
    return len(games)


def _finished(sittings: list[StoredTable]) -> list[StoredTable]:
    """A table that was cleared for being unreadable has no ending."""
    return [sitting for sitting in sittings if sitting.table and sitting.table.ended]


def _pages(sitting: StoredTable) -> tuple[Page, Page]:
    computers = bool(sitting.lobby.computers)
    return Page(month_of(sitting.row.closed_at or 0), computers), Page(ALL_TIME, computers)


def _enter(book: Book, sitting: StoredTable, log: list[Event]) -> Earned:
    """Add a game to the month's page and to all time's, and return the seats' new achievements."""
    lobby = sitting.lobby
    for page in _pages(sitting):
        progress = after_game(book.setdefault(page, {}), lobby.players, lobby.rules, log)
        book[page].update({person: made.career for person, made in progress.items()})
    return [(sitting.seat_of(p), one) for p, made in progress.items() for one in made.earned]


async def _store(chat_id: int, book: Book) -> None:
    entries = [
        Entry(page, person, career.rating.points, write_career(career))
        for page, on_page in book.items()
        for person, career in on_page.items()
        if career.totals.games
    ]
    await careers.store(chat_id, entries)


async def _ask_for_recap(house: Config, sitting: StoredTable, earned: Earned) -> None:
    table, now = sitting.game, house.clock()
    recent = now - (sitting.row.closed_at or 0) < RECAP_WITHIN_SECONDS
    if recent and table.called and table.ended and table.ended.why is not Ending.CUT_OFF:
        about = " ".join(f"{seat}:{achievement}" for seat, achievement in earned)
        await outbox.mark([at_table(sitting, Kind.RECAP, about=about)], now, IfMarked.LEAVE)


def earned_in(about: str) -> Earned:
    """Read a recap's achievements back from its outbox row."""
    pairs = (pair.split(":") for pair in about.split())
    return [(int(seat), Achievement(name)) for seat, name in pairs if name in list(Achievement)]
