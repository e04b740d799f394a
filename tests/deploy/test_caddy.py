"""Our Caddyfile in a real Caddy, which is kept to loopback and a certificate of its own."""

import asyncio
import os
import re
import ssl
from urllib.parse import parse_qsl

import aiohttp
import pytest

from tests.deploy.manual import DEPLOY, need
from tests.support.postgres import free_port

LOCAL = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system storage
"""


@pytest.fixture
async def site(evening, tmp_path):
    """The public address of the bot, restarted behind Caddy."""
    need("caddy", "caddy")
    domain, port = f"127.0.0.1:{free_port()}", evening.app.port
    (tmp_path / "Caddyfile").write_text((DEPLOY / "Caddyfile").read_text().replace("{\n", LOCAL, 1))
    settings = {"DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{port}"}
    caddy = await asyncio.create_subprocess_exec(
        *("caddy", "run", "--config", "Caddyfile"),
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), **settings},
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(30):
            await caddy.stderr.readuntil(b"certificate obtained successfully")
        root = tmp_path / "storage/pki/authorities/local/root.crt"
        evening.tg.ssl = ssl.create_default_context(cafile=root)
        site = f"https://{domain}"
        await evening.start(port=port, webhook_url=f"{site}/telegram", app_url=f"{site}/table")
        yield site
    finally:
        if caddy.returncode is None:
            caddy.kill()
        await caddy.communicate()


async def test_a_game_is_played_through_caddy_and_a_restart(evening, site):
    game = await evening.game("Ana", "Ben")
    await evening.stop()
    tap = asyncio.create_task(game.mover.tap(game.screen, "Make a call"))
    await evening.tg.until(lambda: "502" in str(evening.tg.webhook.last_error))
    await evening.start()
    await tap
    await evening.settled()
    assert game.screen.labels[0].startswith("📣")
    await game.play_out()
    assert "is the Bluff & Burn Champion" in game.text
    assert evening.tg.webhook.url == f"{site}/telegram"


async def test_the_live_table_loads_and_follows_a_lobby_through_caddy(evening, site):
    group, ana, ben = await evening.group("Ana", "Ben")
    evening.tg.bot.main_app = f"{site}/table"
    await evening.start()
    lobby = await evening.lobby(group, ana)
    launch = ana.open_app(lobby, "🎲 Live table")
    connector = aiohttp.TCPConnector(ssl=evening.tg.ssl)
    async with aiohttp.ClientSession(site, connector=connector, raise_for_status=True) as http:

        async def poll(seen):
            table = dict(parse_qsl(launch.data))["start_param"]
            body = {"table": table, "page": "one", "seen": seen}
            signed = {"Authorization": f"tma {launch.data}"}
            return await (await http.post("/table/api/poll", json=body, headers=signed)).json()

        page = await (await http.get(launch.url)).text()
        script = await http.get(re.search(r'src="([^"]+\.js)"', page)[1])
        assert "import" in await script.text()
        news = asyncio.create_task(poll((await poll(None))["version"]))
        await evening.tap(ben, lobby, "Join")
        assert [seat["name"] for seat in (await news)["seats"]] == ["Ana", "Ben"]


async def test_only_the_webhook_and_the_live_table_are_public(evening, site):
    await evening.person("Ana")  # Caddy is serving
    async with aiohttp.ClientSession() as http:
        for method, path, status in [
            ("POST", "/telegram", 403),
            ("POST", "/table/api/poll", 401),
            ("GET", "/healthz", 404),
            ("GET", "/readyz", 404),
        ]:
            async with http.request(method, site + path, ssl=evening.tg.ssl) as response:
                assert response.status == status
