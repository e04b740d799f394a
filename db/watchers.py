"""Who has asked to hear of a group's next table."""

from db.models import Watcher


async def add(chat_id: int, person: int) -> None:
    await Watcher.bulk_create([Watcher(chat_id=chat_id, person_id=person)], ignore_conflicts=True)


async def remove(chat_id: int, person: int) -> None:
    await Watcher.filter(chat_id=chat_id, person_id=person).delete()


async def take(chat_id: int, but: int | None) -> list[int]:
    """Everyone who was waiting to hear, and now no longer is. The caller holds the chat's lock."""
    waiting = await Watcher.filter(chat_id=chat_id).values_list("person_id")
    if people := [person for (person,) in waiting if person != but]:
        await Watcher.filter(chat_id=chat_id, person_id__in=people).delete()
    return people
