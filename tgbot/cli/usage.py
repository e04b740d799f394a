"""How much the bot is played, by day and by group. Days are UTC's."""

import time
from datetime import UTC, datetime

from tgbot.cli.options import AsJson, Days, Limit
from tgbot.cli.output import print_rows

_COUNTS = ("games", "groups", "people", "came_back")


def usage(days: Days = 14, as_json: AsJson = False) -> None:
    """Count games, groups and people by day, and the people who had played on an earlier day."""
    from db import reports
    from tgbot.cli.access import read

    first = _today() - days + 1
    found = read(lambda: reports.days(first))
    rows = [
        {"day": f"{datetime.fromtimestamp(day * reports.DAY_SECONDS, UTC):%Y-%m-%d}"}
        | {count: found.get(day, {}).get(count, 0) for count in _COUNTS}
        for day in range(first, first + days)
    ]
    print_rows(rows, as_json=as_json)


def groups(days: Days = 30, limit: Limit = 20, as_json: AsJson = False) -> None:
    """List the groups that play most, with their ids."""
    from db import reports
    from tgbot.cli.access import read
    from tgbot.runtime.timing import iso_time

    rows = [
        {
            "id": group["telegram_id"],
            "games": group["games"],
            "people": group["people"],
            "last_game": iso_time(group["last_game_at"]),
            "title": group["name"],
        }
        for group in read(lambda: reports.busiest_groups(_today() - days + 1, limit))
    ]
    print_rows(rows, as_json=as_json, if_none="No group has finished a game in that time.")


def _today() -> int:
    from db.reports import DAY_SECONDS

    return int(time.time()) // DAY_SECONDS
