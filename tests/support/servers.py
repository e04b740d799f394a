"""Real programs on loopback, and certificates from an authority made for one test."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest


def program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return path or pytest.skip(f"{name} is not installed: use apt or brew")


@asynccontextmanager
async def serving(port, name, *arguments):
    """Run the program, as `nobody` if we are root, and enter once its port is open."""
    process = await asyncio.to_thread(  # uvloop's own cannot change user
        subprocess.Popen,
        [program(name), *map(str, arguments)],
        user="nobody" if os.geteuid() == 0 else None,
    )
    try:
        while True:
            assert process.poll() is None, f"{name} did not start"
            with suppress(ConnectionError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                break
            await asyncio.sleep(0.01)
        yield process
    finally:
        process.kill()
        process.wait()


def certify(folder):
    """Write authority.crt, and server.crt and server.key for `localhost`."""

    def make(name, *options):
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        files = ["-keyout", f"{name}.key", "-out", f"{name}.crt", "-subj", f"/CN={name}"]
        command = [program("openssl"), "req", "-x509", *key, *files, *options]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    make("authority", "-addext", "keyUsage=keyCertSign")
    make(
        "server",
        *("-CA", "authority.crt", "-CAkey", "authority.key"),
        *("-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:FALSE"),
    )
