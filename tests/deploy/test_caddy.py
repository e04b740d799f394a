"""Our Caddyfile in a real Caddy, which is kept to loopback and a certificate of its own."""

import asyncio
import os
import ssl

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
        await evening.start(port=port, webhook_url=f"https://{domain}/telegram")
        yield f"https://{domain}"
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


async def test_only_the_webhook_is_public_and_it_needs_its_secret(evening, site):
    await evening.person("Ana")  # Caddy is serving
    async with aiohttp.ClientSession() as http:
        for method, path, status in [
            ("POST", "/telegram", 403),
            ("GET", "/healthz", 404),
            ("GET", "/readyz", 404),
        ]:
            async with http.request(method, site + path, ssl=evening.tg.ssl) as response:
                assert response.status == status
