"""Asking for what is on record, and asking to be taken off it."""

import hmac
import re
from dataclasses import replace

from db import chats, outbox, tables
from db.outbox import IfMarked
from tgbot.bot.commands import Command
from tgbot.bot.context import Context
from tgbot.bot.features.lobby import stands_here
from tgbot.bot.messages import Kind, reply, to_player
from tgbot.bot.response import Answer
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens.scene import private_link
from tgbot.tables import exits
from tgbot.tables.stored import StoredTable

# The start of the seed's hash, which only those who saw the game know, makes it unguessable.
_RECORD_LINK = re.compile(r"record_([0-9]{1,18})_([0-9a-f]{16})")


async def stats(visit: Context, command: Command) -> None:
    """The visitor's own; or in reply to a player, theirs."""
    if person := await (chats.find(command.replied_to) if command.replied_to else visit.me()):
        await visit.reply(Kind.STATS, str(person.id))
    else:
        await visit.reply(Kind.NOTICE, "stats-none")


async def full_record(visit: Context, table_id: int) -> Answer:
    sitting = await _finished(table_id)
    if sitting is None or not stands_here(visit, sitting.row):
        raise Refused(Refusal.OUT_OF_DATE)
    if not (visit.person and visit.person.reachable):
        payload = f"record_{table_id}_{sitting.seed.fingerprint[:16]}"
        return Answer(url=private_link(visit.bot, payload))
    await _send(visit, sitting)
    return visit.toast("record-sent")


async def follow_link(visit: Context, payload: str) -> bool:
    """Send the record that a /start names, if it names one."""
    link = _RECORD_LINK.fullmatch(payload)
    sitting = await _finished(int(link[1])) if link else None
    if not (link and sitting and hmac.compare_digest(sitting.seed.fingerprint[:16], link[2])):
        return False
    await _send(visit, sitting)
    return True


async def _finished(table_id: int) -> StoredTable | None:
    row = await tables.get(table_id)
    sitting = StoredTable.of(row) if row else None
    return sitting if sitting and sitting.table and sitting.table.ended else None


async def _send(visit: Context, sitting: StoredTable) -> None:
    mark = to_player(sitting, (await visit.me()).id, Kind.RECORD)
    await outbox.mark([mark], visit.house.clock(), IfMarked.POST_AGAIN)


async def forget(visit: Context, person: int, confirmed: int) -> Answer:
    """The button names a row, so an old one cannot erase someone who has since come back."""
    if not visit.private or visit.person_id != person:
        raise Refused(Refusal.OUT_OF_DATE)
    if not confirmed:
        mark = replace(reply(person, 0, Kind.FORGET, "kept"), telegram_id=visit.message_id)
        await outbox.mark([mark], visit.house.clock())
        return visit.toast("forget-kept")
    await visit.me()
    await exits.leave_all(visit.house, await tables.live_with(person), person)
    await chats.forget(person)
    return Answer(visit.words.plain("forget-done"), popup=True)
