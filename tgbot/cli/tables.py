"""`bluffburn tables` and `table`."""

from typing import Annotated

import typer

from tgbot.cli.options import MAX_ID, AsJson, Limit
from tgbot.cli.output import cell, columns, print_json, print_rows


def tables(limit: Limit = 100, as_json: AsJson = False) -> None:
    """List the live tables, oldest first."""
    from tgbot.cli.access import read
    from tgbot.cli.table_reports import live

    rows, count = read(lambda: live(limit))
    print_rows(rows, as_json=as_json, if_none="No table is live.")
    if count > limit:
        typer.echo(f"These are {limit:,} of {count:,}: --limit lists more.", err=True)


def table(
    table_id: Annotated[
        int, typer.Argument(metavar="ID", min=1, max=MAX_ID, help="From `tables`, or the log.")
    ],
    repost: Annotated[
        bool, typer.Option("--repost", help="First post it again, and its mover's screen.")
    ] = False,
    close: Annotated[bool, typer.Option("--close", help="First end it, with no champion.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show one table as the public sees it, with its deadline and its unsent messages."""
    if repost and close:
        raise typer.BadParameter("give --repost or --close, not both.")

    from tgbot.cli import table_reports as tables
    from tgbot.cli.access import change, read

    if repost or close:
        change(lambda config: (tables.close if close else tables.post_again)(config, table_id))
    found = read(lambda: tables.describe(table_id))
    if as_json:
        print_json(found)
        return
    for name, value in found.items():
        if isinstance(value, list) and value:
            typer.echo(f"\n{name.capitalize()}:\n{columns(value)}")
        elif isinstance(value, list):
            typer.echo(f"\n{name.capitalize()}: none")
        else:
            typer.echo(f"{name.capitalize() + ':':<10}{cell(value)}")
