"""Finished games into careers. A running game is never read, so its bluffs cannot show."""

from datetime import date, timedelta

from db import careers, chats, events, tables
from db.careers import Entry, Page
from db.signals import wake
from tgbot.game.events import Event
from tgbot.game.formats import read_event
from tgbot.game.refusals import Refused
from tgbot.records.achievements import Achievement
from tgbot.records.career import Career, after_game, read_career, write_career
from tgbot.records.ranking import GAMES_TO_RANK, sort_key
from tgbot.records.recap import Unfinished
from tgbot.tables import reads
from tgbot.tables.changes import Scored
from tgbot.tables.config import CLOCK_SIGNAL, Config
from tgbot.tables.labels import settle_labels
from tgbot.tables.table import Table, readable

ALL_TIME = "all"
DAMAGE = (ValueError, LookupError, TypeError, Refused, Unfinished)
"""What reading a damaged snapshot or log may raise."""

Book = dict[Page, dict[int, Career]]
"""A chat's careers, by page and person."""
Earned = list[tuple[int, Achievement]]


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def day_closed(table: Table) -> date:
    """Return the day on which a table closed, by its group's clocks at the time."""
    return table.preferences.date_at(table.row.closed_at or 0)


async def whole_log(table: Table) -> list[Event]:
    """Return a finished game's events, secrets included."""
    assert table.game.ended is not None
    bodies = await events.between(table.id, 1, table.row.event_count)
    return [read_event(body) for body in bodies]


async def finished_game(table_id: int) -> Table | None:
    """Return a table if its game has an ending. One that was cleared as unreadable has none."""
    row = await tables.get(table_id)
    found = readable([row] if row else [])
    return next((table for table in found if table.has_game and table.game.ended), None)


async def note_scored(config: Config, table_id: int) -> bool:
    """Note that a game needs no more counting, and wake its night. False if it was noted."""
    row = await tables.get(table_id)
    if row and row.night_id:
        wake(CLOCK_SIGNAL)
    return row is not None and await tables.note_scored(row, config.clock())


async def score(config: Config, table_id: int) -> None:
    """Count one finished game, once, and publish that."""
    row = await tables.get(table_id)
    if row is None or not await chats.lock(row.chat.id) or not await note_scored(config, row.id):
        return
    if (table := await finished_game(table_id)) is None:
        return
    book: Book = {}
    had: set[tuple[int, Achievement]] = set()  # with computers or without
    periods = [page.period for page in _pages(table)]
    for entry in await careers.of_people(row.chat.id, table.lobby.people, periods):
        career = read_career(entry.body)
        if entry.page.period == ALL_TIME:
            had |= {(table.seat_of(entry.person), one) for one in career.achievements}
        if entry.page in _pages(table):
            book.setdefault(entry.page, {})[entry.person] = career
    log = await whole_log(table)
    earned = tuple(one for one in enter(book, table, log) if one not in had)
    await store(row.chat.id, book)
    await settle_labels(row.chat, table.lobby.people)  # a game merged from another row has none
    await config.announce(config, Scored(table, earned, await reads.score(table, log)))


def _pages(table: Table) -> tuple[Page, Page]:
    computers = bool(table.lobby.computers)
    return Page(month_of(day_closed(table)), computers), Page(ALL_TIME, computers)


def enter(book: Book, table: Table, log: list[Event]) -> Earned:
    """Add a game to the month's page and to all time's, and return the seats' new achievements."""
    lobby = table.lobby
    for page in _pages(table):
        progress = after_game(book.setdefault(page, {}), lobby.players, lobby.rules, log)
        book[page].update({person: made.career for person, made in progress.items()})
    return [(table.seat_of(p), one) for p, made in progress.items() for one in made.earned]


async def store(chat_id: int, book: Book) -> None:
    entries = [
        Entry(chat_id, page, person, sort_key(career), write_career(career))
        for page, on_page in book.items()
        for person, career in on_page.items()
        if career.totals.games
    ]
    await careers.store(entries)


def month_before(day: date) -> str:
    return month_of(day.replace(day=1) - timedelta(days=1))


async def champions(chat_id: int, month: str) -> list[int]:
    """Return all who share first place. A provisional rating has no place."""
    first = await careers.best(chat_id, Page(month, computers=False), 1)
    if first and read_career(first[0].body).totals.games >= GAMES_TO_RANK:
        return await careers.tied_with(first[0])
    return []
