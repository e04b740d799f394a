"""`bluffburn rebuild-stats`, run as an operator would."""

import asyncio
import os
import sys

from db.models import Career


async def test_the_command_makes_lost_statistics_again_beside_the_bot(evening, rigged, tmp_path):
    game = await evening.game("Ana", "Ben")
    ana, ben = game.people
    await game.call()
    await evening.say(ben, game.group, "/leave")
    (before,) = await evening.say(ana, game.group, "/top")
    await evening.query(lambda: Career.all().delete())
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tgbot", "rebuild-stats"),
        env={"PATH": os.defpath, "DATABASE_URL": evening.database_url},
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    assert (await process.communicate())[0].strip() == b"Games counted: 1."
    assert (await evening.say(ana, game.group, "/top"))[0].text == before.text
    assert "🌱 Ana" in before.text
