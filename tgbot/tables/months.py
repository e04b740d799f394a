"""A month's champion: whoever headed a group's ranking of that month when it ended."""

from datetime import UTC, datetime, timedelta

from db import careers
from db.careers import Page
from tgbot.records.career import read_career
from tgbot.records.ranking import GAMES_TO_RANK
from tgbot.tables.scoring import month_of


def month_before(moment: float) -> str:
    first = datetime.fromtimestamp(moment, UTC).replace(day=1)
    return month_of((first - timedelta(days=1)).timestamp())


async def champions(chat_id: int, month: str) -> list[int]:
    """Return all who share first place. A provisional rating has no place."""
    first = await careers.best(chat_id, Page(month, computers=False), 1)
    if first and read_career(first[0].body).totals.games >= GAMES_TO_RANK:
        return await careers.tied_with(first[0])
    return []
