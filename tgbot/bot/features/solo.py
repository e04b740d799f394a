"""Games against computers, in a private chat."""

from db import tables
from tgbot.bot.context import Context
from tgbot.bot.messages import Kind
from tgbot.bot.response import Answer
from tgbot.game.lobby import Character
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables import lobbies


async def offer(visit: Context) -> Answer:
    """A newcomer's first game begins at once, against the gentlest; after that they choose."""
    if not visit.private:
        raise Refused(Refusal.PRIVATE_ONLY)
    if not read_preferences((await visit.me()).settings).taught:
        return await begin(visit, (Character.GENTLE,))
    await _require_no_game(visit)
    await visit.reply(Kind.OPPONENTS)
    return Answer()


async def choose(visit: Context, bits: int) -> Answer:
    if not (visit.private and 0 < bits < 1 << len(Character)):
        raise Refused(Refusal.OUT_OF_DATE)
    return await begin(visit, tuple(c for bit, c in enumerate(Character) if bits >> bit & 1))


async def begin(visit: Context, opponents: tuple[Character, ...]) -> Answer:
    await _require_no_game(visit)
    await lobbies.open_solo(visit.house, await visit.me(), opponents)
    return visit.toast("started")


async def _require_no_game(visit: Context) -> None:
    if await tables.live_at((await visit.me()).id, 0, lock=False):
        raise Refused(Refusal.SOLO_LIVE)
