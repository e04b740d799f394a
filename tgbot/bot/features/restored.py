"""After a restore from a backup, the chats show moves that the database never heard of."""

from telegram import CallbackQuery
from telegram import Message as TelegramMessage

from db import chats, shown, tables
from tgbot.bot.context import Context
from tgbot.bot.features.dice import show
from tgbot.bot.features.status import repost
from tgbot.bot.features.turn import Nudge
from tgbot.screens.story import CallBluff, TakeBox
from tgbot.screens.turn import BoxButton, KeepDie, MakeCall, RollDice, ShowPage
from tgbot.tables.table import Table, readable

_MOVES = (CallBluff, TakeBox, KeepDie, RollDice, ShowPage, MakeCall)


async def redraw_if_ahead(ctx: Context, tap: CallbackQuery) -> None:
    """Post a table again if one of its players tapped a button from its future.

    Call it for a refused tap, in the transaction that stores the refusal. Once the table has been
    posted again, the chat has a newer message than the one tapped, and further taps do nothing.
    """
    data = tap.data or ""
    button = next((kind.unpack(data) for kind in _MOVES if kind.pattern.match(data)), None)
    if button is None or ctx.person is None or not _on_its_message(tap):
        return
    row, chat = await tables.get(button.table, lock=True), await chats.find(ctx.chat.id)
    for table in readable([row] if row else []):
        if table.night or not (chat and table.live and ctx.person.id in table.people_in):
            return
        last = await shown.last_of_table(chat.id, table.id, but=Nudge.kind)
        if _is_ahead(button, table) and ctx.message_id >= last:
            await ctx.mark(*repost(table))
            if ctx.private and table.in_group and table.mover != ctx.person.id:
                await ctx.mark(show(table, ctx.person.id))


def _on_its_message(tap: CallbackQuery) -> bool:
    """An app can send any data with a tap, but the message and its keyboard come from Telegram."""
    markup = tap.message.reply_markup if isinstance(tap.message, TelegramMessage) else None
    rows = markup.inline_keyboard if markup else ()
    return any(key.callback_data == tap.data for row in rows for key in row)


def _is_ahead(button: CallBluff | TakeBox | BoxButton, table: Table) -> bool:
    if not table.begun:
        return True
    game = table.game
    rolls = button.rolls if isinstance(button, BoxButton) else -1
    return (button.turn, rolls) > (game.turn, game.box.rolls if game.box else -1)
