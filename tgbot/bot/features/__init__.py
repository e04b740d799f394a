"""One file for each feature, with its commands, buttons, kinds of message and listeners."""

from tgbot.bot.features import (
    announce,
    copies,
    dice,
    forget,
    help,
    hint,
    hosting,
    leaving,
    lobby,
    lobby_options,
    membership,
    nextgame,
    recap,
    rematch,
    review,
    settings,
    solo,
    stats,
    status,
    turn,
)
from tgbot.bot.router import Router

# New messages go out in this order: a table's story comes before the next player's screen.
ROUTER = Router(
    announce.router,
    lobby.router,
    lobby_options.router,
    rematch.router,
    turn.router,
    hint.router,
    dice.router,
    status.router,
    hosting.router,
    leaving.router,
    solo.router,
    recap.router,
    review.router,
    stats.router,
    nextgame.router,
    settings.router,
    help.router,
    forget.router,
    membership.router,
    copies.router,
)
