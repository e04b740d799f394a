"""The pages of docs/operations, whose commands are run as they are written."""

import asyncio
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.postgres import find_programs

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PAGES = sorted((ROOT / "docs/operations").glob("*.md"))
MANUAL = "".join(page.read_text() for page in PAGES)


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(^#+ |\Z)", MANUAL, re.S | re.M)[1]


def need(program, package):
    if not shutil.which(program, path=_path()):
        pytest.skip(f"{program} is not installed: `apt install {package}`, or the same with brew")


def _path():
    folders = (Path(sys.executable).parent, find_programs(), os.environ["PATH"])
    return os.pathsep.join(str(folder) for folder in folders if folder)


async def follow(heading, folder, **variables):
    """Run the commands under a heading, and return their status and all that they said."""
    commands = re.search(r"```sh\n(.*?)```", section(heading), re.S)[1]
    process = await asyncio.create_subprocess_exec(
        *("sh", "-ec", commands),
        cwd=folder,
        env={"PATH": _path(), **variables},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()
