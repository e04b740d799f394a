"""Drawing a table's messages as they should be now. Tables and events pass the door here."""

from collections.abc import Awaitable, Callable
from itertools import takewhile

from db import events, outbox
from tgbot.bot.features.announce import MOST_CALLS_TIDIED
from tgbot.bot.messages import Kind
from tgbot.game.door import events_seen, public_view, seat_view
from tgbot.game.events import Called, Challenged, Diced, Ended, Ending, Event, Opened, Voided
from tgbot.game.formats import read_event
from tgbot.outbox.drawn import RenderContext, Rendered
from tgbot.outbox.record_drawing import draw_recap, draw_record
from tgbot.screens import lobby, pickers, story, turn
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen
from tgbot.screens.words import escape
from tgbot.tables.clock import Alarm, seconds_until
from tgbot.tables.stored import StoredTable

_EVENTS_BEHIND_TIDIED_CALLS = 100
_DELETABLE_SECONDS = 47 * 3600
"""Telegram refuses a whole deletion if one of its messages is 48 hours old."""


async def _events(
    sitting: StoredTable, first: int, last: int, seat: int | None = None
) -> list[Event]:
    bodies = await events.between(sitting.row.id, first, last)
    return list(events_seen(map(read_event, bodies), seat))


async def _told(brief: RenderContext, sitting: StoredTable) -> list[Event]:
    return await _events(sitting, brief.row.first_event, brief.row.last_event)


async def _lobby(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    if sitting.live and sitting.table is None:
        preferences = sitting.preferences
        return Rendered(
            lobby.open_lobby(
                scene, computers=preferences.computers, usual_strikes=preferences.strikes
            )
        )
    if brief.row.telegram_id is None:
        return Rendered()
    if sitting.table:
        return Rendered(lobby.started_lobby(scene), worth_reposting=False)
    return Rendered(lobby.closed_lobby(scene, idle=brief.row.about == Ending.IDLE), False)


async def _call(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    screen = story.call(scene, public_view(sitting.game), await _told(brief, sitting))
    return Rendered(screen, worth_reposting=bool(screen.keys))


async def _news(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    told, row = await _told(brief, sitting), brief.row
    if isinstance(told[0], Diced):
        return Rendered(story.first_message(scene, told, sitting.seed.fingerprint))
    if row.about:  # Tidy will delete the round's calls, so the reveal lists them
        since = row.first_event - _EVENTS_BEHIND_TIDIED_CALLS
        earlier = reversed(await _events(sitting, since, row.first_event - 1))
        this_round = [*takewhile(lambda event: not isinstance(event, Opened), earlier)][::-1]
        calls = [event for event in this_round + told if isinstance(event, Called)]
        told = [*calls[-MOST_CALLS_TIDIED:], *(e for e in told if not isinstance(e, Called))]
    return Rendered(story.news(scene, told, picture=sitting.preferences.pictures))


async def _tidy(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    first_turn, last_turn = int(brief.row.about), brief.row.turn
    too_old = await events.count_before(sitting.row.id, brief.house.clock() - _DELETABLE_SECONDS)
    calls = await outbox.sent_between(sitting.row.id, Kind.CALL, first_turn, last_turn, too_old)
    return Rendered(deletions=tuple(calls))


async def _turn(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Rendered:
    seat = sitting.seat_of(brief.chat.id)
    if sitting.mover == brief.chat.id and sitting.game.turn == brief.row.turn:
        unwound = sitting.row.alarm is None
        screen = turn.live(scene, seat_view(sitting.game, seat))
        return Rendered(screen, starts_clock=sitting if unwound else None)
    # One event earlier, for the call that the turn answered or the roll that opened it.
    told = await _events(sitting, brief.row.first_event - 1, brief.row.last_event, seat)
    if not any(isinstance(event, Called | Challenged | Voided | Ended) for event in told[1:]):
        return Rendered()  # the turn ended after this row was read, and marked it again
    return Rendered(turn.finished(scene, seat, told), worth_reposting=False)


def _nudge(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Screen | None:
    if sitting.mover != brief.chat.id or sitting.game.turn != brief.row.turn:
        return None
    seconds = seconds_until(Alarm.MISS, sitting.lobby.rules)
    return turn.nudge(scene, public_view(sitting.game), max(1, round(seconds)))


def _glance(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Screen | None:
    if not sitting.live or brief.chat.id not in sitting.people_in:
        return None
    if sitting.table is None:
        return turn.aside(scene, scene.words("seated"))
    return turn.glance(scene, seat_view(sitting.table, sitting.seat_of(brief.chat.id)))


def _ending(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Screen | None:
    assert sitting.game.ended is not None
    return story.ending(scene, sitting.game.ended)


def _status(brief: RenderContext, sitting: StoredTable, scene: Scene) -> Screen | None:
    return story.status(scene, public_view(sitting.game)) if sitting.live else None


def _still_waiting(sitting: StoredTable) -> bool:
    return sitting.live and sitting.table is None and bool(sitting.lobby.waiting)


FROM_THE_LOG: dict[str, Callable[[RenderContext, StoredTable, Scene], Awaitable[Rendered]]] = {
    Kind.LOBBY: _lobby,
    Kind.CALL: _call,
    Kind.NEWS: _news,
    Kind.REVEAL: _news,
    Kind.TIDY: _tidy,
    Kind.TURN: _turn,
    Kind.RECAP: draw_recap,
    Kind.RECORD: draw_record,
}

FROM_THE_SNAPSHOT: dict[str, Callable[[RenderContext, StoredTable, Scene], Screen | None]] = {
    Kind.NUDGE: _nudge,
    Kind.GLANCE: _glance,
    Kind.ENDING: _ending,
    Kind.STATUS: _status,
    Kind.BLOCKED: lambda brief, sitting, scene: (
        story.blocked(scene, sitting.seat_of(int(brief.row.about))) if sitting.live else None
    ),
    Kind.SEATED: lambda brief, _, scene: turn.aside(scene, scene.words(brief.row.about)),
    Kind.FAREWELL: lambda _, __, scene: turn.aside(scene, scene.words("ended-cut-off")),
    Kind.NEXT_GAME: lambda _, sitting, scene: (
        turn.aside(scene, scene.words("next-game")) if sitting.live else None
    ),
    Kind.MISSING: lambda _, sitting, scene: (
        Screen(escape(lobby.missing_players(scene))) if _still_waiting(sitting) else None
    ),
    Kind.INVITATION: lambda _, sitting, scene: (
        pickers.invitation(scene) if _still_waiting(sitting) else None
    ),
    Kind.UNSEAT: lambda _, sitting, scene: (
        pickers.unseat(scene, sitting.people_in) if sitting.live else None
    ),
    Kind.CONFIRM_END: lambda _, sitting, scene: (
        pickers.confirm_end(scene.words, scene.table) if sitting.live else None
    ),
}
