"""Checking a game's record, and solving the game. Neither needs a setting."""

from pathlib import Path
from typing import Annotated

import typer


def verify(
    file: Annotated[Path, typer.Argument(help="A game's full record, as the bot sent it.")],
) -> None:
    """Check every die of a game's record. Exits with 0 if good, 1 if tampered, 2 if unreadable."""
    from tgbot.records.verify import report

    status, text = report(file)
    typer.echo(text, err=status == 2)
    raise typer.Exit(status)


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
