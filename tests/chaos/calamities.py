"""What befalls the servers. Each returns a count of the harm done; the run replaces the dead."""

import asyncio

from tests.support.replicas import eventually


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


CALAMITIES = (kill_the_sender, crash_postgres, kill_the_other, cut_the_power, kill_both)
