"""Commands in a group."""

from collections.abc import Awaitable, Callable

from db import tables, watchers
from tgbot.bot import chat_changes as reach
from tgbot.bot import seating
from tgbot.bot.commands import Command
from tgbot.bot.context import Context
from tgbot.bot.features import hosting, membership, settings
from tgbot.bot.features import stats as records
from tgbot.bot.messages import Kind
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import exits


async def _newgame(visit: Context, command: Command) -> None:
    try:
        await seating.open_table(visit)
    except Refused as refused:
        # Someone posting as a channel may not open a table, but may see the one that is there.
        if not await tables.live_at((await visit.here()).id, visit.topic):
            raise refused from None
        await _table(visit, command)


async def _join(visit: Context, _: Command) -> None:
    await visit.me()
    sitting = await visit.table_here()
    if not await seating.join(visit, sitting):
        await visit.reply(Kind.INVITATION, table_id=sitting.row.id)


async def _leave(visit: Context, _: Command) -> None:
    if visit.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    await exits.leave(visit.house, await visit.table_here(), visit.person_id)


async def _startgame(visit: Context, _: Command) -> None:
    sitting = await visit.table_here()
    if not await seating.start(visit, sitting):
        await visit.reply(Kind.MISSING, table_id=sitting.row.id)


async def _table(visit: Context, _: Command) -> None:
    await reach.show_again(visit.house, await visit.table_here())


async def _endgame(visit: Context, _: Command) -> None:
    row = await tables.live_at((await visit.here()).id, visit.topic)
    if row is None:
        raise Refused(Refusal.NO_TABLE)
    await hosting.end(visit, row)


async def _unseat(visit: Context, command: Command) -> None:
    await hosting.unseat_by_command(visit, await visit.table_here(), command.replied_to)


async def _nextgame(visit: Context, _: Command) -> None:
    person = await visit.me()
    await watchers.add((await visit.here()).id, person.id)
    await visit.reply(Kind.NOTICE, "watching" if person.reachable else "watching-unreachable")


async def _private_only(visit: Context, _: Command) -> None:
    raise Refused(Refusal.PRIVATE_ONLY)


GROUP_COMMANDS: dict[str, Callable[[Context, Command], Awaitable[None]]] = {
    "start": lambda visit, _: membership.welcome(visit, asked=True),
    "newgame": _newgame,
    "join": _join,
    "leave": _leave,
    "startgame": _startgame,
    "table": _table,
    "dice": _table,
    "endgame": _endgame,
    "unseat": _unseat,
    "stats": records.stats,
    "top": lambda visit, _: visit.reply(Kind.TOP),
    "nextgame": _nextgame,
    "forgetme": _private_only,
    "settings": lambda visit, _: settings.show(visit),
    "rules": lambda visit, _: visit.reply(Kind.RULES),
    "help": lambda visit, _: visit.reply(Kind.HELP),
}
