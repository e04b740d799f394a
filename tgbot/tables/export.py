"""All that is stored of one person, as JSON. It names no other person, and tells no live secret."""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from db import bans, chats, personal
from db.personal import Row
from tgbot.game.dice import Face
from tgbot.game.door import events_seen
from tgbot.game.formats import Unreadable, read_event, read_snapshot
from tgbot.game.hands import Rank
from tgbot.records.season import night_points
from tgbot.runtime.timing import iso_time
from tgbot.tables.powers import barred_from

Log = Sequence[tuple[float, str]]

_KEY = {
    "dice": {face.value: str(face) for face in Face},
    "ranks": {rank.value: rank.name.lower() for rank in Rank},
}


async def export(telegram_id: int, max_logs: int | None = None) -> bytes | None:
    """Return the file for this person, or None if nothing is stored of them.

    With `max_logs`, only so many of their latest tables come with their events.
    """
    person, banned_at = await chats.find(telegram_id), await bans.since(telegram_id)
    about: Row = {"telegram_id": telegram_id, "banned_at": iso_time(banned_at)}
    about["barred_from"] = [
        {"chat": group.telegram_id, "chat_name": group.name}
        for group in await barred_from(telegram_id)
    ]
    if person is None:
        return _file({"person": about}) if banned_at is not None or about["barred_from"] else None
    about |= {
        "number": person.id,
        "first_name": person.name,
        "language": person.language,
        "settings": json.loads(person.settings),
        "bot_can_write": person.reachable,
    }
    # In this order, a game that ends in between is still treated as running.
    sections, first = await personal.rows_of(person.id), 0
    if max_logs and len(games := sections["games"]) > max_logs:
        first = sorted(row["table"] for row in games)[-max_logs]
        about["note"] = f"Tables before {first} lack their events here. The operator has them."
    sections["game_nights"] = await personal.nights_near(person.id)
    logs = await personal.logs_of(person.id, first)
    return await asyncio.to_thread(_write, about, sections, logs)


def _write(about: Row, sections: dict[str, list[Row]], logs: Mapping[int, Log]) -> bytes:
    for rows in sections.values():
        for row in rows:
            row |= {name: iso_time(value) for name, value in row.items() if name.endswith("_at")}
            if row.get("chat") == chats.NO_GROUP:
                row |= {"chat": None, "chat_name": None}
    for row in sections["statistics"]:
        row["career"] = json.loads(row["career"])
    for row in sections["reading"]:
        row["record"] = json.loads(row["record"])
    for row in sections["games"]:
        snapshot, seed = row.pop("snapshot"), row.pop("seed")
        try:
            row |= _game(about["number"], snapshot, seed, logs.get(row["table"], ()))
        except Unreadable:
            row["state"] = "unreadable"
    sections["game_nights"] = list(_nights(about["number"], sections["game_nights"]))
    return _file({"person": about, "key": _KEY, **sections})


def _nights(person: int, rows: Sequence[Row]) -> Iterator[Row]:
    """Yield those of these nights for which the person ever signed up, and their part in each."""
    for row in rows:
        try:
            stored = read_snapshot(row.pop("snapshot"))
        except Unreadable:
            continue
        lobby, night = stored.lobby, stored.night
        if night and person in lobby.known:
            stayed = person in lobby.everyone and person not in lobby.gone
            starts_at = iso_time(night.starts_at)
            yield row | {
                "starts_at": starts_at,
                "stayed": stayed,
                "said_here": person in night.here,
                "heat_points": night.points[person],
                "season_points": night_points(night, lobby).get(person, 0),
                "heats_missed": sum(person in h.absent for stage in night.stages for h in stage),
                "standing": night.standing
                and {
                    "owner": person == night.standing.owner,
                    "not_this_week": person in night.skipping,
                    "missed_in_a_row": night.standing.misses.get(person, 0),
                },
            }


def _game(person: int, snapshot: str, seed: str | None, log: Log) -> Row:
    """Describe a table. A running game is told as a bystander saw it: an operator may read this."""
    stored = read_snapshot(snapshot)
    lobby, game = stored.lobby, stored.game
    over = bool(game and game.ended)
    return {
        "state": "over" if over else "running" if game else "lobby",
        "opened_at": iso_time(lobby.opened_at),
        "rules": asdict(lobby.rules),
        "players": lobby.players,
        "seat": lobby.players.index(person) if person in lobby.players else None,
        "seed": seed if over else None,
        "events": [
            {"at": iso_time(at), **json.loads(body)}
            for at, body in log
            if over or events_seen([read_event(body)])
        ],
    }


def _file(content: Mapping[str, Any]) -> bytes:
    """One row to a line: indenting every die would bury the rest."""

    def dump(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {dump(row)}" for row in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    parts = ",\n".join(f'  "{name}": {dump(value)}' for name, value in content.items())
    return f"{{\n{parts}\n}}\n".encode()
