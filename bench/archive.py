"""A database with a long past, copied from the few games that were really played in it.

Every copy has a group and people of its own. A row is copied whole, but for the columns named here.
"""

import asyncpg

GAMES_A_GROUP = 10

_COPY = """
BEGIN;
SET LOCAL session_replication_role = replica;  -- skips the check of each foreign key

CREATE TEMP TABLE originals AS
SELECT id, closed_at IS NULL AS live, count(*) OVER kind AS choices,
       row_number() OVER kind - 1 AS choice
FROM tables WHERE seed IS NOT NULL AND (scored OR closed_at IS NULL)
WINDOW kind AS (PARTITION BY closed_at IS NULL);

-- Group g is chat {offset} + 5 g, and its four people come after it.
CREATE TEMP TABLE copies AS
SELECT {offset} + n::bigint AS id, o.id AS original, n, {offset} + 5 * (n % {groups}) AS chat_id
FROM generate_series(0, {games} + {open} - 1) n
JOIN originals o ON o.live = (n >= {games}) AND o.choice = n % o.choices ORDER BY n;

CREATE TEMP TABLE places AS
SELECT *, row_number() OVER (PARTITION BY table_id ORDER BY id) AS place FROM seats;
ANALYZE originals, copies, places;

INSERT INTO chats (id, telegram_id, name, reachable)
SELECT {offset} + n, CASE WHEN n % 5 = 0 THEN -1 ELSE 1 END * ({offset} + n), 'Copy ' || n, TRUE
FROM generate_series(0, 5 * {groups} - 1) n;

INSERT INTO tables SELECT copy.* FROM copies c JOIN tables t ON t.id = c.original,
jsonb_populate_record(t, jsonb_build_object('id', c.id, 'chat_id', c.chat_id)) copy;

INSERT INTO seats (table_id, person_id, live)
SELECT c.id, c.chat_id + place, live FROM copies c JOIN places p ON p.table_id = c.original;

INSERT INTO events (table_id, number, at, body)
SELECT c.id, e.number, e.at, e.body FROM copies c,
LATERAL (SELECT * FROM events WHERE table_id = c.original ORDER BY number) e;

INSERT INTO careers SELECT copy.*
FROM copies c JOIN places p ON p.table_id = c.original JOIN careers r USING (person_id),
jsonb_populate_record(r, jsonb_build_object('id', c.id * {offset} + r.id,
    'chat_id', c.chat_id, 'person_id', c.chat_id + place)) copy
WHERE n < {groups};

-- Only each group's latest games still have their messages.
INSERT INTO messages SELECT copy.* FROM copies c JOIN messages m ON m.table_id = c.original
LEFT JOIN places p ON p.table_id = c.original AND p.person_id = m.chat_id,
jsonb_populate_record(m, jsonb_build_object('id', c.id * {offset} + m.id, 'table_id', c.id,
    'chat_id', c.chat_id + COALESCE(place, 0), 'key', key || ':' || c.id, 'pending', FALSE)) copy
WHERE n >= {games} - {groups};

INSERT INTO seen_updates (id, at, answer)
SELECT n, extract(epoch FROM now()), '["", false, null]' FROM generate_series(1, 10 * {games}) n;

SELECT setval(pg_get_serial_sequence('tables', 'id'), max(id)) FROM tables;
COMMIT
"""


async def fill(url: str, games: int, open_tables: int) -> None:
    """Add copies of so many finished games and open tables, and settle the server."""
    groups = max(games // GAMES_A_GROUP, open_tables)
    connection = await asyncpg.connect(url)
    try:
        copy = _COPY.format(offset=1_000_000, games=games, open=open_tables, groups=groups)
        for statement in copy, "VACUUM ANALYZE", "CHECKPOINT":
            await connection.execute(statement)
        if await connection.fetchval("SELECT count(*) FROM copies") < games + open_tables:
            raise RuntimeError("There was no finished game, or none in play, to copy.")
    finally:
        await connection.close()
