"""One attempt at one message, and what follows from Telegram's answer."""

import asyncio

import structlog
from telegram.error import BadRequest, ChatMigrated, RetryAfter, TelegramError

from db import chats, outbox, tables
from db.rows import ChatRow, MessageRow
from tgbot.bot import chat_changes as reach
from tgbot.bot.messages import Kind
from tgbot.bot.renderer import draw, redraw
from tgbot.outbox.client import TryAgain
from tgbot.outbox.drawn import RenderContext, Rendered
from tgbot.outbox.faults import Fault, fault_of
from tgbot.outbox.office import Office
from tgbot.outbox.order import is_edit, urgency_of
from tgbot.tables import deadlines
from tgbot.tables.clock import start_clock
from tgbot.tables.stored import readable
from tgbot.transport import seconds_to_wait

REDRAW_AFTER_SECONDS = 0.25

log = structlog.get_logger(__name__)


async def attempt(office: Office, chat: ChatRow, row: MessageRow) -> bool:
    """True if this version of the message has been dealt with."""
    brief = RenderContext(office.house, office.bot.username, chat, row)
    drawn = await office.run(lambda: draw(brief))
    if _needs_request(row, drawn) and (wait := office.standings.overall.reserve(office.clock())):
        await asyncio.sleep(wait)
        if office.stopping:
            return False
        if wait > REDRAW_AFTER_SECONDS:
            drawn = await office.run(lambda: redraw(brief))
    if not _needs_request(row, drawn):
        await office.run(lambda: _settle(office, chat, row, drawn))
        return True

    began = office.clock()
    try:
        sent_as = await _request(office, chat, row, drawn)
    except TryAgain:
        return False
    except TelegramError as error:
        if fault_of(error) is not Fault.UNCHANGED:
            await _recover(office, chat, row, drawn, error, began)
            return False
        sent_as = None
    office.standings.last_success = office.clock()
    await release(office, chat.id)
    await office.run(lambda: _settle(office, chat, row, drawn, sent_as))
    if drawn.then_leave:
        await _leave(office, chat)
    return True


def _needs_request(row: MessageRow, drawn: Rendered) -> bool:
    if drawn.screen is None:
        return bool(drawn.deletions)
    return row.telegram_id is None or drawn.digest != row.digest


async def _request(office: Office, chat: ChatRow, row: MessageRow, drawn: Rendered) -> int | None:
    courier, standing = office.courier, office.standings.of(chat)
    assert chat.telegram_id is not None
    standing.last_request = office.clock()
    try:
        if drawn.screen is None:
            await courier.delete(chat.telegram_id, drawn.deletions)
        elif row.telegram_id:
            await courier.edit(chat.telegram_id, row.telegram_id, drawn.screen)
        else:
            return await courier.send(chat.telegram_id, row.topic, drawn.screen)
        return None
    finally:
        standing.last_request = office.clock()
        standing.budget.spend(urgency_of(row), row.key, office.clock(), edit=is_edit(row))


async def _settle(
    office: Office, chat: ChatRow, row: MessageRow, drawn: Rendered, sent_as: int | None = None
) -> None:
    # The clock first: after a crash between the two, the message is only sent again.
    if drawn.starts_clock:
        await start_clock(drawn.starts_clock, office.clock())
    if drawn.deletions:
        await outbox.remove(chat.id, drawn.deletions)
    await outbox.settle(row, sent_as, drawn.digest)


async def release(office: Office, chat_id: int) -> None:
    """Nothing waits on Telegram now. If it had held this chat back, give the time back first."""
    standing = office.standings.known(chat_id)
    if standing and standing.held_since:
        now, since = office.clock(), standing.held_since
        await office.transact(lambda: deadlines.forgive_hold(chat_id, now - since, now))
        standing.release()


async def _recover(
    office: Office,
    chat: ChatRow,
    row: MessageRow,
    drawn: Rendered,
    error: TelegramError,
    began: float,
) -> None:
    fault, house = fault_of(error), office.house
    if fault is Fault.SHUT_OUT and row.telegram_id and isinstance(error, BadRequest):
        fault = Fault.MESSAGE_GONE  # an edit is not told of an upgrade: let the next send find out
    log.info("a request failed", chat=chat.telegram_id, table=row.table_id, fault=fault.name)
    if fault in (Fault.FLOOD, Fault.PASSING):
        asked = seconds_to_wait(error) if isinstance(error, RetryAfter) else None
        office.standings.of(chat).hold(began, office.clock(), asked)
        if (sitting := drawn.starts_clock) and not office.standings.held_back(chat.id, began):
            await office.run(lambda: start_clock(sitting, office.clock()))
        return
    await release(office, chat.id)

    async def follow_up() -> None:
        if isinstance(error, ChatMigrated) and chat.telegram_id:
            await reach.follow_upgrade(house, chat.telegram_id, error.new_chat_id)
            if (await chats.get(chat.id)).telegram_id == chat.telegram_id:
                raise error
        elif fault is Fault.MESSAGE_GONE and row.telegram_id:
            await outbox.lose(row)
            if not drawn.worth_reposting:
                await outbox.settle(row)
        elif fault is Fault.MESSAGE_GONE:
            await outbox.settle(row)
        elif fault not in (Fault.SHUT_OUT, Fault.TOPIC_SHUT):
            raise error
        elif chat.is_group:
            await reach.lose_group(house, chat, row.topic if fault is Fault.TOPIC_SHUT else None)
        else:
            await reach.lose_person(house, chat)
            await give_up(office, chat, row)

    await office.transact(follow_up)
    if drawn.then_leave and fault is not Fault.UPGRADED:
        await _leave(office, chat)


async def give_up(office: Office, chat: ChatRow, row: MessageRow) -> None:
    """This message has failed for good. A table must not wait for it."""
    if row.kind == Kind.TURN and row.table_id and (table := await tables.get(row.table_id)):
        for sitting in readable([table]):
            if sitting.mover == chat.id and sitting.game.turn == row.turn:
                await start_clock(sitting, office.clock())
    await outbox.settle(row)


async def _leave(office: Office, chat: ChatRow) -> None:
    """If this fails, the group's next command brings the bot here again."""
    assert chat.telegram_id is not None
    try:
        await office.courier.leave(chat.telegram_id)
    except TelegramError as error:
        log.warning("could not leave a group", chat=chat.telegram_id, error=error)
    await office.transact(lambda: reach.lose_group(office.house, chat))
