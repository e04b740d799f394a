"""Fresh databases on both engines, and the rule that CI skips nothing."""

import asyncio
import gc
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from hypothesis import settings
from tortoise.migrations.schema_generator.state_apps import StateApps

from db.database import open_database
from tests.support.postgres import INSTALL, Postgres, execute, find_programs, with_database
from tgbot.runtime.process import new_loop

settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers already fill the cores


def pytest_xdist_auto_num_workers():
    """Two for each core, since tests also wait for servers."""
    return 2 * psutil.cpu_count()


def pytest_asyncio_loop_factories():
    return {"the bot's own": new_loop}


def pytest_collection_finish():
    """Keep the collector from walking the imported modules over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def quicker_migrations():
    """Spare Tortoise two jobs that no migration needs. Real processes still do them.

    It would read its source for comments at each start, and prepare queries at each operation.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tortoise.models._get_comments", lambda _: {})
        patch.setattr(StateApps, "_build_initial_querysets", lambda _: None)
        yield


def _wait_for(coroutine):
    """Run it on a thread, so that the fixtures serve tests with any event loop or none."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


async def _migrate(url):
    async with open_database(url):
        pass


def _new_name():
    return f"bluffburn_test_{uuid.uuid4().hex}"


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a server that every test shares."""
    if url := os.environ.get("TEST_POSTGRES_URL"):
        yield url
    elif find_programs() is None:
        pytest.skip(INSTALL)
    else:
        with Postgres() as postgres:
            yield postgres.url


@pytest.fixture
def own_postgres():
    """A server with an empty database, for one test to crash."""
    if find_programs() is None:
        pytest.skip(INSTALL)
    with Postgres() as postgres:
        yield postgres


def _postgres_database(server, template):
    name = _new_name()
    _wait_for(execute(server, f"CREATE DATABASE {name} TEMPLATE {template}"))
    yield with_database(server, name)
    _wait_for(execute(server, f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    name = _new_name()
    _wait_for(execute(postgres_server, f"CREATE DATABASE {name}"))
    _wait_for(_migrate(with_database(postgres_server, name)))
    yield name
    _wait_for(execute(postgres_server, f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture
def postgres_url(postgres_server, postgres_template):
    yield from _postgres_database(postgres_server, postgres_template)


@pytest.fixture
def unmigrated_postgres_url(postgres_server):
    yield from _postgres_database(postgres_server, "template0")


@pytest.fixture
def limited_postgres_url(own_postgres):
    """A function that makes a database, whose owner may have so many connections."""

    async def make(connections):
        await execute(own_postgres.url, f"CREATE ROLE few LOGIN CONNECTION LIMIT {connections}")
        await execute(own_postgres.url, "CREATE DATABASE few OWNER few")
        return f"postgres://few@127.0.0.1:{own_postgres.port}/few"

    return make


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "bluffburn.sqlite3"
    _wait_for(_migrate(f"sqlite://{path}"))
    return path


@pytest.fixture
def new_sqlite_url(sqlite_template, tmp_path):
    """A function that makes another empty database each time."""
    return lambda: f"sqlite://{shutil.copy(sqlite_template, tmp_path / f'{_new_name()}.sqlite3')}"


@pytest.fixture
def sqlite_url(new_sqlite_url):
    return new_sqlite_url()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("unmigrated_postgres_url")
    (tmp_path / "empty").touch()
    return f"sqlite://{tmp_path}/empty"
