"""`bluffburn verify`."""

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
