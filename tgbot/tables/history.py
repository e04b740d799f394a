"""A person's finished games, read back for the coach. Nothing of this is stored."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence

from db import history
from tgbot.coach.progress import MAX_GAMES_SCORED, Played, Progress, progress, to_grade
from tgbot.game.door import public_view
from tgbot.game.events import Ending, Event
from tgbot.game.formats import Unreadable, read_event, read_snapshot


async def progress_of(person: int) -> Progress:
    """Return how a person is coming on. The reading and grading are done in a thread."""
    snapshots = await history.snapshots(person, MAX_GAMES_SCORED)
    games = await asyncio.to_thread(lambda: list(_games(person, snapshots)))
    bodies = await history.logs(to_grade(games))
    return await asyncio.to_thread(lambda: progress(games, dict(_logs(bodies))))


def _games(person: int, snapshots: Mapping[int, str]) -> Iterator[Played]:
    for table, snapshot in snapshots.items():
        try:
            stored = read_snapshot(snapshot)
            lobby, game = stored.lobby, stored.game
            seat = lobby.players.index(person)
            counts = game and game.ended and game.ended.why is not Ending.UNANSWERED
            if game and counts and not game.seats[seat].excused:
                yield Played(table, lobby.players, seat, public_view(game), game.called)
        except Unreadable:  # one such game must not cost a person the others
            continue


def _logs(bodies: Mapping[int, Sequence[str]]) -> Iterator[tuple[int, list[Event]]]:
    for table, log in bodies.items():
        try:
            yield table, [read_event(body) for body in log]
        except Unreadable:  # one such game must not cost a person the others
            continue
