"""The `bluffburn` command, with a file for each subject.

Each subcommand imports what it needs only when it runs, so that --help is quick.
"""

from typing import Annotated

import typer

from tgbot import VERSION
from tgbot.cli import database, games, people, run, tables, usage
from tgbot.cli.options import TAKES_NEGATIVE_IDS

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
        typer.echo(f"bluffburn {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


app.command()(run.run)
app.command()(run.sandbox)
app.command()(database.check)
app.command()(database.copy_db)
app.command()(games.verify)
app.command()(database.rebuild_stats)
app.command()(games.solve)
app.command()(database.hand_over)

_BESIDE = "Beside a running bot"
for command in usage.usage, usage.groups, tables.tables, tables.table, people.bans:
    app.command(rich_help_panel=_BESIDE)(command)
for by_id in people.ban, people.unban, people.export, people.forget:
    app.command(rich_help_panel=_BESIDE, context_settings=TAKES_NEGATIVE_IDS)(by_id)


def main() -> None:
    app(prog_name="bluffburn")
