"""The buttons of a game in progress. Each names the turn, and perhaps the roll, that it is for."""

from random import Random

from db import tables
from tgbot.bot.context import Context
from tgbot.bot.features.lobby import stands_here
from tgbot.bot.response import Answer
from tgbot.computer.characters import choose
from tgbot.computer.odds import chance_to_beat
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.door import seat_view
from tgbot.game.hands import Rank
from tgbot.game.lobby import Character
from tgbot.game.moves import Browse, Call, Challenge, Keep, Move, Roll, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.screens import popups
from tgbot.screens.scene import box_link
from tgbot.screens.turn import TO_CALLS, TO_DICE, TO_RANK
from tgbot.tables import games
from tgbot.tables.stored import StoredTable

_BROWSES = {
    TO_DICE: Browse(calling=False),
    TO_CALLS: Browse(),
    **{TO_RANK + rank: Browse(rank=rank) for rank in Rank},
}


async def _seated(visit: Context, table_id: int) -> tuple[StoredTable, int]:
    row = await tables.get(table_id, lock=True)
    if row is None or not (visit.private or stands_here(visit, row)):
        raise Refused(Refusal.OUT_OF_DATE)
    if row.closed_at is not None:
        raise Refused(Refusal.GAME_OVER)
    sitting = StoredTable.of(row)
    return sitting, sitting.seat_of(visit.person_id)


async def _to_move(
    visit: Context, table_id: int, turn: int, rolls: int | None = None
) -> StoredTable:
    """The table, if it is the visitor's move at just the moment that the button was drawn for."""
    sitting, seat = await _seated(visit, table_id)
    table = sitting.game
    if table.seats[seat].out:
        raise Refused(Refusal.ALREADY_OUT)
    if turn != table.turn:
        raise Refused(Refusal.OUT_OF_DATE)
    if seat != table.mover:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    if rolls is not None and table.box and table.box.rolls != rolls:
        raise Refused(Refusal.OUT_OF_DATE)
    return sitting


async def _make(visit: Context, sitting: StoredTable, move: Move) -> None:
    tapped = visit.message_id if visit.private else None
    await games.move(visit.house, sitting, sitting.game.mover, move, tapped)


async def bluff(visit: Context, table_id: int, turn: int) -> Answer:
    await _make(visit, await _to_move(visit, table_id, turn), Challenge())
    return visit.toast("challenge-made")


async def take(visit: Context, table_id: int, turn: int) -> Answer:
    await _make(visit, await _to_move(visit, table_id, turn), Take())
    return visit.toast("taken") if visit.private else Answer(url=box_link(visit.bot, table_id))


async def keep(
    visit: Context, table_id: int, turn: int, rolls: int, slot: int, kept: int
) -> Answer:
    if slot >= DICE_IN_BOX:
        raise Refused(Refusal.OUT_OF_DATE)
    await _make(visit, await _to_move(visit, table_id, turn, rolls), Keep(slot, bool(kept)))
    return Answer()


async def roll(visit: Context, table_id: int, turn: int, rolls: int) -> Answer:
    await _make(visit, await _to_move(visit, table_id, turn, rolls), Roll())
    return Answer()


async def browse(visit: Context, table_id: int, turn: int, rolls: int, to: int) -> Answer:
    if to not in _BROWSES:
        raise Refused(Refusal.OUT_OF_DATE)
    await _make(visit, await _to_move(visit, table_id, turn, rolls), _BROWSES[to])
    return Answer()


async def call(visit: Context, table_id: int, turn: int, rolls: int, index: int) -> Answer:
    sitting = await _to_move(visit, table_id, turn, rolls)
    hands = sitting.lobby.rules.hands
    if index >= len(hands):
        raise Refused(Refusal.OUT_OF_DATE)
    await _make(visit, sitting, Call(hands[index]))
    return visit.toast("called")


async def my_dice(visit: Context, table_id: int) -> Answer:
    sitting, seat = await _seated(visit, table_id)
    text = popups.my_dice(visit.words, seat_view(sitting.game, seat))
    return Answer(text, popup=True, kept_as="")


async def hint(visit: Context, table_id: int, turn: int) -> Answer:
    sitting = await _to_move(visit, table_id, turn)
    if len(sitting.lobby.people) > 1:
        raise Refused(Refusal.NO_HINT)
    view = seat_view(sitting.game, sitting.game.mover)
    # Seeded from the moment, so that asking twice gives the same advice.
    chance = Random(f"{table_id}:{turn}:{view.box.rolls if view.box else ''}")
    advice = choose(Character.SOLVED, view, chance)
    text = popups.hint(visit.words, view, chance_to_beat(view), advice)
    return Answer(text, popup=True, kept_as="")
