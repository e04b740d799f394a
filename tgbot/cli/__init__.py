"""The `bluffburn` command, one file a subcommand.

Each imports what it needs only when it runs, so that --help is quick.
"""

from typing import Annotated

import typer

from tgbot.cli import check, copy_db, rebuild_stats, run, sandbox, solve, verify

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


def main() -> None:
    app(prog_name="bluffburn")
