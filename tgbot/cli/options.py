"""The arguments and options that several commands share."""

from typing import Annotated

import typer

MAX_ID = 2**63 - 1
MAX_DAYS = 3660
MAX_ROWS = 100_000

TAKES_NEGATIVE_IDS = {"ignore_unknown_options": True}
"""A group's id begins with a minus, which would otherwise be read as an option."""


def _telegram_id(text: str) -> int:
    if not (text.removeprefix("-").isdecimal() and len(text) < 19 and int(text)):
        raise typer.BadParameter("give Telegram's number, such as 123456789. A name will not do.")
    return int(text)


def _person_id(text: str) -> int:
    if (number := _telegram_id(text)) < 0:
        raise typer.BadParameter("that is a group's id, and this command is for a person.")
    return number


ChatId = Annotated[
    int,
    typer.Argument(metavar="ID", parser=_telegram_id, help="Telegram's id. A group's is negative."),
]
PersonId = Annotated[int, typer.Argument(metavar="ID", parser=_person_id, help="Telegram's id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Days = Annotated[int, typer.Option(min=1, max=MAX_DAYS, help="How far to look back, with today.")]
Limit = Annotated[int, typer.Option(min=1, max=MAX_ROWS, help="The most to list.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
