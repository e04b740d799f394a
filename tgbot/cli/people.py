"""Bans, and a person's request to see or erase their data."""

import sys

import typer

from tgbot.cli.options import AsJson, ChatId, PersonId, Yes
from tgbot.cli.output import cell, print_rows


def ban(telegram_id: ChatId) -> None:
    """Ban a person, who leaves every table; or a group, which the bot leaves."""
    from tgbot.chat.account import bans
    from tgbot.cli.access import change

    chat = change(lambda config: bans.ban(config, telegram_id))
    who = f": {cell(chat.name)}" if chat else ", though nothing is stored of that id."
    typer.echo(f"Banned {telegram_id}{who}")


def unban(telegram_id: ChatId) -> None:
    """Lift a ban. A group must then add the bot again."""
    from tgbot.chat.account import bans
    from tgbot.cli.access import change

    if not change(lambda _: bans.unban(telegram_id)):
        sys.exit(f"{telegram_id} is not banned: `bluffburn bans` lists those who are.")
    typer.echo(f"Unbanned {telegram_id}.")


def bans(as_json: AsJson = False) -> None:
    """List the bans, oldest first."""
    from db.bans import everyone
    from tgbot.cli.access import read
    from tgbot.runtime.timing import iso_time

    rows = [
        {"id": ban.telegram_id, "since": iso_time(ban.at), "name": ban.name}
        for ban in read(everyone)
    ]
    print_rows(rows, as_json=as_json, if_none="Nobody is banned.")


def export(telegram_id: PersonId, as_json: AsJson = True) -> None:
    """Print all that is stored of a person, as /mydata sends it. It is always JSON."""
    from tgbot.cli.access import read
    from tgbot.tables.export import export

    if (content := read(lambda: export(telegram_id))) is None:
        sys.exit(f"Nothing is stored of {telegram_id}.")
    typer.echo(content, nl=False)


def forget(telegram_id: PersonId, yes: Yes = False) -> None:
    """Erase a person, as /forgetme does. A ban stays."""
    from db import chats
    from tgbot.chat.account.data import forget
    from tgbot.cli.access import Declined, change
    from tgbot.tables.config import Config

    async def erase(config: Config) -> None:
        if (person := await chats.find(telegram_id, lock=True)) is None:
            raise Declined(f"There is nothing to erase of {telegram_id}.")
        await forget(config, person.id)

    if not yes:
        typer.confirm(f"Erase {telegram_id}'s name and records, for good?", abort=True)
    change(erase)
    typer.echo(f"Forgot {telegram_id}.")
