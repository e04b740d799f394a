"""Commands in a group."""

from collections.abc import Awaitable, Callable

from db import tables, watchers
from tgbot.chat import hosting, membership, records, seating, settings
from tgbot.chat.commands import Command
from tgbot.chat.visit import Visit
from tgbot.game.refusals import Refusal, Refused
from tgbot.play import exits, reach
from tgbot.play.messages import Kind


async def _newgame(visit: Visit, command: Command) -> None:
    try:
        await seating.open_table(visit)
    except Refused as refused:
        # Someone posting as a channel may not open a table, but may see the one that is there.
        if not await tables.live_at((await visit.here()).id, visit.topic):
            raise refused from None
        await _table(visit, command)


async def _join(visit: Visit, _: Command) -> None:
    await visit.me()
    sitting = await visit.table_here()
    if not await seating.join(visit, sitting):
        await visit.reply(Kind.INVITATION, table_id=sitting.row.id)


async def _leave(visit: Visit, _: Command) -> None:
    if visit.user is None:
        raise Refused(Refusal.AS_CHANNEL)
    await exits.leave(visit.house, await visit.table_here(), visit.person_id)


async def _startgame(visit: Visit, _: Command) -> None:
    sitting = await visit.table_here()
    if not await seating.start(visit, sitting):
        await visit.reply(Kind.MISSING, table_id=sitting.row.id)


async def _table(visit: Visit, _: Command) -> None:
    await reach.show_again(visit.house, await visit.table_here())


async def _endgame(visit: Visit, _: Command) -> None:
    row = await tables.live_at((await visit.here()).id, visit.topic)
    if row is None:
        raise Refused(Refusal.NO_TABLE)
    await hosting.end(visit, row)


async def _unseat(visit: Visit, command: Command) -> None:
    await hosting.unseat_by_command(visit, await visit.table_here(), command.replied_to)


async def _nextgame(visit: Visit, _: Command) -> None:
    person = await visit.me()
    await watchers.add((await visit.here()).id, person.id)
    await visit.reply(Kind.NOTICE, "watching" if person.reachable else "watching-unreachable")


async def _private_only(visit: Visit, _: Command) -> None:
    raise Refused(Refusal.PRIVATE_ONLY)


GROUP_COMMANDS: dict[str, Callable[[Visit, Command], Awaitable[None]]] = {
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
