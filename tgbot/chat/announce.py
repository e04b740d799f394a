"""What the chats are told of a change, and in which order."""

from db import outbox
from db.outbox import Mark
from tgbot.chat import live_table
from tgbot.chat.lobby import handlers as lobby
from tgbot.chat.lobby import invitation, nextgame
from tgbot.chat.messages import KINDS
from tgbot.chat.night import messages as night
from tgbot.chat.records import recap as recaps
from tgbot.chat.records import season
from tgbot.chat.seats import leaving
from tgbot.chat.story import messages as story
from tgbot.chat.turn import clock, moves
from tgbot.game.events import Rolled
from tgbot.tables.changes import Change, Cleared, News, Scored
from tgbot.tables.config import Config


async def announce(config: Config, news: News) -> None:
    """Mark the messages that follow from a change, in its own transaction."""
    now = config.clock()
    match news:
        case Change():
            await _redraw_followers(news, now)
            marks = night.tell(news) if news.after.night else await _of_a_game(news, now)
            if news.after.night and news.began:
                marks = [*await season.crown(news.after, now), *marks]
            await outbox.mark(await live_table.hold(news, marks) if config.live else marks, now)
        case Scored():
            await outbox.mark(await recaps.tell(news, now), now)
        case Cleared():
            await outbox.drop_table(news.table_id)


async def _of_a_game(change: Change, now: float) -> list[Mark]:
    """Return a game's or a lobby's marks. A chat gets new messages of one urgency in this order."""
    return [
        *story.tell(change),
        *await night.follow_heat(change),
        *lobby.show(change),
        *await invitation.show_copies(change, now),
        *lobby.tell_latecomers(change),
        *moves.show(change),
        *clock.tell_pauses(change, now),
        *clock.tell_check_in(change),
        *moves.show_call(change),
        *await leaving.keep_questions_true(change),
        *story.tell_in_private(change),
        *await nextgame.tell_watchers(change),
    ]


async def _redraw_followers(change: Change, now: float) -> None:
    """Keep the messages that follow a table true. The public sees no roll, and no draft."""
    before, after = change.before, change.after
    secret = after.has_game and all(isinstance(event, Rolled) for event in change.events)
    same = (before.lobby, before.pauses, before.check_in) == (
        after.lobby,
        after.pauses,
        after.check_in,
    )
    if not (secret and same):
        kinds = [name for name, kind in KINDS.items() if kind.follows_table]
        await outbox.redraw(after.id, kinds, now)
