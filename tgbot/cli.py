"""The `bluffburn` command. Each command imports what it needs, so that --help is quick."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="Bluff & Burn: poker-dice bluffing for Telegram groups.\n\n"
    "Settings come from the environment or a .env file in this folder.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they would show locals: the token, the dice
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"bluffburn {version('bluffburn')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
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

    from tgbot.app import running

    async def serve() -> None:
        async with running(settings, take_over=take_over) as bot:
            await bot.wait()

    run_until_stopped(settings, serve)


@app.command()
def sandbox() -> None:
    """Play in your browser, against a stand-in for Telegram. Needs no token and no network."""
    from tgbot.process import one_line_failures, run_until_stopped
    from tgbot.sandbox.launch import run_sandbox
    from tgbot.settings import given_settings, load_settings

    of_the_real_bot = dict.fromkeys(
        ("database_url", "webhook_url", "webhook_secret", "telegram_api_url", "allowed_chats")
    )
    with one_line_failures():
        quiet = {} if "log_level" in given_settings() else {"log_level": "WARNING"}
        settings = load_settings(bot_token="123456:SANDBOX", **of_the_real_bot, **quiet)
    run_until_stopped(settings, lambda: run_sandbox(settings))


@app.command()
def check() -> None:
    """Say whether the token, webhook and database are in order. Exits with 1 if any is not."""
    import asyncio

    from tgbot.check import Grade, findings
    from tgbot.process import one_line_failures
    from tgbot.settings import load_settings

    with one_line_failures():
        found = asyncio.run(findings(load_settings()))
    typer.echo("\n".join(map(str, found)))
    raise typer.Exit(1 if any(finding.grade is Grade.FAIL for finding in found) else 0)


@app.command()
def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file, or its URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="An empty Postgres database's URL.")],
) -> None:
    """Copy everything from SQLite to Postgres, or nothing. Stop the bot first."""
    import asyncio

    from tgbot.copy_db import copy_with_progress
    from tgbot.process import one_line_failures

    with one_line_failures():
        rows = asyncio.run(copy_with_progress(source, target))
    typer.echo(f"Copied {rows:,} rows. Point DATABASE_URL at Postgres, and start the bot.")


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A game's full record, as the bot sent it.")],
) -> None:
    """Check every die of a game's record. Exits with 0 if good, 1 if tampered, 2 if unreadable."""
    from tgbot.records.report import report

    status, text = report(file)
    typer.echo(text, err=status == 2)
    raise typer.Exit(status)


@app.command()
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


@app.command()
def solve(
    folder: Annotated[
        Path, typer.Argument(help="Where to write the books.", file_okay=False)
    ] = Path("books"),
    ranks_only: Annotated[
        bool, typer.Option("--ranks-only", help="Leave out the slow books for the faces rule.")
    ] = False,
) -> None:
    """Solve the two-player game, and train the strongest computer for larger tables."""
    from importlib.util import find_spec

    if find_spec("numpy") is None:
        typer.echo("The solver needs NumPy, its `solver` extra: pip install '.[solver]'", err=True)
        raise typer.Exit(1)

    from tgbot.computer.solver.shelf import fill_shelf

    try:
        fill_shelf(folder, ranks_only=ranks_only)
    except OSError as error:
        typer.echo(f"Cannot write books in {folder}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None


def main() -> None:
    app(prog_name="bluffburn")
