"""`bluffburn rebuild-stats`."""

import typer


def rebuild_stats() -> None:
    """Make all statistics, ratings and achievements again from the stored games."""
    from tgbot.process import one_line_failures, run_until_stopped
    from tgbot.rebuild import rebuild_stats
    from tgbot.settings import load_settings

    with one_line_failures():
        settings = load_settings(bot_token="0:unused", webhook_url=None)

    async def rebuild() -> None:
        counted, unreadable = await rebuild_stats(settings.database_url)
        for table_id in unreadable:
            typer.echo(f"Game {table_id} cannot be read, and was left out.", err=True)
        typer.echo(f"Games counted: {counted}.")

    run_until_stopped(settings, rebuild)
