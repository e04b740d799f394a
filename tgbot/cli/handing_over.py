"""Giving a database to another bot, which keeps its records, settings and bans."""

from db import deadlines, owner, reports, tables
from db.owner import Identity
from tgbot.botapi.transport import make_bot
from tgbot.cli.access import Declined
from tgbot.game.events import Ending
from tgbot.server.registration import identity, sign_in
from tgbot.settings import Settings
from tgbot.tables import exits
from tgbot.tables.clocks import GAP_SECONDS
from tgbot.tables.config import Config


async def identify(settings: Settings) -> Identity:
    """Ask Telegram whose BOT_TOKEN is, or raise CannotStart."""
    bot = make_bot(settings)
    try:
        await sign_in(bot)
        return identity(bot)
    finally:
        await bot.shutdown()


async def hand_over(config: Config, bot: Identity) -> int:
    """End all that is live, since the new bot cannot edit its messages. Return how many tables."""
    last, beat = await owner.claim(bot), await deadlines.lock_beat()
    if last.telegram_id == bot.telegram_id:
        raise Declined(f"The database needs no handing over: @{bot.username} can run on it.")
    if beat and config.clock() - beat.at < GAP_SECONDS:
        raise Declined(
            f"@{last.username} is running: stop it, wait {GAP_SECONDS} s, and try again."
        )
    count = await tables.count_live()
    for nights in True, False:  # a night ends its own games
        for row in await reports.live_tables(nights=nights):
            await exits.close(config, row, Ending.CUT_OFF)
    await owner.change(bot)
    return count
