"""Who has asked to hear of a group's next table."""

from db.models import Watcher


async def add(chat_id: int, person: int, passed_table: int) -> None:
    """Note a request for news of any table after this one. Asking again changes nothing."""
    watcher = Watcher(chat_id=chat_id, person_id=person, passed_table=passed_table)
    await Watcher.bulk_create([watcher], ignore_conflicts=True)


async def remove(chat_id: int, person: int) -> None:
    await Watcher.filter(chat_id=chat_id, person_id=person).delete()


async def chats_of(person: int) -> list[int]:
    return [chat for (chat,) in await Watcher.filter(person_id=person).values_list("chat_id")]


async def claim(chat_id: int, table_id: int, person: int) -> bool:
    """Note that a watcher is being told of a table. False if it is no news to them."""
    untold = Watcher.filter(chat_id=chat_id, person_id=person, passed_table__lt=table_id)
    return bool(await untold.update(passed_table=table_id))


async def claim_next(chat_id: int, table_id: int, count: int) -> list[int]:
    """Claim up to `count` of the watchers whom the bot can reach, earliest first."""
    untold = Watcher.filter(chat_id=chat_id, passed_table__lt=table_id, person__reachable=True)
    claimed: list[int] = []
    while len(claimed) < count:
        found = await untold.order_by("id").limit(count - len(claimed)).values_list("person_id")
        if not found:
            break
        claimed += [person for (person,) in found if await claim(chat_id, table_id, person)]
    return claimed
