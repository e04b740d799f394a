"""Give everyone who has played or read in a group a label, and index the order of /top."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops

from db.sql import fetch
from tgbot.words.names import label_looks

_EVERYONE = """
    SELECT m.chat_id, m.person_id, p.name, l.number, b.telegram_id AS ban FROM (
        SELECT t.chat_id, s.person_id FROM seats s JOIN tables t ON t.id = s.table_id
        UNION SELECT n.chat_id, e.person_id FROM entrants e JOIN nights n ON n.id = e.night_id
        UNION SELECT chat_id, person_id FROM labels
        UNION SELECT chat_id, person_id FROM readers
    ) m
    JOIN chats g ON g.id = m.chat_id AND g.telegram_id < 0
    JOIN chats p ON p.id = m.person_id AND p.telegram_id IS NOT NULL
    LEFT JOIN labels l ON l.chat_id = m.chat_id AND l.person_id = m.person_id
    LEFT JOIN bans b ON b.telegram_id = p.telegram_id
    ORDER BY l.number IS NULL, m.person_id
"""
_LABEL = """
    INSERT INTO labels (chat_id, person_id, number, look, listed) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (chat_id, person_id) DO UPDATE
    SET number = excluded.number, look = excluded.look, listed = excluded.listed
"""
_DAMAGED = ValueError, LookupError, TypeError


async def label_everyone(*_: Any) -> None:
    """Whoever holds a number keeps it. Otherwise the earlier person gets the lower."""
    taken: defaultdict[int, set[str]] = defaultdict(set)
    for row in await fetch(_EVERYONE):
        chat, looks = row["chat_id"], label_looks(row["name"], row["number"] or 1)
        number, look = next(pair for pair in looks if pair[1] not in taken[chat])
        taken[chat].add(look)
        await fetch(_LABEL, chat, row["person_id"], number, look, row["ban"] is None)


async def fill_sort_keys(*_: Any) -> None:
    await fetch("UPDATE careers SET sort_key = -sort_key")
    for row in await fetch("SELECT id, body FROM careers"):
        with suppress(*_DAMAGED):
            if json.loads(row["body"])["totals"]["games"] >= 3:
                ranked = "UPDATE careers SET sort_key = sort_key - 1000000 WHERE id = $1"
                await fetch(ranked, row["id"])
    for row in await fetch("SELECT id, body FROM readers"):
        with suppress(*_DAMAGED):
            score = json.loads(row["body"])
            if score["reads"] >= 3:
                key = (score["reads"] - 2 * score["right"]) * 10**9 - score["reads"]
                await fetch("UPDATE readers SET sort_key = $1 WHERE id = $2", key, row["id"])


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0011_taps")]

    initial = False

    operations = [
        ops.AddField(model_name="Label", name="look", field=fields.TextField(db_default="")),
        ops.AddField(model_name="Label", name="listed", field=fields.BooleanField(db_default=True)),
        ops.RenameField(model_name="Career", old_name="points", new_name="sort_key"),
        ops.AddField(model_name="Reader", name="sort_key", field=fields.BigIntField(null=True)),
        ops.AddIndex(model_name="Label", index=Index(fields=["chat_id", "look"])),
        ops.AddIndex(
            model_name="Career",
            index=Index(fields=["chat_id", "period", "computers", "sort_key", "person_id"]),
        ),
        ops.AddIndex(model_name="Reader", index=Index(fields=["chat_id", "sort_key", "person_id"])),
        ops.RunPython(label_everyone),
        ops.RunPython(fill_sort_keys),
    ]
