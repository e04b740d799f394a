"""What a host or an admin may do to a game, and how neither dodges a loss by it."""

from db import chats, tables
from db.rows import TableRow
from tgbot.bot.context import Context
from tgbot.bot.messages import Kind
from tgbot.game.events import Ending
from tgbot.game.formats import NewerFormat
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import exits
from tgbot.tables.stored import StoredTable


def in_charge(visit: Context, sitting: StoredTable) -> bool:
    return (visit.person is not None and visit.person.id == sitting.host) or visit.is_admin()


def require_charge(visit: Context, sitting: StoredTable) -> None:
    if not in_charge(visit, sitting):
        raise Refused(Refusal.NOT_HOST)


async def end(visit: Context, row: TableRow) -> None:
    try:
        sitting = StoredTable.of(row)
    except (Refused, NewerFormat):
        await _clear(visit, row)
        return
    require_charge(visit, sitting)
    if await _may_be_playing_unseen(visit, sitting) and sitting.game.called:
        await visit.reply(Kind.CONFIRM_END, table_id=row.id)
        return
    await exits.end(visit.house, row, Ending.STOPPED, visit.person_id)
    if sitting.table is None:
        await visit.reply(Kind.NOTICE, "table-cleared")


async def _clear(visit: Context, row: TableRow) -> None:
    """Nobody can tell who hosts a table that cannot be read, so any of its players will do."""
    if not ((visit.person and await tables.has_seat(row.id, visit.person.id)) or visit.is_admin()):
        raise Refused(Refusal.NOT_HOST)
    await exits.clear(visit.house, row)
    await visit.reply(Kind.NOTICE, "table-cleared")


async def unseat_by_command(visit: Context, sitting: StoredTable, user_id: int | None) -> None:
    """Unseat the user who was replied to, or else offer the choice as buttons."""
    require_charge(visit, sitting)
    if user_id is None or await _may_be_playing_unseen(visit, sitting):
        await visit.reply(Kind.UNSEAT, table_id=sitting.row.id)
    else:
        target = await chats.find(user_id)
        await unseat(visit, sitting, target.id if target else None)


async def unseat(visit: Context, sitting: StoredTable, person: int | None) -> None:
    require_charge(visit, sitting)
    if person is None or person not in sitting.people_in:
        raise Refused(Refusal.NOBODY_TO_UNSEAT)
    rival = sitting.table and visit.person_id in sitting.people_in and visit.person_id != person
    if rival and not sitting.game.seats[sitting.seat_of(person)].has_missed:
        telegram_id = (await chats.get(person)).telegram_id
        if telegram_id and not visit.members.has_left(telegram_id):
            raise Refused(Refusal.STILL_PLAYING)
    await exits.leave(visit.house, sitting, person, unseated=True)


async def _may_be_playing_unseen(visit: Context, sitting: StoredTable) -> bool:
    """Whether an anonymous command could be from someone still in. A tap will say who it is."""
    if not (visit.anonymous_admin and sitting.table):
        return False
    people = await chats.people(sitting.people_in)
    return any(user and visit.members.posts_anonymously(user) for _, user in people.values())
