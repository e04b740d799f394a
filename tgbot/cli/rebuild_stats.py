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
        typer.echo(f"Games counted: {await rebuild_stats(settings.database_url)}.")

    run_until_stopped(settings, rebuild)
