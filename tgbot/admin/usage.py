"""How much the bot is played, by day and by group. Days are UTC's."""

import time
from datetime import UTC, datetime

from db import reports
from db.reports import DAY_SECONDS
from tgbot.admin.output import Row
from tgbot.timing import iso_time

_COUNTS = ("games", "groups", "people", "came_back")


async def by_day(days: int) -> list[Row]:
    """Return a row for each of the last `days`, today last."""
    first = _today() - days + 1
    found = await reports.days(first)
    return [
        {"day": f"{datetime.fromtimestamp(day * DAY_SECONDS, UTC):%Y-%m-%d}"}
        | {count: found.get(day, {}).get(count, 0) for count in _COUNTS}
        for day in range(first, first + days)
    ]


async def by_group(days: int, limit: int) -> list[Row]:
    """Return the groups with the most games in the last `days`."""
    return [
        {
            "id": group["telegram_id"],
            "games": group["games"],
            "people": group["people"],
            "last_game": iso_time(group["last_game_at"]),
            "title": group["name"],
        }
        for group in await reports.busiest_groups(_today() - days + 1, limit)
    ]


def _today() -> int:
    return int(time.time()) // DAY_SECONDS
