"""Messages in a private chat. Any of them shows that the bot can write back."""

from dataclasses import replace

from db import chats, outbox, tables
from db.outbox import IfMarked, Mark
from tgbot.bot.commands import Command
from tgbot.bot.context import Context
from tgbot.bot.features import settings, solo
from tgbot.bot.features import stats as records
from tgbot.bot.group_commands import GROUP_COMMANDS
from tgbot.bot.messages import Kind, live_turn, to_player
from tgbot.bot.response import Deletion
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.scene import JOIN, OPEN_BOX
from tgbot.tables import exits, lobbies
from tgbot.tables.stored import StoredTable, readable


async def obey(visit: Context, command: Command) -> Deletion | None:
    person = await visit.me()
    visit.person = await chats.amend(person, reachable=True)
    sittings = readable(await tables.live_with(person.id))
    joined = await _complete_joins(visit, sittings, person.id)
    games = [s for s in sittings if s.table and person.id in s.people_in]

    match command.name:
        case "start" if command.payload.startswith(OPEN_BOX) and games:
            # Sent by a link to dice that are already here, so it must not bury them. They are
            # posted again only if they never came, or another table's may lie below them.
            if not person.reachable:
                await _show(visit, games)
            elif len(games) > 1:
                await _show(visit, [s for s in games if command.payload == f"{OPEN_BOX}{s.row.id}"])
            elif games[0].mover == person.id:
                await outbox.mark([live_turn(games[0])], visit.house.clock())
            return Deletion(visit.chat.id, visit.message_id)
        case "start" if await records.follow_link(visit, command.payload):
            pass
        case "start" if joined:
            await _show(visit, [sitting for sitting in games if sitting.mover == person.id])
        case "start" if command.payload == JOIN and not sittings:
            await visit.reply(Kind.NOTICE, "join-there")
        case "start" if command.payload != JOIN and not games:
            await visit.reply(Kind.WELCOME)
        case "start" | "dice" | "table":
            await _show_all(visit)
        case "newgame" if any(sitting.solo for sitting in games):
            await _show(visit, [sitting for sitting in games if sitting.solo])
        case "newgame":
            await solo.offer(visit)
        case "leave":
            await _leave(visit)
        case "stats":
            await records.stats(visit, command)
        case "forgetme":
            await visit.reply(Kind.FORGET)
        case "settings":
            await settings.show(visit)
        case "rules" | "help":
            await visit.reply(Kind(command.name))
        case name if name in GROUP_COMMANDS:
            raise Refused(Refusal.GROUPS_ONLY)
        case _ if not joined:
            await visit.reply(Kind.NOTICE, "private-chatter")
    return None


async def _complete_joins(visit: Context, sittings: list[StoredTable], person: int) -> bool:
    """Seat the visitor wherever they asked to join. The link alone seats nobody."""
    asked = [sitting for sitting in sittings if person in sitting.lobby.waiting]
    for sitting in asked:
        if sitting.table is None:
            lobby, about = sitting.lobby.joined_by(person, reachable=True), "seated"
        else:
            lobby, about = sitting.lobby.left_by(person), "seated-late"
        await lobbies.change(visit.house, sitting, lobby)
        await _post(visit, [replace(to_player(sitting, person, Kind.SEATED), about=about)])
    return bool(asked)


async def _my_tables(visit: Context) -> list[StoredTable]:
    person = (await visit.me()).id
    return [s for s in readable(await tables.live_with(person)) if person in s.people_in]


async def _show_all(visit: Context) -> None:
    if sittings := await _my_tables(visit):
        await _show(visit, sittings)
    else:
        await visit.reply(Kind.NOTICE, "no-games")


async def _show(visit: Context, sittings: list[StoredTable]) -> None:
    """Post each table as the visitor knows it, with live buttons where it is their move."""
    person = visit.person_id
    assert person is not None
    marks = [
        live_turn(sitting) if sitting.mover == person else to_player(sitting, person, Kind.GLANCE)
        for sitting in sittings
    ]
    await _post(visit, marks)


async def _post(visit: Context, marks: list[Mark]) -> None:
    await outbox.mark(marks, visit.house.clock(), IfMarked.POST_AGAIN)


async def _leave(visit: Context) -> None:
    match await _my_tables(visit):
        case []:
            await visit.reply(Kind.NOTICE, "no-games")
        case [sitting]:
            await exits.leave(visit.house, sitting, visit.person_id)
            if not sitting.solo:
                await visit.reply(Kind.NOTICE, "left")
        case _:
            await visit.reply(Kind.QUIT)
