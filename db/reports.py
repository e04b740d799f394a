"""What an operator can ask of the whole database. A game counts on the day that it ended."""

from collections.abc import Sequence

from db import tables
from db.engines.engine import Record
from db.models import Table
from db.rows import TableRow
from db.sql import fetch

DAY_SECONDS = 24 * 3600

# By hand, since the ORM has no common table expressions.
_GAMES = f"""
    games AS (
        SELECT id, chat_id, closed_at, CAST(closed_at AS BIGINT) / {DAY_SECONDS} AS day
        FROM tables WHERE seed IS NOT NULL AND closed_at IS NOT NULL
    )
"""
_GAMES_BY_DAY = f"""
    WITH {_GAMES}, chat_days AS (
        SELECT day, chat_id, count(*) AS games FROM games WHERE day >= $1 GROUP BY day, chat_id
    )
    SELECT day, CAST(sum(games) AS BIGINT) AS games,
        count(*) FILTER (WHERE c.telegram_id < 0) AS "groups"
    FROM chat_days JOIN chats c ON c.id = chat_id GROUP BY day
"""
_PEOPLE_BY_DAY = f"""
    WITH {_GAMES}, visits AS (
        SELECT day, day > min(day) OVER (PARTITION BY person_id) AS came_back
        FROM games JOIN seats s ON s.table_id = games.id GROUP BY person_id, day
    )
    SELECT day, count(*) AS people, count(*) FILTER (WHERE came_back) AS came_back
    FROM visits WHERE day >= $1 GROUP BY day
"""
_BUSIEST = f"""
    WITH {_GAMES}, busiest AS (
        SELECT c.id, c.telegram_id, c.name, count(*) AS games, max(closed_at) AS last_game_at
        FROM games JOIN chats c ON c.id = chat_id WHERE day >= $1 AND c.telegram_id < 0
        GROUP BY c.id ORDER BY count(*) DESC, c.id LIMIT $2
    )
    SELECT b.telegram_id, b.name, b.games, b.last_game_at, (
        SELECT count(DISTINCT s.person_id) FROM tables t JOIN seats s ON s.table_id = t.id
        WHERE t.chat_id = b.id AND t.seed IS NOT NULL
        AND CAST(t.closed_at AS BIGINT) / {DAY_SECONDS} >= $1
    ) AS people
    FROM busiest b ORDER BY b.games DESC, b.id
"""
_UNSENT = """
    SELECT m.kind, c.telegram_id AS chat, m.marked_at
    FROM messages m JOIN chats c ON c.id = m.chat_id
    WHERE m.table_id = $1 AND m.pending ORDER BY m.id
"""


async def days(first_day: int) -> dict[int, Record]:
    """Return `games`, `groups`, `people` and `came_back` for each day of the epoch with a game."""
    found = {record["day"]: dict(record) for record in await fetch(_GAMES_BY_DAY, first_day)}
    for record in await fetch(_PEOPLE_BY_DAY, first_day):
        found.setdefault(record["day"], {}).update(record)
    return dict(found)


async def busiest_groups(first_day: int, limit: int) -> Sequence[Record]:
    return await fetch(_BUSIEST, first_day, limit)


async def live_tables(limit: int | None = None, *, nights: bool = False) -> list[TableRow]:
    """Return the live tables or nights, oldest first, without locking them."""
    live = Table.filter(live_topic__isnull=False, is_night=nights).order_by("id")
    ids = await (live.limit(limit) if limit else live).values_list("id")
    return [row for (table_id,) in ids if (row := await tables.get(table_id))]


async def unsent(table_id: int) -> Sequence[Record]:
    """Return the `kind`, `chat` and `marked_at` of a table's messages that wait to be sent."""
    return await fetch(_UNSENT, table_id)
