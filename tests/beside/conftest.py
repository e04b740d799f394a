"""The last release and this tree, in real processes on one Postgres: `make beside`.

`beside` is an `Evening` on the real clock. To test a new feature, start it while the updates go
`only_to("new")`, hand the sending to either release with `send_by`, and play on. A test fails if
either release logs an error.
"""

import asyncpg
import pytest

from bench.bots import RELEASE, tree_of
from tests.beside.releases import Beside
from tgbot.sandbox.telegram import StandIn


@pytest.fixture(scope="session")
def last_release():
    with tree_of(RELEASE) as tree:
        yield tree.path


@pytest.fixture
async def beside(last_release, postgres_url, tmp_path):
    postgres = await asyncpg.connect(postgres_url)
    try:
        async with StandIn(backoff=0.02, patience=60) as tg:
            beside = Beside(tg, postgres_url, postgres, last_release, tmp_path)
            async with beside.fleet:
                yield beside
                assert beside.fleet.errors == []
    finally:
        await postgres.close()
