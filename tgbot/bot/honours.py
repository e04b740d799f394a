"""Gathering a recap's honours, and the names that they need."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from db import labels
from tgbot.game.events import Event
from tgbot.records.reads import ReadingAchievement, ranking
from tgbot.screens.honours import Honours
from tgbot.screens.scene import Scene
from tgbot.tables import months, reads
from tgbot.tables.table import Table


async def honours_of(
    table: Table,
    log: Sequence[Event],
    earned: Mapping[ReadingAchievement, Sequence[int]],
    *,
    opens_month: bool,
) -> Honours:
    readers, fooled_most = await reads.judged(table, log)
    best = [standing for standing in ranking(readers) if standing.place == 1]
    month = months.month_before(table.row.closed_at or 0)
    champions = await months.champions(table.row.chat.id, month) if opens_month else []
    return Honours(champions, best, fooled_most, earned)


async def with_honoured(scene: Scene, table: Table, honours: Honours) -> Scene:
    people, numbers = await labels.read(table.row.chat.id, honours.named - scene.people.keys())
    return replace(scene, people={**scene.people, **people}, numbers={**scene.numbers, **numbers})
