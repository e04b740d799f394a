import asyncio
from contextlib import asynccontextmanager

import pytest

from db.database import open_database
from db.engines import postgres_lead
from db.errors import Unavailable
from db.signals import wake
from db.sql import fetch

HOLDER = """
    SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Bidder:
    def __init__(self, database):
        self.leads = asyncio.Event()
        self.signals = asyncio.Queue()
        self.task = asyncio.create_task(database.lead(self._work, self.signals.put_nowait))

    async def _work(self):
        self.leads.set()
        try:
            await asyncio.Event().wait()
        finally:
            self.leads.clear()


@asynccontextmanager
async def bidding(database):
    bidder = Bidder(database)
    try:
        async with asyncio.timeout(30):
            yield bidder
    finally:
        bidder.task.cancel()
        await asyncio.gather(bidder.task, return_exceptions=True)


@pytest.fixture(autouse=True)
def quick_bids(monkeypatch):
    monkeypatch.setattr(postgres_lead, "BID_SECONDS", 0.01)


def waking(*signals, fail=False):
    async def fn():
        wake(*signals)
        if fail:
            raise KeyError

    return fn


async def test_the_lead_ends_with_its_work_and_can_be_taken_again(database_url):
    async with open_database(database_url) as database:
        for answer in range(2):
            assert await database.lead(lambda a=answer: asyncio.sleep(0, a), print) == answer


async def test_only_a_commit_wakes_the_leader(database_url):
    async def wake_and_look():
        wake(2)
        await fetch("SELECT 1")
        return leader.signals.qsize()

    async with open_database(database_url) as database, bidding(database) as leader:
        await leader.leads.wait()
        with pytest.raises(KeyError):
            await database.transact(waking(1, fail=True))
        assert await database.transact(wake_and_look) == 0
        assert leader.signals.get_nowait() == 2


async def test_another_replicas_signals_reach_the_leader_however_many(postgres_url):
    many = {-(2**62) - n for n in range(1000)}
    async with (
        open_database(postgres_url) as one,
        open_database(postgres_url) as other,
        bidding(one) as leader,
    ):
        await leader.leads.wait()
        with pytest.raises(KeyError):
            await other.transact(waking(1, fail=True))
        await other.transact(waking(*many))
        assert {await leader.signals.get() for _ in many} == many


async def test_one_leads_until_its_connection_drops_and_then_the_other(postgres_url, monkeypatch):
    ask, outbid = postgres_lead._ask, asyncio.Event()

    async def overhear(connection, sql):
        if (answer := await ask(connection, sql)) is False:
            outbid.set()
        return answer

    monkeypatch.setattr(postgres_lead, "_ask", overhear)
    async with (
        open_database(postgres_url) as one,
        open_database(postgres_url) as other,
        bidding(one) as first,
    ):
        await first.leads.wait()
        async with bidding(other) as second:
            await outbid.wait()
            assert not second.leads.is_set()
            await other.run(lambda: fetch(HOLDER))
            with pytest.raises(Unavailable):
                await first.task
            assert not first.leads.is_set()
            await second.leads.wait()


@asynccontextmanager
async def cable_to(port):
    """A relay that, once cut, swallows everything and closes nothing."""
    cut, ends = asyncio.Event(), []

    async def carry(reader, writer):
        ends.append(writer)
        while data := await reader.read(65536):
            if not (cut.is_set() or writer.is_closing()):
                writer.write(data)

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(
            carry(reader, far_writer), carry(far_reader, writer), return_exceptions=True
        )

    async with await asyncio.start_server(join, "127.0.0.1", 0) as server:
        try:
            yield server.sockets[0].getsockname()[1], cut
        finally:
            for end in ends:
                end.close()


async def test_a_leader_cut_off_in_silence_stands_down_before_another_leads(
    own_postgres, monkeypatch
):
    monkeypatch.setattr(postgres_lead, "PING_SECONDS", 0.05)
    monkeypatch.setattr(postgres_lead, "ANSWER_SECONDS", 0.7)
    monkeypatch.setattr(postgres_lead, "SILENCE_SECONDS", 1.5)
    async with (
        cable_to(own_postgres.port) as (port, cut),
        open_database(f"postgres://postgres@127.0.0.1:{port}/postgres") as far,
        open_database(own_postgres.url) as near,
        bidding(far) as first,
    ):
        await first.leads.wait()
        cut.set()
        async with bidding(near) as second:
            await second.leads.wait()
            assert isinstance(first.task.exception(), Unavailable)
