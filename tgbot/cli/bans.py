"""`bluffburn ban`, `unban` and `bans`."""

import sys

import typer

from tgbot.cli.options import AsJson, ChatId


def ban(telegram_id: ChatId) -> None:
    """Ban a person, who leaves every table; or a group, which the bot leaves."""
    from tgbot.admin.access import change
    from tgbot.admin.output import cell
    from tgbot.bot.features import bans

    chat = change(lambda config: bans.ban(config, telegram_id))
    who = f": {cell(chat.name)}" if chat else ", though nothing is stored of that id."
    typer.echo(f"Banned {telegram_id}{who}")


def unban(telegram_id: ChatId) -> None:
    """Lift a ban. A group must then add the bot again."""
    from tgbot.admin.access import change
    from tgbot.bot.features import bans

    if not change(lambda _: bans.unban(telegram_id)):
        sys.exit(f"{telegram_id} is not banned: `bluffburn bans` lists those who are.")
    typer.echo(f"Unbanned {telegram_id}.")


def bans(as_json: AsJson = False) -> None:
    """List the bans, oldest first."""
    from db.bans import everyone
    from tgbot.admin.access import read
    from tgbot.admin.output import print_rows
    from tgbot.timing import iso_time

    rows = [
        {"id": ban.telegram_id, "since": iso_time(ban.at), "name": ban.name}
        for ban in read(everyone)
    ]
    print_rows(rows, as_json=as_json, if_none="Nobody is banned.")
