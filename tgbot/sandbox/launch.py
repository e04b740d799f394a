"""`bluffburn sandbox`: the real bot, its real webhook, and a page in place of Telegram."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tgbot.app import App, running
from tgbot.sandbox.page.server import APP_PATH, Page
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import BadSetting, Settings

# One person plays every seat: no clock should hurry them, and no budget hold them up.
UNHURRIED: dict[str, Any] = {
    "turn_seconds": 3600,
    "computer_pause_seconds": 1.5,
    "sends_per_second": 0,
    "group_sends_per_minute": 0,
    "private_sends_per_minute": 0,
    "updates_per_user_per_minute": 0,
}
_TAPS_A_PAUSE = 2
"""People who play by themselves tap this often in a computer's pause."""


async def run_sandbox(settings: Settings) -> None:
    """Serve the sandbox until cancelled."""
    async with open_sandbox(settings) as (page, app):
        print(f"The sandbox is open at {page.url} (Ctrl-C closes it)", flush=True)
        await app.wait()


@asynccontextmanager
async def open_sandbox(settings: Settings) -> AsyncIterator[tuple[Page, App]]:
    """Friday Club, with three friends and the bot just added. Nothing outlives it."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="bluffburn-sandbox-")))
        tg = await stack.enter_async_context(StandIn(record=False))
        ana, ben, cy = map(tg.person, ("Ana", "Ben", "Cy"))
        club = tg.group("Friday Club", ana, ben, cy, supergroup=True)
        own = bot_settings(settings, tg, folder)
        page = Page(tg, settings.host, settings.port, own.computer_pause_seconds / _TAPS_A_PAUSE)
        try:
            await stack.enter_async_context(page)
        except (OSError, UnicodeError):
            raise BadSetting(
                f"Cannot serve the sandbox on {settings.host}:{settings.port}: "
                "set PORT to a free port, and HOST to an address of this machine."
            ) from None
        tg.bot.main_app = page.url.rstrip("/") + APP_PATH
        app = await stack.enter_async_context(running(own))
        page.bot_port = app.port
        stack.push_async_callback(page.autoplay.close)  # before the bot stops
        await ana.add_bot(club)
        yield page, app


def bot_settings(given: Settings, tg: StandIn, folder: Path) -> Settings:
    """The operator's choice of pace, but never their token, database, webhook or chats."""
    chosen = given.model_dump(include={*UNHURRIED, "double_tap_ms"}, exclude_unset=True)
    own: dict[str, Any] = {
        "bot_token": tg.token,
        "telegram_api_url": tg.url,
        "database_url": f"sqlite://{(folder / 'sandbox.sqlite3').as_posix()}",
        "webhook_url": "http://127.0.0.1:0/telegram",
        "app_url": f"http://127.0.0.1:0{APP_PATH}",
        "port": 0,
    }
    return Settings(**(UNHURRIED | chosen | own))
