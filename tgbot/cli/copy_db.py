"""`bluffburn copy-db`."""

from typing import Annotated

import typer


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
