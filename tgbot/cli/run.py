"""Running the bot, for Telegram or in the sandbox."""

from typing import Annotated

import typer


def run(
    take_over: Annotated[
        bool, typer.Option("--take-over", help="When polling, remove a registered webhook.")
    ] = False,
    or_sandbox: Annotated[
        bool, typer.Option("--or-sandbox", help="Without a BOT_TOKEN, run the sandbox.")
    ] = False,
) -> None:
    """Run the bot: by webhook if WEBHOOK_URL is set, or else by polling."""
    from tgbot.runtime.process import one_line_failures, run_until_stopped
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
    from tgbot.cli.check import LOOKS_POOLED

    async def serve() -> None:
        async with running(settings, take_over=take_over) as bot:
            if looks_pooled(settings.database_url):
                structlog.get_logger(__name__).warning(LOOKS_POOLED)
            await bot.wait()

    run_until_stopped(settings, serve)


def sandbox() -> None:
    """Play in your browser, against a stand-in for Telegram. Needs no token and no network."""
    from tgbot.runtime.process import one_line_failures, run_until_stopped
    from tgbot.sandbox.launch import run_sandbox
    from tgbot.settings import given_settings, load_settings

    of_the_real_bot = dict.fromkeys(
        ("database_url", "webhook_url", "webhook_secret", "telegram_api_url", "allowed_chats")
    )
    with one_line_failures():
        quiet = {} if "log_level" in given_settings() else {"log_level": "WARNING"}
        settings = load_settings(bot_token="123456:SANDBOX", **of_the_real_bot, **quiet)
    run_until_stopped(settings, lambda: run_sandbox(settings))
