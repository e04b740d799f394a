"""What befalls the servers. Each returns a count of the harm done; the run replaces the dead."""

import asyncio
import math
import signal
import time
from functools import partial

import asyncpg

from tests.chaos.transcript import Spell
from tests.support.replicas import eventually

UNWRITABLE_SECONDS = 2
SHORT_SECONDS, LONG_SECONDS = 12, 24
"""Both outlast a turn's clock, and the second earns a check-in."""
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


async def _spell(tg, seconds):
    since = time.time()
    await asyncio.sleep(seconds)
    tg.spells.append(Spell(since, time.time()))


async def refuse_deliveries(fleet, _postgres, seconds):
    """The spell begins with the first refusal, since until then Telegram knows of nothing."""
    webhook = fleet.tg.webhook
    failures, give_up = webhook.failures, time.time() + seconds
    webhook.unreachable = True
    await eventually(lambda: webhook.failures > failures or time.time() > give_up)
    if refused := webhook.failures > failures:
        await _spell(fleet.tg, seconds)
    webhook.unreachable = False
    return {"spells of an unreachable webhook": refused}


async def cut_off_from_telegram(fleet, _postgres, seconds):
    await eventually(lambda: not fleet.tg.backlog)  # or an answer on its way would be lost
    fleet.tg.cut_off = True
    await _spell(fleet.tg, seconds)
    fleet.tg.cut_off = False
    return {"spells cut off from Telegram": 1}


async def poll_with_a_rival(fleet, _postgres, seconds):
    fault = fleet.tg.fail("getUpdates", status=409, times=math.inf)
    fleet.tg.backlog.end_poll()
    await _spell(fleet.tg, seconds)
    fault.cancel()
    return {"spells of 409s to every poll": 1}


async def stay_down(fleet, _postgres, seconds, how=signal.SIGKILL):
    await asyncio.gather(*(replica.end(how) for replica in fleet.up))
    await _spell(fleet.tg, seconds)
    return {"long outages": 1}


CALAMITIES = (
    kill_the_sender,
    fill_the_disk,
    crash_postgres,
    make_read_only,
    kill_the_other,
    cut_the_power,
    kill_both,
)
OF_A_WEBHOOK = (
    partial(refuse_deliveries, seconds=SHORT_SECONDS),
    partial(stay_down, seconds=LONG_SECONDS),
    kill_the_sender,
    partial(cut_off_from_telegram, seconds=LONG_SECONDS),
    crash_postgres,
    partial(refuse_deliveries, seconds=LONG_SECONDS),
)
OF_POLLING = (
    partial(poll_with_a_rival, seconds=SHORT_SECONDS),
    partial(stay_down, seconds=LONG_SECONDS, how=signal.SIGTERM),
    crash_postgres,
    partial(poll_with_a_rival, seconds=LONG_SECONDS),
)
"""None kills: a poller that dies after a commit never answers that tap, as the referee needs."""
