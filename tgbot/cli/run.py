"""`bluffburn run`."""

from typing import Annotated

import typer

from tgbot.cli.sandbox import sandbox


def run(
    take_over: Annotated[
        bool, typer.Option("--take-over", help="When polling, remove a registered webhook.")
    ] = False,
    or_sandbox: Annotated[
        bool, typer.Option("--or-sandbox", help="Without a BOT_TOKEN, run the sandbox.")
    ] = False,
) -> None:
    """Run the bot: by webhook if WEBHOOK_URL is set, or else by polling."""
    from tgbot.process import one_line_failures, run_until_stopped
    from tgbot.settings import given_settings, load_settings

    with one_line_failures():
        if or_sandbox and "bot_token" not in given_settings():
            typer.echo("No BOT_TOKEN in the environment or .env, so this is the sandbox.")
            sandbox()
            return
        settings = load_settings()

    import structlog

    from db.engines.postgres_url import looks_pooled
    from tgbot.app import running
    from tgbot.check import LOOKS_POOLED

    async def serve() -> None:
        async with running(settings, take_over=take_over) as bot:
            if looks_pooled(settings.database_url):
                structlog.get_logger(__name__).warning(LOOKS_POOLED)
            await bot.wait()

    run_until_stopped(settings, serve)
