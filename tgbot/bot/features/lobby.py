"""The buttons that open, fill, start and end a table."""

from db import tables
from db.rows import TableRow
from tgbot.bot import seating
from tgbot.bot.context import Context
from tgbot.bot.features import hosting, solo
from tgbot.bot.response import Answer
from tgbot.bot.scenes import scene_of
from tgbot.game.lobby import Character, Lobby
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import STRIKE_CHOICES
from tgbot.screens import popups
from tgbot.screens.lobby import missing_players
from tgbot.screens.scene import JOIN, private_link
from tgbot.tables import exits, lobbies
from tgbot.tables.stored import StoredTable


def stands_here(visit: Context, row: TableRow) -> bool:
    return visit.chat.id in (row.chat.telegram_id, row.chat.former_telegram_id)


async def _named(visit: Context, table_id: int, *, lock: bool = True) -> StoredTable:
    """The table that a button names, provided that it stands in the chat of the tap."""
    row = await tables.get(table_id, lock=lock)
    if row is None or not stands_here(visit, row):
        raise Refused(Refusal.LOBBY_CLOSED)
    return StoredTable.of(row)


async def _hosted(visit: Context, table_id: int) -> tuple[StoredTable, Lobby]:
    sitting = await _named(visit, table_id)
    lobby = seating.require_lobby(sitting)
    hosting.require_charge(visit, sitting)
    return sitting, lobby


async def _change(visit: Context, sitting: StoredTable, lobby: Lobby) -> Answer:
    await lobbies.change(visit.house, sitting, lobby)
    return visit.toast("done")


def _seat_taken(visit: Context) -> Answer:
    if visit.person and visit.person.reachable:
        return visit.toast("joined")
    return Answer(url=private_link(visit.bot, JOIN))


async def new(visit: Context) -> Answer:
    if visit.private:
        raise Refused(Refusal.GROUPS_ONLY)
    await seating.open_table(visit)
    return _seat_taken(visit)


async def rematch(visit: Context, table_id: int) -> Answer:
    last = await _named(visit, table_id, lock=False)
    if last.live:
        raise Refused(Refusal.TABLE_LIVE)
    if last.solo:
        return await solo.begin(visit, last.lobby.computers)
    await visit.me()
    visit.topic = last.row.topic
    row = await tables.live_at((await visit.here()).id, visit.topic)
    if row and (sitting := StoredTable.of(row)).table is None:
        await seating.join(visit, sitting)  # someone else was quicker
    else:
        await seating.open_table(visit, last.lobby)
    return _seat_taken(visit)


async def join(visit: Context, table_id: int) -> Answer:
    await visit.me()
    await seating.join(visit, await _named(visit, table_id))
    return _seat_taken(visit)


async def leave(visit: Context, table_id: int) -> Answer:
    """A lobby's Leave never takes anyone out of a game; the private chat's list may."""
    if not visit.private:
        sitting = await _named(visit, table_id)
        seating.require_lobby(sitting)
    elif (row := await tables.get(table_id, lock=True)) and row.closed_at is None:
        sitting = StoredTable.of(row)
    else:
        raise Refused(Refusal.LOBBY_CLOSED)
    await exits.leave(visit.house, sitting, visit.person_id)
    return visit.toast("left")


async def how(visit: Context, table_id: int) -> Answer:
    rules = (await _named(visit, table_id, lock=False)).lobby.rules
    return Answer(popups.how_to_play(visit.words, rules), popup=True)


async def set_rising(visit: Context, table_id: int, rising: int) -> Answer:
    sitting, lobby = await _hosted(visit, table_id)
    return await _change(visit, sitting, lobby.with_rules(rising=bool(rising)))


async def set_strikes(visit: Context, table_id: int, strikes: int) -> Answer:
    sitting, lobby = await _hosted(visit, table_id)
    if strikes not in STRIKE_CHOICES:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(visit, sitting, lobby.with_rules(strikes=strikes))


async def add_computer(visit: Context, table_id: int, seated: int) -> Answer:
    sitting, lobby = await _hosted(visit, table_id)
    if not sitting.preferences.computers:
        raise Refused(Refusal.NO_COMPUTERS)
    if len(lobby.computers) != seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(visit, sitting, lobby.with_computer())


async def remove_computer(visit: Context, table_id: int, index: int, seated: int) -> Answer:
    sitting, lobby = await _hosted(visit, table_id)
    character = dict(enumerate(Character)).get(index)
    if character is None or lobby.computers.count(character) != seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(visit, sitting, lobby.without_computer(character))


async def start(visit: Context, table_id: int) -> Answer:
    sitting = await _named(visit, table_id)
    if visit.person_id in seating.require_lobby(sitting).waiting:
        return _seat_taken(visit)  # told to tap Start, they found this one first
    if await seating.start(visit, sitting):
        return visit.toast("started")
    missing = missing_players(await scene_of(sitting, visit.words, visit.bot))
    return Answer(missing, popup=True, kept_as=visit.words.plain("start-missing", names="…"))


async def unseat(visit: Context, table_id: int, person: int) -> Answer:
    await hosting.unseat(visit, await _live(visit, table_id), person)
    return visit.toast("done")


async def end(visit: Context, table_id: int) -> Answer:
    await hosting.end(visit, (await _live(visit, table_id)).row)
    return visit.toast("done")


async def _live(visit: Context, table_id: int) -> StoredTable:
    sitting = await _named(visit, table_id)
    if not sitting.live:
        raise Refused(Refusal.LOBBY_CLOSED)
    return sitting
