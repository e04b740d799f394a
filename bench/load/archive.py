"""A database with a long past, copied from the few games that were really played in it.

Every copy has a group and people of its own, with seats, events, careers and messages. Copies of
games in play are due tomorrow, so that they stay open.
"""

import time

import asyncpg

GAMES_A_GROUP = 10
UPDATES_A_GAME = 10
"""Update ids are kept for two days, so only the latest games have theirs: this is the average."""

_COPY = """
SET LOCAL session_replication_role = replica;  -- skips the check of each foreign key
SET LOCAL maintenance_work_mem = '256MB';

CREATE TEMP TABLE originals AS
SELECT id, chat_id, closed_at IS NULL AS live, count(*) OVER kind AS choices,
       row_number() OVER kind - 1 AS choice
FROM tables WHERE seed IS NOT NULL AND (scored OR closed_at IS NULL)
WINDOW kind AS (PARTITION BY closed_at IS NULL);

-- Group g is chat {offset} + 5 g, and its four people come after it.
CREATE TEMP TABLE copies AS
SELECT {offset} + n AS id, o.id AS original, o.live, {offset} + 5 * (n % {groups}) AS chat_id,
       n >= {games} - {groups} AS recent, n < {groups} AS first_in_group
FROM generate_series(0, {games} + {open} - 1) n
JOIN originals o ON o.live = (n >= {games}) AND o.choice = n % o.choices ORDER BY n;

CREATE TEMP TABLE places AS
SELECT table_id, person_id, row_number() OVER (PARTITION BY table_id ORDER BY id) AS place
FROM seats;
ANALYZE originals, copies, places;

INSERT INTO chats (id, telegram_id, name, reachable)
SELECT {offset} + n, CASE WHEN n % 5 = 0 THEN -1 ELSE 1 END * ({offset} + n), 'Copy ' || n, TRUE
FROM generate_series(0, 5 * {groups} - 1) n;

INSERT INTO tables (id, chat_id, topic, live_topic, snapshot, seed, event_count, stage, alarm,
                    due, closed_at, scored)
SELECT c.id, c.chat_id, 0, live_topic, snapshot, seed, event_count, stage,
       CASE WHEN live THEN 'nudge' END, CASE WHEN live THEN {now} + 86400 END, closed_at, scored
FROM copies c JOIN tables t ON t.id = c.original ORDER BY c.id;

INSERT INTO seats (table_id, person_id, live)
SELECT c.id, c.chat_id + place, live FROM copies c JOIN places p ON p.table_id = c.original;

INSERT INTO events (table_id, number, at, body)
SELECT c.id, e.number, e.at, e.body FROM copies c,
LATERAL (SELECT * FROM events WHERE table_id = c.original ORDER BY number) e;

INSERT INTO careers (chat_id, person_id, period, computers, points, body)
SELECT c.chat_id, c.chat_id + place, period, computers, points, body
FROM copies c JOIN places p ON p.table_id = c.original JOIN careers USING (person_id)
WHERE first_in_group;

INSERT INTO messages (chat_id, key, kind, topic, table_id, turn, first_event, last_event, about,
                      telegram_id, digest, wanted, pending, marked_at)
SELECT c.chat_id + COALESCE(place, 0), key || ':' || c.id, kind, topic, c.id, turn, first_event,
       last_event, about, telegram_id, digest, wanted, FALSE, marked_at
FROM copies c JOIN messages m ON m.table_id = c.original
LEFT JOIN places p ON p.table_id = c.original AND p.person_id = m.chat_id
WHERE recent;

INSERT INTO seen_updates (id, at, answer)
SELECT n, {now} - 86400.0 * (1 - n::float / {updates}), '["", false, null]'
FROM generate_series(1, {updates}) n;

SELECT setval(pg_get_serial_sequence('chats', 'id'), max(id)) FROM chats;
SELECT setval(pg_get_serial_sequence('tables', 'id'), max(id)) FROM tables;
"""


_MAKE_ROOM = """
UPDATE chats SET telegram_id = sign(telegram_id) * id WHERE abs(telegram_id) != id;
UPDATE tables SET alarm = 'nudge', due = {tomorrow}
WHERE closed_at IS NULL AND (due IS NULL OR due < {tomorrow} - 43200);
UPDATE tables SET scored = TRUE WHERE NOT scored AND closed_at IS NOT NULL AND seed IS NOT NULL;
UPDATE messages SET pending = FALSE WHERE pending;
DELETE FROM seen_updates WHERE id > 100000000;
"""


async def make_room(url: str) -> None:
    """Put the last players among the copies, since the next stand-in gives out the same ids."""
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(_MAKE_ROOM.format(tomorrow=time.time() + 86400))
    finally:
        await connection.close()


async def fill(url: str, games: int, open_tables: int) -> dict[str, int]:
    """Add the copies, settle the server, and return how many rows each kind has."""
    sql = _COPY.format(
        offset=1_000_000,
        games=games,
        open=open_tables,
        groups=max(games // GAMES_A_GROUP, open_tables),
        updates=games * UPDATES_A_GAME,
        now=time.time(),
    )
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(f"BEGIN; {sql} COMMIT")
        await connection.execute("VACUUM ANALYZE")
        await connection.execute("CHECKPOINT")
        counted = {
            "stored games": "tables WHERE scored",
            "open tables": "tables WHERE closed_at IS NULL",
            **{name: name for name in ("events", "messages", "seen_updates", "chats", "careers")},
        }
        rows = {
            name: await connection.fetchval(f"SELECT count(*) FROM {source}")
            for name, source in counted.items()
        }
        size = await connection.fetchval("SELECT pg_database_size(current_database())")
    finally:
        await connection.close()
    if rows["stored games"] < games or rows["open tables"] < open_tables:
        raise RuntimeError("There was no finished game, or none in play, to copy.")
    return rows | {"MB": size // 10**6}
