"""`bluffburn hand-over`."""

import typer

from tgbot.cli.options import Yes


def hand_over(yes: Yes = False) -> None:
    """Give the database to BOT_TOKEN's bot, and end its live tables. Stop the old bot first."""
    import asyncio

    from tgbot.admin.access import change
    from tgbot.admin.hand_over import hand_over, identify
    from tgbot.process import one_line_failures
    from tgbot.settings import load_settings

    with one_line_failures():
        bot = asyncio.run(identify(load_settings()))
    if not yes:
        typer.confirm(
            f"End every live table, and give the database to @{bot.username}?", abort=True
        )
    ended = change(lambda config: hand_over(config, bot))
    typer.echo(f"The database is @{bot.username}'s. Tables ended: {ended}.")
