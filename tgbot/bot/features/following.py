"""Following a private table's round in one message, which is edited at each call.

Before a seat's first turn of the round that is a message of its own, and after it, the turn's.
"""

from db.outbox import Mark
from tgbot.bot.features.turn import TurnMessage, TurnState, round_so_far
from tgbot.bot.messages import Message, RenderContext
from tgbot.game.events import Called
from tgbot.outbox.policy import Rendered, Urgency
from tgbot.tables.changes import Change


class RoundSoFar(Message, kind="round", urgency=Urgency.STORY):
    """A round's calls. Marked again, it keeps its first event."""

    round: int
    first_event: int
    last_event: int

    @property
    def tag(self) -> int:
        return self.round

    async def render(self, ctx: RenderContext) -> Rendered:
        return await round_so_far(ctx)


def show_call(change: Change) -> list[Mark]:
    """Show a call to all but its two players, whose own turns' screens have it."""
    table = change.after
    if not (table.lobby.venue.private and change.has(Called)):
        return []
    turns = {table.person_at(called.seat): called.turn for called in table.game.calls}

    def message_of(person: int) -> Message:
        if person in turns:
            return TurnMessage(turns[person], *change.span, TurnState.FOLLOWING)
        return RoundSoFar(table.game.round, *change.span)

    return [
        message_of(place.chat_id).to(table, place)
        for place in table.audience
        if place.chat_id not in (change.before.mover, table.mover)
        if place.chat_id in table.people_in or not table.lobby.heat  # the others watch the group
    ]
