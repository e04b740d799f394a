import asyncio

import pytest
from tortoise.exceptions import IntegrityError

from db.database import open_database
from db.engines.postgres import CONNECTIONS
from db.errors import Unavailable
from db.models import Chat
from db.sql import fetch, locked
from tests.support.statements import recorded_statements


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        yield database


def add(name, telegram_id=None):
    return lambda: Chat.create(name=name, telegram_id=telegram_id)


async def names():
    return [chat.name for chat in await Chat.all().order_by("id")]


@pytest.mark.parametrize("fault", [KeyError, OSError, TimeoutError])
async def test_any_other_exception_rolls_back_and_passes_through(database, fault):
    async def add_and_fail():
        await add("Ana")()
        raise fault

    with pytest.raises(fault):
        await database.transact(add_and_fail)
    assert await database.run(names) == []


async def test_a_broken_constraint_is_a_fault_and_no_outage(database):
    await database.transact(add("Ana", 1))
    with pytest.raises(IntegrityError):
        await database.transact(add("Ben", 1))
    assert await database.run(names) == ["Ana"]


async def test_placeholders_go_by_number_and_every_statement_is_counted(database):
    async def both_kinds():
        await add("$1 ?", 7)()
        return await fetch("SELECT name FROM chats WHERE telegram_id = $2 AND name = $1", "$1 ?", 7)

    with recorded_statements() as statements:
        assert list(map(dict, await database.transact(both_kinds))) == [{"name": "$1 ?"}]
    assert [statement.split()[0] for statement in statements] == ["INSERT", "SELECT"]


async def test_a_locked_row_loses_no_update(database):
    async def count_up():
        (row,) = await fetch(locked("SELECT telegram_id FROM chats t"))
        await Chat.all().update(telegram_id=row["telegram_id"] + 1)

    await database.transact(add("Ana", 0))
    await asyncio.gather(*(database.transact(count_up) for _ in range(30)))
    assert (await database.run(Chat.first)).telegram_id == 30


async def test_a_cancelled_callers_transaction_still_finishes(database_url):
    async with open_database(database_url) as database:
        for pauses in range(1, 3 * CONNECTIONS):
            caller = asyncio.create_task(database.transact(add("Ana")))
            for _ in range(pauses):
                await asyncio.sleep(0)
            caller.cancel()
    async with open_database(database_url) as database:
        assert len(await database.run(names)) == 3 * CONNECTIONS - 1


async def test_a_transaction_that_outlasts_its_patience_is_undone(database):
    async def add_and_hang():
        await add("Ana")()
        await asyncio.Event().wait()

    with pytest.raises(Unavailable):
        await database.transact(add_and_hang, patience=0.05)
    await database.transact(add("Ben"))
    assert await database.run(names) == ["Ben"]


async def test_the_loser_of_a_deadlock_is_run_again(postgres_url):
    attempts = []
    both_hold_one = asyncio.Barrier(2)

    def crossing(first, second):
        async def lock_both():
            attempts.append(first)
            await fetch("SET LOCAL deadlock_timeout = '20ms'")
            await fetch("SELECT pg_advisory_xact_lock($1)", first)
            if len(attempts) <= 2:
                await both_hold_one.wait()
            await fetch("SELECT pg_advisory_xact_lock($1)", second)
            await add("Ana")()

        return database.transact(lock_both)

    async with open_database(postgres_url) as database:
        await asyncio.gather(crossing(1, 2), crossing(2, 1))
        assert (len(attempts), await database.run(names)) == (3, ["Ana", "Ana"])


async def test_both_engines_can_be_used_side_by_side(sqlite_url, postgres_url):
    async def rename(name):
        chat = await add("nobody")()
        await Chat.filter(id=chat.id).update(name=name)
        return (await Chat.get(id=chat.id)).name

    async with open_database(sqlite_url) as one, open_database(postgres_url) as other:
        renames = [database.transact(lambda: rename("Ana")) for database in [one, other] * 5]
        assert await asyncio.gather(*renames) == ["Ana"] * 10


async def test_a_full_disk_is_an_outage(sqlite_url):
    async with open_database(sqlite_url) as database:
        await database.run(lambda: fetch("PRAGMA max_page_count = 1"))
        with pytest.raises(Unavailable):
            await database.transact(add("Ana" * 10_000))
        await database.run(lambda: fetch("PRAGMA max_page_count = 10000"))
        await database.transact(add("Ben"))
        assert await database.run(names) == ["Ben"]


async def test_crashes_and_hangs_of_postgres_are_outages_that_pass(own_postgres):
    def crowd(fn, **options):
        calls = (database.transact(fn, **options) for _ in range(2 * CONNECTIONS))
        return asyncio.gather(*calls, return_exceptions=True)

    async def add_and_crash():
        await add("lost")()
        own_postgres.crash()

    async with open_database(own_postgres.url) as database:
        await crowd(add("Ana"))
        with pytest.raises(Unavailable):
            await database.transact(add_and_crash)
        assert {type(outcome) for outcome in await crowd(names)} == {Unavailable}
        own_postgres.start()
        assert await crowd(lambda: Chat.all().count()) == [2 * CONNECTIONS] * 2 * CONNECTIONS

        own_postgres.freeze()
        assert {type(outcome) for outcome in await crowd(names, patience=0.1)} == {Unavailable}
        own_postgres.thaw()

        every_connection = asyncio.Barrier(CONNECTIONS)
        assert all(isinstance(place, int) for place in await crowd(every_connection.wait))
