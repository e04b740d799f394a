"""A person's page at a table: opening it, acknowledging what it shows, and closing it."""

from dataclasses import replace

from db import chats, pages, tables
from db.pages import OpenPage
from tgbot.game.clock import AwaitingScreen, Running
from tgbot.tables import clocks, finding, reach, store
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable

LEASE_SECONDS = 50
"""A page that has not been heard from for this long is closed."""


async def find_again(config: Config, person: int, table_id: int) -> None:
    """Stop treating someone as out of reach at a table, since they have its page open."""
    for table in readable([await finding.lock(table_id)]):
        if table.live:
            await reach.found(config, table, person)


async def acknowledge(config: Config, person: int, table: Table) -> None:
    """Note that a person's page shows `table`: their clock runs, and their chat need not hear."""
    if table.mover == person:
        await clocks.screen_shown(config, table)
    await pages.acknowledge(person, table.id, table.row.event_count)


async def give_time_back(config: Config, person: int, table: Table) -> None:
    """Undo what a mover's clock has run since their silent page was last heard from.

    Their screen has gone to chat instead, and stays there, so this happens once a turn at most.
    """
    if isinstance(table.clock, Running) and (until := await pages.open_until(person, table.id)):
        left = _left_when_heard(table, until, config.clock())
        stopped = AwaitingScreen(table.clock.screen, left)
        await clocks.screen_shown(config, replace(table, clock=stopped))


def _left_when_heard(table: Table, lapses_at: float, now: float) -> float:
    left, full = clocks.time_left(table, now), table.lobby.rules.turn_seconds or 0
    return max(left, min(full, left + now - (lapses_at - LEASE_SECONDS)))


async def close(config: Config, page: OpenPage, *, lapsed: bool = False) -> None:
    """Close a page, and have the chat take over.

    A mover's clock stops until their screen is there. It then stays there for the turn, so closing
    again stops nothing. A page that has `lapsed` also gets back the time since it was last heard.
    """
    if await pages.open_until(page.person, page.table) is None:
        return  # so that a stranger with the table's key cannot lock it
    person, now = await chats.get(page.person), config.clock()
    if not person.reachable:
        await chats.lock(person.id)
        await finding.lock_all_of(person.id)
    found = readable([await tables.get(page.table, lock=True)])
    until = await pages.close(page, by=now if lapsed else now + 2 * LEASE_SECONDS)
    if until is None:
        return
    for table in found:
        turn = table.game.turn if table.mover == person.id else None
        if await pages.release(person.id, table.id, turn, now) and isinstance(table.clock, Running):
            left = _left_when_heard(table, until, now) if lapsed else clocks.time_left(table, now)
            stopped = AwaitingScreen(table.clock.screen, left)
            await store.save(config, table, replace(table, clock=stopped))
    if not person.reachable:
        await reach.lose(config, person)
