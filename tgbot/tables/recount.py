"""Making a chat's careers, seasons and readers' records again, while the chat plays on."""

from dataclasses import dataclass, field
from functools import partial

from db import careers, chats, tables
from db.database import Database
from tgbot.records.reads import Reader
from tgbot.tables import reads, scoring, seasons
from tgbot.tables.table import Table

_GAMES_AT_ONCE = 50


@dataclass(slots=True)
class Recount:
    counted: int = 0
    unreadable: list[int] = field(default_factory=list)
    """The ids of the games that were left out."""
    _book: scoring.Book = field(default_factory=dict)
    _readers: dict[int, Reader] = field(default_factory=dict)
    _seen: set[int] = field(default_factory=set)

    async def _add(self, games: list[int]) -> None:
        for table_id in games:
            if table_id in self._seen:
                continue
            try:
                row = await tables.get(table_id)
                table = Table.of(row) if row else None
                if table and table.has_game and table.game.ended:
                    log = await scoring.whole_log(table)
                    scoring.enter(self._book, table, log)
                    reads.enter(self._readers, (await reads.judged(table, log)).readers)
            except scoring.DAMAGE:
                self.unreadable.append(table_id)
            else:
                self.counted += 1
            self._seen.add(table_id)

    async def _store(self, chat_id: int) -> None:
        if await chats.lock(chat_id):
            games = await careers.scored_in(chat_id)
            if not self._seen <= set(games):  # they have been erased meanwhile
                self._book, self._readers, self._seen = {}, {}, set()
            await self._add(games)
            await careers.clear(chat_id)
            await scoring.store(chat_id, self._book)
            await seasons.recount(chat_id)
            await careers.drop_forgotten()
            await reads.replace_all(chat_id, self._readers)


async def recount(database: Database, chat_id: int) -> Recount:
    """Rebuild one chat's careers. It is locked only to add the latest games, and to store them."""
    result = Recount()
    games = await database.run(partial(careers.scored_in, chat_id))
    for start in range(0, len(games), _GAMES_AT_ONCE):
        batch = games[start : start + _GAMES_AT_ONCE]
        await database.run(partial(result._add, batch), patience=None)
    await database.transact(partial(result._store, chat_id), patience=None)
    return result
