"""Checking an installation, and work on its whole database."""

from typing import Annotated

import typer

from tgbot.cli.options import Yes


def check() -> None:
    """Say whether the token, webhook and database are in order. Exits with 1 if any is not."""
    import asyncio

    from tgbot.cli.check import Grade, findings
    from tgbot.runtime.process import one_line_failures
    from tgbot.settings import load_settings

    with one_line_failures():
        found = asyncio.run(findings(load_settings()))
    typer.echo("\n".join(map(str, found)))
    raise typer.Exit(1 if any(finding.grade is Grade.FAIL for finding in found) else 0)


def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file, or its URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="An empty Postgres database's URL.")],
) -> None:
    """Copy everything from SQLite to Postgres, or nothing. Stop the bot first."""
    import asyncio

    from tgbot.cli.upkeep import copy_with_progress
    from tgbot.runtime.process import one_line_failures

    with one_line_failures():
        rows = asyncio.run(copy_with_progress(source, target))
    typer.echo(f"Copied {rows:,} rows. Point DATABASE_URL at Postgres, and start the bot.")


def rebuild_stats() -> None:
    """Make all statistics, ratings and achievements again from the stored games."""
    from tgbot.cli.upkeep import rebuild_stats
    from tgbot.runtime.process import one_line_failures, run_until_stopped
    from tgbot.settings import load_settings

    with one_line_failures():
        settings = load_settings(bot_token="0:unused", webhook_url=None)

    async def rebuild() -> None:
        counted, unreadable = await rebuild_stats(settings.database_url)
        for table_id in unreadable:
            typer.echo(f"Game {table_id} cannot be read, and was left out.", err=True)
        typer.echo(f"Games counted: {counted}.")

    run_until_stopped(settings, rebuild)


def hand_over(yes: Yes = False) -> None:
    """Give the database to BOT_TOKEN's bot, and end its live tables. Stop the old bot first."""
    import asyncio

    from tgbot.cli.access import change
    from tgbot.cli.handing_over import hand_over, identify
    from tgbot.runtime.process import one_line_failures
    from tgbot.settings import load_settings

    with one_line_failures():
        bot = asyncio.run(identify(load_settings()))
    if not yes:
        typer.confirm(
            f"End every live table, and give the database to @{bot.username}?", abort=True
        )
    ended = change(lambda config: hand_over(config, bot))
    typer.echo(f"The database is @{bot.username}'s. Tables ended: {ended}.")
