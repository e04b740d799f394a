"""A real Postgres in a temporary folder, which can be crashed, frozen and restarted."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

INSTALL = (
    "Postgres is not installed: `apt install postgresql` or `brew install postgresql@17`, "
    "or set TEST_POSTGRES_URL to a server on which tests may create databases"
)
_HOMES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find_programs():
    """The folder that holds initdb and pg_ctl, or None."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = [initdb.parent for home in _HOMES for initdb in Path("/").glob(f"{home}/initdb")]
    return max(found, default=None)


def free_port():
    """An unused port, below those that the system hands to connections, which could take it."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", 10_000 + secrets.randbelow(22_000)))
            return probe.getsockname()[1]


def with_database(url, name):
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}/{name}" + (f"?{parts.query}" if parts.query else "")


async def execute(url, sql):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(sql)
    finally:
        await connection.close()


@asynccontextmanager
async def locking(url, rows):
    """Hold these rows, such as `tables WHERE id = 1`, in another session's transaction."""
    connection = await asyncpg.connect(url)
    try:
        async with connection.transaction():
            await connection.execute(f"SELECT 1 FROM {rows} FOR UPDATE")
            yield
    finally:
        await connection.close()


class Postgres:
    """`with Postgres() as postgres` serves `postgres.url`. Its methods block.

    Without `fsync` it is quicker, and still loses no commit unless the machine itself crashes.
    """

    def __init__(self, *, fsync=False):
        self._programs = find_programs()
        if self._programs is None:
            raise RuntimeError(INSTALL)
        self._fsync = fsync
        self._user = "nobody" if os.geteuid() == 0 else None  # initdb refuses root
        self._server = None
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        # Not the test's own folder: `nobody` cannot enter it, and a socket's path must be short.
        self.folder = Path(tempfile.mkdtemp(prefix="bluffburn-pg-", dir="/tmp"))
        try:
            if self._user:
                shutil.chown(self.folder, self._user)
            options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale"]
            self._call("initdb", "--pgdata=data", "--no-sync", *options).check_returncode()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self._server:
            self.thaw()
            self._end(signal.SIGQUIT)
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        return self._server.pid

    def start(self):
        """Start, recovering from a crash if need be, and return once it takes connections."""
        options = ["-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", str(self.folder)]
        # A stop waits this long for a client that has connected and not spoken: ours is blocked.
        options += ["-c", "authentication_timeout=10"]
        if not self._fsync:
            options += ["-c", "fsync=off", "-c", "full_page_writes=off"]
        log = self.folder / "log"
        give_up = time.monotonic() + 60
        while time.monotonic() < give_up:
            # After a crash it will not start until the last old backend has gone.
            if self._server is None or self._server.poll() is not None:
                with log.open("ab") as output:
                    self._server = subprocess.Popen(
                        [self._programs / "postgres", *options],
                        cwd=self.folder,
                        user=self._user,
                        stdout=output,
                        stderr=output,
                    )
            time.sleep(0.02)
            address = ["-h", str(self.folder), "-p", str(self.port), "-U", "postgres"]
            if self._call("pg_isready", *address).returncode == 0:
                return
        raise RuntimeError(f"Postgres did not start:\n{log.read_text()[-2000:]}")

    def stop(self):
        """Shut down in good order, ending every session."""
        self._end(signal.SIGINT)

    def crash(self):
        """Quit with no checkpoint and no goodbye; the next start replays the log."""
        self._end(signal.SIGQUIT)

    def restart(self):
        self.stop()
        self.start()

    def freeze(self):
        """Keep every connection open and answer none, as a lost network does."""
        self._signal_all(signal.SIGSTOP)

    def thaw(self):
        self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        self._server.send_signal(number)
        family = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True)
        for pid, parent in map(str.split, family.stdout.splitlines()):
            if int(parent) == self.pid:
                with suppress(ProcessLookupError):
                    os.kill(int(pid), number)

    def _end(self, number):
        self._server.send_signal(number)
        self._server.wait(timeout=60)
        self._server = None

    def _call(self, program, *arguments):
        command = [self._programs / program, *arguments]
        return subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True)
