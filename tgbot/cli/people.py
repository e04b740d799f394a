"""`bluffburn export` and `forget`."""

import typer

from tgbot.cli.options import AsJson, PersonId, Yes


def export(telegram_id: PersonId, as_json: AsJson = True) -> None:
    """Print all that is stored of a person, as /mydata sends it. It is always JSON."""
    from tgbot.admin.access import read
    from tgbot.admin.people import data_of

    typer.echo(read(lambda: data_of(telegram_id)), nl=False)


def forget(telegram_id: PersonId, yes: Yes = False) -> None:
    """Erase a person, as /forgetme does. A ban stays."""
    from tgbot.admin.access import change
    from tgbot.admin.people import erase

    if not yes:
        typer.confirm(f"Erase {telegram_id}'s name and records, for good?", abort=True)
    change(lambda config: erase(config, telegram_id))
    typer.echo(f"Forgot {telegram_id}.")
