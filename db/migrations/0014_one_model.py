"""Bring tables, nights and the outbox to one model and one format.

A row that cannot be read is left as it is, and so can still be cleared from its chat.
"""

import json
from contextlib import suppress
from typing import Any

from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops

from db.sql import fetch

Json = dict[str, Any]

_DAMAGED = ValueError, LookupError, TypeError, AttributeError
_TABLES = """
    SELECT t.id, t.snapshot, t.stage, t.screen, t.time_left, t.deadline, t.due, t.queued_at,
        t.closed_at, c.telegram_id
    FROM tables t JOIN chats c ON c.id = t.chat_id
    WHERE t.id > $1 AND NOT t.is_night ORDER BY t.id LIMIT 500
"""
_NIGHTS = """
    SELECT id, chat_id, topic, snapshot, starts_at, due, queued_at, closed_at, winner_id
    FROM nights ORDER BY id
"""
_NEW_NIGHT = """
    INSERT INTO tables (chat_id, topic, snapshot, is_night, former_night_id, closed_at)
    VALUES ($1, $2, $3, TRUE, $4, $5) RETURNING id
"""
_SET_CLOCK = "UPDATE tables SET clock = $2, deadline = $3, due = $4, queued_at = $5 WHERE id = $1"
_NEW_SEAT = "INSERT INTO seats (table_id, person_id, live, won) VALUES ($1, $2, $3, $4)"
_UNREACHABLE = """
    SELECT s.person_id FROM seats s JOIN chats c ON c.id = s.person_id
    WHERE s.table_id = $1 AND NOT c.reachable
"""

# The arguments of each kind of message, in the order in which `about` held them. One that starts
# with ? is true or false.
_ARGUMENTS = {
    "blocked": "person",
    "call": "?replaced",
    "forget": "?kept",
    "invite": "?lapsed ?_",
    "lobby": "why",
    "news": "new_host",
    "night-note": "?calls",
    "notice": "entry",
    "pause": "person",
    "quit": "answer",
    "reveal": "?tidy new_host",
    "round": "round",
    "seated": "entry",
    "settings": "page ?forum",
    "stats": "person",
    "status": "stage",
    "tidy": "first_turn",
    "turn": "state",
    "unseat": "?answered",
    "you-are-out": "why ?last",
}
_ASIDES = {"called-back": "called-back", "farewell": "ended-cut-off"}
_KINDS = dict.fromkeys((*_ASIDES, "seated"), "aside")
_KINDS |= dict.fromkeys(("night-end", "night-off"), "confirm-end")
_FOR_READING = ("mind-reader", "not-fooled", "armchair-expert")


