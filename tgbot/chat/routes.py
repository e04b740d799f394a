"""Every feature's commands, buttons and links, in one router."""

from tgbot.chat import live_table
from tgbot.chat.account import data, membership, powers, settings
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby import invitation, nextgame
from tgbot.chat.night import handlers as night
from tgbot.chat.records import coach, recap, stats
from tgbot.chat.router import Router
from tgbot.chat.seats import leaving, opening, showing
from tgbot.chat.story import reads
from tgbot.chat.turn import clock, moves

ROUTER = Router(
    reads.router,
    moves.router,
    clock.router,
    lobby.router,
    invitation.router,
    nextgame.router,
    night.router,
    showing.router,
    opening.router,
    leaving.router,
    live_table.router,
    recap.router,
    stats.router,
    coach.router,
    settings.router,
    powers.router,
    data.router,
    membership.router,
)
