"""The `bluffburn` command, one file to a subcommand or a family of them.

Each imports what it needs only when it runs, so that --help is quick.
"""

from typing import Annotated

import typer

from tgbot.cli import (
    bans,
    check,
    copy_db,
    hand_over,
    people,
    rebuild_stats,
    run,
    sandbox,
    solve,
    tables,
    usage,
    verify,
)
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
        from tgbot.version import VERSION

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
app.command()(sandbox.sandbox)
app.command()(check.check)
app.command()(copy_db.copy_db)
app.command()(verify.verify)
app.command()(rebuild_stats.rebuild_stats)
app.command()(solve.solve)
app.command()(hand_over.hand_over)

_BESIDE = "Beside a running bot"
for command in usage.usage, usage.groups, tables.tables, tables.table, bans.bans:
    app.command(rich_help_panel=_BESIDE)(command)
for by_id in bans.ban, bans.unban, people.export, people.forget:
    app.command(rich_help_panel=_BESIDE, context_settings=TAKES_NEGATIVE_IDS)(by_id)


def main() -> None:
    app(prog_name="bluffburn")
