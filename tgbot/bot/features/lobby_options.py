"""What a host or an admin may change in a lobby: its rules, and its computers."""

from tgbot.bot.context import Context
from tgbot.bot.features.hosting import require_charge
from tgbot.bot.response import Answer
from tgbot.bot.router import Router
from tgbot.game.lobby import Character, Lobby
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import STRIKE_CHOICES
from tgbot.screens.lobby import AddComputer, RemoveComputer, SetRising, SetStrikes
from tgbot.tables import lobbies
from tgbot.tables.stored import StoredTable

router = Router()


@router.button(SetRising)
async def set_rising(ctx: Context, button: SetRising) -> Answer:
    table = await _hosted(ctx, button.table)
    return await _change(ctx, table, table.lobby.with_rules(rising=button.rising))


@router.button(SetStrikes)
async def set_strikes(ctx: Context, button: SetStrikes) -> Answer:
    table = await _hosted(ctx, button.table)
    if button.strikes not in STRIKE_CHOICES:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(ctx, table, table.lobby.with_rules(strikes=button.strikes))


@router.button(AddComputer)
async def add_computer(ctx: Context, button: AddComputer) -> Answer:
    table = await _hosted(ctx, button.table)
    if not table.preferences.computers:
        raise Refused(Refusal.NO_COMPUTERS)
    if len(table.lobby.computers) != button.seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(ctx, table, table.lobby.with_computer())


@router.button(RemoveComputer)
async def remove_computer(ctx: Context, button: RemoveComputer) -> Answer:
    table = await _hosted(ctx, button.table)
    character = dict(enumerate(Character)).get(button.character)
    if character is None or table.lobby.computers.count(character) != button.seated:
        raise Refused(Refusal.OUT_OF_DATE)
    return await _change(ctx, table, table.lobby.without_computer(character))


async def _hosted(ctx: Context, table_id: int) -> StoredTable:
    """Return the open lobby that a button names, if the user is in charge of it."""
    table = await ctx.named_table(table_id)
    table.open_lobby()
    require_charge(ctx, table)
    return table


async def _change(ctx: Context, table: StoredTable, lobby: Lobby) -> Answer:
    await lobbies.change(ctx.config, table, lobby)
    return ctx.toast("done")
