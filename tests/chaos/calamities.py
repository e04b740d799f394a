"""What befalls the servers. Each returns a count of the harm done; the run replaces the dead."""

import asyncio

import asyncpg

from tests.support.replicas import eventually

UNWRITABLE_SECONDS = 2
_ON_EVERY_WRITE = """CREATE OR REPLACE FUNCTION on_write() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN {}; END'"""


async def _kill(*replicas):
    await asyncio.gather(*(replica.end() for replica in replicas))
    return {"replicas killed": len(replicas)}


async def kill_the_sender(fleet, _postgres):
    return await _kill(await eventually(lambda: fleet.sender))


async def kill_the_other(fleet, _postgres):
    sender = await eventually(lambda: fleet.sender)
    return await _kill(*(replica for replica in fleet.up if replica is not sender))


async def kill_both(fleet, _postgres):
    return await _kill(*fleet.up)


async def crash_postgres(_fleet, postgres):
    await asyncio.to_thread(postgres.crash)
    await asyncio.to_thread(postgres.start)
    return {"Postgres crashes": 1}


async def cut_the_power(fleet, postgres):
    crashed, killed = await asyncio.gather(crash_postgres(fleet, postgres), _kill(*fleet.up))
    return crashed | killed


async def make_read_only(_fleet, postgres):
    """As after a failover to a standby: every session ends, and the new ones may only read."""
    connection = await asyncpg.connect(postgres.url)
    for read_only, seconds in (("on", UNWRITABLE_SECONDS), ("off", 0)):
        await connection.execute(
            f"ALTER DATABASE postgres SET default_transaction_read_only = {read_only}"
        )
        await connection.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        )
        await asyncio.sleep(seconds)
    await connection.close()
    return {"spells of a read-only database": 1}


async def fill_the_disk(_fleet, postgres):
    """Every insert and update fails with a full disk's error, and no session ends."""
    connection = await asyncpg.connect(postgres.url)
    await connection.execute(_ON_EVERY_WRITE.format("RAISE disk_full"))
    tables = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    for (table,) in tables:
        await connection.execute(
            f"""CREATE OR REPLACE TRIGGER on_write BEFORE INSERT OR UPDATE ON "{table}"
            EXECUTE FUNCTION on_write()"""
        )
    await asyncio.sleep(UNWRITABLE_SECONDS)
    await connection.execute(_ON_EVERY_WRITE.format("RETURN NULL"))
    await connection.close()
    return {"spells of a full disk": 1}


CALAMITIES = (
    kill_the_sender,
    fill_the_disk,
    crash_postgres,
    make_read_only,
    kill_the_other,
    cut_the_power,
    kill_both,
)
