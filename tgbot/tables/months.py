"""A month's champion: whoever headed a group's ranking of that month when it ended."""

from datetime import UTC, datetime, timedelta

from db import careers
from db.careers import Page
from tgbot.records.career import read_career
from tgbot.records.ranking import standings
from tgbot.tables.scoring import month_of


def month_before(moment: float) -> str:
    first = datetime.fromtimestamp(moment, UTC).replace(day=1)
    return month_of((first - timedelta(days=1)).timestamp())


async def champions(chat_id: int, month: str) -> list[int]:
    """Return all who share first place. A provisional rating has no place."""
    entries = await careers.best(chat_id, Page(month, computers=False))
    ranked = standings(((e.person, read_career(e.body)) for e in entries), len(entries))
    return [standing.person for standing in ranked if standing.place == 1]
