"""Naming a season's champion, at the group's first night or recap of the next."""

from db import labels
from db.outbox import Mark
from tgbot.chat.messages import Message, RenderContext
from tgbot.chat.records.stats_screens import names_by_person
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.outbox.screen import Screen
from tgbot.records.season import Season
from tgbot.tables import seasons
from tgbot.tables.table import Table

MAX_NAMED = 20


class Champion(Message, kind="season-champion", urgency=Urgency.STORY):
    season: Season

    async def render(self, ctx: RenderContext) -> Rendered:
        if not (champions := await seasons.champions(ctx.chat.id, self.season)):
            return None
        names = names_by_person(ctx.words, *await labels.read(ctx.chat.id, champions[:MAX_NAMED]))
        (points,) = (await seasons.best(ctx.chat.id, self.season, 1)).values()
        shown = ", ".join([*names.values(), *["…"] * (len(champions) > MAX_NAMED)])
        return Screen(ctx.words("season-champion", names=shown, points=points))


async def crown(table: Table, moment: float) -> list[Mark]:
    """Return the mark that names last season's champion at a group's table, if it is time."""
    season = await seasons.to_crown(table.row.chat, moment)
    return [Champion(season).reply(table.home)] if season else []
