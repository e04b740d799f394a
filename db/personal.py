"""Every row that is stored of one person, for an export."""

from collections import defaultdict
from typing import Any, NamedTuple

from tortoise.expressions import Q, Subquery
from tortoise.models import Model

from db.models import (
    Career,
    Chat,
    Event,
    Label,
    Message,
    Page,
    Read,
    Reader,
    Seat,
    Table,
    Tap,
    Watcher,
)

Row = dict[str, Any]


class Section(NamedTuple):
    """The rows of a model whose `column` is the person, and the fields of them to export."""

    model: type[Model]
    column: str
    fields: dict[str, str]
    """By their names in the export. A name that ends in `_at` is a time."""
    only: Q | None = None


_IN_CHAT = {"chat": "chat__telegram_id", "chat_name": "chat__name"}

SECTIONS = {
    "games": Section(
        Seat,
        "person_id",
        {
            "table": "table_id",
            "chat": "table__chat__telegram_id",
            "chat_name": "table__chat__name",
            "closed_at": "table__closed_at",
            "won_by_invitation": "won",
            "snapshot": "table__snapshot",
            "seed": "table__seed",
        },
        Q(table__is_night=False),
    ),
    "game_nights_won": Section(
        Seat,
        "person_id",
        {
            "chat": "table__chat__telegram_id",
            "chat_name": "table__chat__name",
            "closed_at": "table__closed_at",
        },
        Q(table__is_night=True, won=True),
    ),
    "statistics": Section(
        Career,
        "person_id",
        _IN_CHAT | {"period": "period", "with_computers": "computers", "career": "body"},
    ),
    "reads": Section(
        Read, "person_id", {"table": "table_id", "turn": "turn", "believes": "believes"}
    ),
    "reading": Section(Reader, "person_id", _IN_CHAT | {"record": "body"}),
    "numbers_among_namesakes": Section(
        Label,
        "person_id",
        _IN_CHAT | {"number": "number", "compared_as": "look", "listed_in_top": "listed"},
    ),
    "next_game_requests": Section(Watcher, "person_id", _IN_CHAT),
    "bot_messages": Section(
        Message,
        "chat_id",
        {"id": "telegram_id", "kind": "kind", "table": "table_id", "marked_at": "marked_at"},
    ),
    "live_tables": Section(Page, "person_id", {"table": "table_id", "lapses_at": "until"}),
    "last_taps": Section(Tap, "user_id", {"chat": "chat_id", "obeyed_at": "at"}),
}

NOT_EXPORTED = {
    (Table, "chat_id"): "Where it is played. A person's tables are found by their seats.",
    (Career, "chat_id"): "Where the games were played. The row is its person's.",
    (Reader, "chat_id"): "A group.",
    (Label, "chat_id"): "A group.",
    (Watcher, "chat_id"): "A group.",
    (Tap, "chat_id"): "Where they tapped.",
}
"""Every other reference to `chats`, and why. A test holds the two lists to the schema."""


async def rows_of(person: int) -> dict[str, list[Row]]:
    """Return each section's rows, oldest first. The games still hold their secrets."""
    user = (await Chat.get(id=person)).telegram_id
    return {
        name: await model.filter(only or Q(), **{column: user if model is Tap else person})
        .order_by("id")
        .values(**fields)
        for name, (model, column, fields, only) in SECTIONS.items()
    }


async def nights_near(person: int) -> list[Row]:
    """Return the game nights of the groups in which they ever signed up, or sat at a table."""
    labelled = Subquery(Label.filter(person_id=person).values("chat_id"))
    nights = Table.filter(chat_id__in=labelled, is_night=True).order_by("id")
    return await nights.values("closed_at", "snapshot", **_IN_CHAT)


async def logs_of(person: int, first_table: int) -> dict[int, list[tuple[float, str]]]:
    """Return the time and body of each event at their tables from this one on, in order."""
    theirs = Subquery(Seat.filter(person_id=person, table_id__gte=first_table).values("table_id"))
    events = Event.filter(table_id__in=theirs).order_by("table_id", "number")
    found = defaultdict(list)
    for table, at, body in await events.values_list("table_id", "at", "body"):
        found[table].append((at, body))
    return found
