"""Each person's row in a group: the number among their namesakes, and whether /top lists them."""

from collections.abc import Collection

from tortoise.expressions import RawSQL, Subquery
from tortoise.queryset import MODEL, QuerySet

from db.models import Chat, Label, Read, Table
from db.sql import fetch, places

# By hand, since the ORM has no join on two columns.
_NAMED = """
    SELECT c.id, c.name, c.telegram_id, l.number FROM chats c
    LEFT JOIN labels l ON l.person_id = c.id AND l.chat_id = $1 WHERE c.id IN ({})
"""
_LISTED = """EXISTS (
    SELECT 1 FROM labels l WHERE l.chat_id = {0}.chat_id AND l.person_id = {0}.{1} AND l.listed
)"""


async def read(
    chat_id: int, ids: Collection[int]
) -> tuple[dict[int, tuple[str, int | None]], dict[int, int]]:
    """Return each person's name and Telegram id, and the numbers of those who have one here."""
    rows = await fetch(_NAMED.format(places(len(ids), 2)), chat_id, *ids) if ids else []
    people = {row["id"]: (row["name"], row["telegram_id"]) for row in rows}
    return people, {row["id"]: row["number"] for row in rows if row["number"]}


async def taken(chat_id: int, looks: Collection[str], but: int) -> set[str]:
    """Return those of these looks that anyone's label has in this group, `but` one person's."""
    others = Label.filter(chat_id=chat_id, look__in=list(looks)).exclude(person_id=but)
    return {look for (look,) in await others.values_list("look")}


async def store(chat_id: int, person: int, number: int, look: str) -> None:
    row = Label(chat_id=chat_id, person_id=person, number=number, look=look, listed=True)
    await Label.bulk_create(
        [row], on_conflict=("chat_id", "person_id"), update_fields=("number", "look")
    )


async def groups_of(person: int) -> list[int]:
    query = Label.filter(person_id=person).order_by("chat_id")
    return [chat_id for (chat_id,) in await query.values_list("chat_id")]


async def groups_read_in(person: int) -> list[int]:
    """Return the groups in which a person has read a call of a game that is yet to be scored."""
    theirs = Subquery(Read.filter(person_id=person).values("table_id"))
    unscored = Subquery(Table.filter(id__in=theirs, scored=False).values("chat_id"))
    return [chat_id for (chat_id,) in await Chat.filter(id__in=unscored).values_list("id")]


async def set_listed(chat_id: int, people: Collection[int], *, listed: bool) -> None:
    theirs = Label.filter(chat_id=chat_id, person_id__in=list(people), listed=not listed)
    await theirs.update(listed=listed)


def only_listed(query: QuerySet[MODEL], person: str = "person_id") -> QuerySet[MODEL]:
    """Keep the rows whose `person` is listed in the row's chat. The forgotten are not."""
    listed = RawSQL(_LISTED.format(query.model._meta.db_table, person))
    return query.annotate(listed=listed).filter(listed=True)