def _dump(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _venue(old: Json, chat: int | None) -> Json:
    if old.get("private") and chat == 0:
        return {"kind": "invitation"} | {
            name: old[name] for name in ("token", "rematch", "offered")
        }
    if old.get("private"):
        return {"kind": "away", "heat": old["heat"]}
    if chat is None or chat > 0:
        return {"kind": "solo", "teaching": old.get("teaching", False)}
    by_hosts = {"rising": False, "strikes": 2}
    return {"kind": "group", "chosen": [k for k, v in by_hosts.items() if old["rules"][k] == v]}


def _guests(old: Json, gone: list[int], unreachable: set[int]) -> list[Json]:
    seated = [player for player in old["players"] if isinstance(player, int)]
    states = dict.fromkeys(old["invited"], "invited") | dict.fromkeys(old["known"], "left")
    if old.get("private"):
        states |= {person: "asked-again" for person in old["invited"] if person in old["known"]}
    late = old.get("asked_late", ())
    for people, state in (
        (old.get("unseated", ()), "unseated"),
        (seated, "seated"),
        (gone, "left"),
        ([person for person in old["waiting"] if person not in late], "held"),
        ([person for person in old["waiting"] if person in late], "late"),
        (old.get("in_line", ()), "in-line"),
    ):
        for person in people:
            states.pop(person, None)
            states[person] = state
    return [
        {
            "person": person,
            "state": state,
            "warned_of": person in old["warned_of"] and state != "seated",
            "lost": person in unreachable and state == "seated",
            "has_paused": person in old.get("has_paused", ()),
        }
        for person, state in states.items()
    ]


def _lobby(old: Json, chat: int | None, gone: list[int], unreachable: set[int]) -> Json:
    kept = ("rules", "opened_at", "opener", "opener_hosts", "players", "most_seats", "namesakes")
    new = {"venue": _venue(old, chat), "guests": _guests(old, gone, unreachable)}
    return {name: old[name] for name in kept if name in old} | new


def new_snapshot(old: Json, chat: int | None, unreachable: set[int]) -> Json:
    """Return a table's snapshot of format 1 or 2 as it is stored from now on."""
    was = old["lobby"]
    lobby = _lobby(was, chat, was.get("gone", []), unreachable)
    return {"lobby": lobby, "game": old["table"], "pauses": was.get("pauses", [])}


async def _set_clock(
    table_id: int, clock: Json, deadline: str | None, due: float | None, queued_at: Any = None
) -> None:
    await fetch(_SET_CLOCK, table_id, _dump({"due": 0} | clock), deadline, due, queued_at)


async def _set_timer(table_id: int, deadline: str, due: float | None) -> None:
    await _set_clock(table_id, {"kind": "timer", "deadline": deadline}, deadline, due)


async def _queue(table_id: int, since: float, too_late: float | None = None) -> None:
    ahead = await fetch("SELECT id FROM tables WHERE queued_at < $1", since)
    clock = {"kind": "queued", "since": since, "place": len(ahead) + 1}
    await _set_clock(table_id, clock, "set-time", too_late, since)


def _last_screen(step: int, game: Json | None) -> int:
    """Return the last screen before the next roll, for a row from before screens were counted."""
    box = game and game["box"]
    return 16 * step + (3 * int(box["rolls"]) + 2 if box else 0)


async def _move_clock(row: Any, old: Json) -> None:
    table_id, deadline, full = row["id"], row["deadline"], old["lobby"]["rules"]["turn_seconds"]
    current = row["screen"] // 16 == row["stage"]
    screen = row["screen"] if current else _last_screen(row["stage"], old["table"])
    if row["queued_at"] is not None and not old["table"]:
        await _queue(table_id, row["queued_at"])
    elif deadline in ("idle", "computer") or not (old["table"] and full):
        await _set_timer(table_id, deadline or "idle", row["due"])
    elif deadline in ("nudge", "miss"):
        after_nudge = full / 3 if deadline == "nudge" else 0
        clock = {"kind": "running", "screen": screen, "after_nudge": after_nudge}
        await _set_clock(table_id, clock, deadline, row["due"])
    else:
        left = row["time_left"] if current and row["time_left"] is not None else full
        kind = "paused" if deadline == "pause" else "awaiting-screen"
        await _set_clock(table_id, {"kind": kind, "screen": screen, "left": left}, None, None)


async def _move_table(row: Any, nights: dict[int, int]) -> None:
    old, table_id, live = json.loads(row["snapshot"]), row["id"], row["closed_at"] is None
    found = await fetch(_UNREACHABLE, table_id) if live else []
    new = new_snapshot(old, row["telegram_id"], {seat["person_id"] for seat in found})
    night_id = nights.get(old["lobby"].get("night", 0))
    moved = "UPDATE tables SET snapshot = $2, night_id = $3 WHERE id = $1"
    await fetch(moved, table_id, _dump(new), night_id)
    if not live:
        return
    await _move_clock(row, old)
    seats = old["table"]["seats"] if old["table"] else []
    for player, seat in zip(old["lobby"]["players"], seats, strict=False):
        if seat["out"] and isinstance(player, int):
            freed = "UPDATE seats SET live = FALSE WHERE table_id = $1 AND person_id = $2"
            await fetch(freed, table_id, player)


async def _move_night(row: Any, highest: int) -> int:
    """Make a night a table, under an id above any night's, so that no button is ambiguous."""
    entered = await fetch("SELECT person_id FROM entrants WHERE night_id = $1", row["id"])
    people, gone = {entrant["person_id"] for entrant in entered}, []
    snapshot, running, live = row["snapshot"], False, row["closed_at"] is None
    with suppress(*_DAMAGED):
        night = json.loads(snapshot)["night"]
        was, gone = night.pop("lobby"), night.pop("gone")
        snapshot = _dump({"lobby": _lobby(was, -1, gone, set()), "night": night})
        people, running = {*was["players"], *was["waiting"]}, night["began_at"] is not None
    values = row["chat_id"], row["topic"], snapshot, row["id"], row["closed_at"]
    while (table_id := (await fetch(_NEW_NIGHT, *values))[0]["id"]) <= highest:
        await fetch("DELETE FROM tables WHERE id = $1", table_id)
    for person in sorted(people | {row["winner_id"]} - {None}):
        won = person == row["winner_id"]
        await fetch(_NEW_SEAT, table_id, person, live and person not in gone, won)
    if live:
        await fetch("UPDATE tables SET live_topic = -id WHERE id = $1", table_id)
        if row["queued_at"] is not None:
            await _queue(table_id, row["queued_at"], row["starts_at"] and row["starts_at"] + 3601)
        else:
            deadline = "results" if running else "set-time" if row["starts_at"] else "idle"
            await _set_timer(table_id, deadline, row["due"])
    return int(table_id)


def _arguments(kind: str, about: str) -> Json:
    if kind in _ASIDES:
        return {"entry": _ASIDES[kind]}
    if kind == "night-off":
        return {"ahead": True}
    if kind == "recap":
        pairs = [pair.split(":") for pair in about.split()]
        return {
            "earned": [pair for pair in pairs if pair[1] not in (*_FOR_READING, "opens-month")],
            "by_reading": [pair for pair in pairs if pair[1] in _FOR_READING],
            "opens_month": ["0", "opens-month"] in pairs,
        }
    names = _ARGUMENTS.get(kind, "").split()
    parts = zip(names, about.split(":", len(names) - 1), strict=False)
    found = {name.lstrip("?"): name[0] == "?" or part for name, part in parts if part}
    return {"step": found["stage"]} if "stage" in found else found


async def _move_message(row: Any, nights: dict[int, int]) -> None:
    kind, key, about, table_id = row["kind"], row["key"], row["about"], row["table_id"]
    if kind.startswith("night-"):
        number, _, about = about.partition(":")
        if (table_id := nights.get(int(number))) is None:
            await fetch("UPDATE messages SET pending = FALSE WHERE id = $1", row["id"])
            return
        key = f"{kind}:{table_id}:0"
    await fetch(
        'UPDATE messages SET kind = $2, "key" = $3, about = $4, table_id = $5 WHERE id = $1',
        *(row["id"], _KINDS.get(kind, kind), key, _dump(_arguments(kind, about)), table_id),
    )


async def move_rows(*_: Any) -> None:
    old_nights = await fetch(_NIGHTS)
    highest = max((row["id"] for row in old_nights), default=0)
    nights = {row["id"]: await _move_night(row, highest) for row in old_nights}
    last = 0
    while rows := await fetch(_TABLES, last):
        for row in rows:
            with suppress(*_DAMAGED):
                await _move_table(row, nights)
        last = rows[-1]["id"]
    for row in await fetch("SELECT night_id, table_id FROM night_tables"):  # damaged ones too
        await fetch(
            "UPDATE tables SET night_id = $2 WHERE id = $1",
            row["table_id"],
            nights[row["night_id"]],
        )
    for row in await fetch('SELECT id, kind, "key", about, table_id FROM messages'):
        with suppress(*_DAMAGED):
            await _move_message(row, nights)


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0013_one_outbox")]

    initial = False

    operations = [
        ops.AddField(model_name="Table", name="clock", field=fields.TextField(null=True)),
        ops.AddField(
            model_name="Table", name="is_night", field=fields.BooleanField(db_default=False)
        ),
        ops.AddField(model_name="Table", name="night_id", field=fields.BigIntField(null=True)),
        ops.AddField(
            model_name="Table", name="former_night_id", field=fields.BigIntField(null=True)
        ),
        ops.AddIndex(model_name="Table", index=Index(fields=["night_id"])),
        ops.AddIndex(model_name="Table", index=Index(fields=["former_night_id"])),
        ops.AddIndex(model_name="Table", index=Index(fields=["chat_id", "is_night"])),
        ops.RenameField(model_name="Table", old_name="alarm", new_name="deadline"),
        ops.RenameField(model_name="Room", old_name="solo_games", new_name="yielding"),
        ops.AlterModelOptions(
            name="Table",
            options={
                "pk_attr": "id",
                "table_description": "A lobby, and then its game or its game night.",
            },
        ),
        ops.RunPython(move_rows),
        ops.RemoveField(model_name="Table", name="stage"),
        ops.RemoveField(model_name="Table", name="screen"),
        ops.RemoveField(model_name="Table", name="time_left"),
        ops.DeleteModel(name="NightTable"),
        ops.DeleteModel(name="Entrant"),
        ops.DeleteModel(name="Night"),
    ]
