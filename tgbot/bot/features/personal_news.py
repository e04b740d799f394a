"""What a person is told in private when play goes on without them, or they become its host."""

from db.outbox import Mark
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.scenes import with_way_back
from tgbot.game.events import Ended, Ending, Exit, WentOut
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.screens import personal_news as screens
from tgbot.tables.changes import Change


class YouAreOut(Message, kind="you-are-out", urgency=Urgency.NOTICE):
    """With `last`, the game ended as they went out, and this also tells them how."""

    why: Exit
    last: bool = False

    async def render(self, ctx: RenderContext) -> Rendered:
        table, person = ctx.table, ctx.chat.id
        return screens.went_out(
            await with_way_back(ctx),
            WentOut(table.seat_of(person), self.why),
            table.game.ended if self.last else None,
        )


class Result(Message, kind="result", urgency=Urgency.NOTICE):
    """How a group's game ended, for someone who went out earlier."""

    async def render(self, ctx: RenderContext) -> Rendered:
        assert ctx.table.game.ended is not None
        return screens.result(await with_way_back(ctx), ctx.table.game.ended)


class YouHost(Message, kind="you-host", urgency=Urgency.NOTICE):
    async def render(self, ctx: RenderContext) -> Rendered:
        if not (ctx.table.live and ctx.table.host == ctx.chat.id):
            return None
        return screens.now_host(await with_way_back(ctx))


def tell(change: Change) -> list[Mark]:
    return [*_tell_who_is_out(change), *_tell_result(change), *_tell_new_host(change)]


def _tell_who_is_out(change: Change) -> list[Mark]:
    """Tell whoever goes out, unless the table's ending is about to ring in their private chat."""
    table, last = change.after, change.has(Ended)
    exits = {table.person_at(e.seat): e.why for e in change.events if isinstance(e, WentOut)}
    return [
        YouAreOut(why, last).to(table, person)
        for person, why in exits.items()
        if person
        and (table.in_group or not (last or table.lobby.heat))  # a heat's night tells them
    ]


def _tell_result(change: Change) -> list[Mark]:
    """Tell those who were already out. Outside a group, they get the ending itself."""
    table = change.after
    if not (table.in_group and change.has(Ended)) or change.closed_as is Ending.CUT_OFF:
        return []
    still_in = change.before.people_in
    return [Result().to(table, person) for person in table.lobby.people if person not in still_in]


def _tell_new_host(change: Change) -> list[Mark]:
    host = change.new_host if change.after.in_group else None  # elsewhere the lobby tells them
    return [YouHost().to(change.after, host, again=True)] if host else []
