"""The hint, for someone who plays alone against computers."""

from random import Random

from tgbot.bot.context import Context
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.coach.hint import hint
from tgbot.game.door import seat_view
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens import hint as screens
from tgbot.screens.turn import Hint
from tgbot.tables.games import Moment, require_move

router = Router()


@router.button(Hint)
async def give_hint(ctx: Context, button: Hint) -> Answer:
    table = await ctx.named_table(button.table, missing=Refusal.OUT_OF_DATE)
    view = seat_view(table.game, require_move(table, ctx.person_id, Moment(button.turn)))
    if len(table.lobby.people) > 1:
        raise Refused(Refusal.NO_HINT)
    # Seeded from the moment, so that asking twice gives the same advice.
    chance = Random(f"{table.id}:{button.turn}:{view.box.rolls if view.box else ''}")
    return Answer(screens.hint(ctx.words, view, hint(view, chance)), popup=True, kept_as="")
