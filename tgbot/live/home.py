"""The page that names no table: a person's tables, and the ways to a new one."""

from db import bans
from tgbot.live import views
from tgbot.live.launch import User
from tgbot.live.screens import Json
from tgbot.live.visits import Denial, Denied
from tgbot.tables import finding
from tgbot.tables.config import LiveTable
from tgbot.tables.labels import scene_of


async def state_at_home(user: User, live: LiveTable, bot: str) -> Json:
    """Return the state of a page that names no table."""
    person, banned = await bans.find_user(user.id, user.id)
    if banned:
        raise Denied(Denial.BANNED)
    words, theirs = user.words(person), []
    if person:
        theirs = await finding.tables_of(person.id, lock=False)
        playing = {table.row.night_id for table in theirs}
        theirs += [n for n in await finding.nights_of(person.id) if n.id not in playing]
    listed = [
        {
            "table": live.key(table.id),
            "title": (await scene_of(table, words, bot)).title,
            "yours": person is not None and table.mover == person.id,
        }
        for table in theirs
    ]
    state = {
        "kind": "home",
        "language": words.language,
        "title": words.plain("solo-title"),
        "table": None,
        "next": next((one["table"] for one in listed if one["yours"]), None),
        "reachable": user.allows_write_to_pm or bool(person and person.reachable),
        "notes": [],
        "actions": [
            views.offer(words.plain("button-solo"), "solo", primary=not listed),
            views.offer(words.plain("button-challenge"), "invite"),
        ],
        "tables": listed,
    }
    return state | {"version": views.digest(state)}
