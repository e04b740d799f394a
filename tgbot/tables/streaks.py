"""A person's winning streak across all their chats, which no one chat's career can tell."""

from dataclasses import replace

from db import history
from tgbot.game.formats import NewerFormat, read_snapshot
from tgbot.records.career import Career

MAX_GAMES_READ = 200


async def with_streaks(person: int, with_people: Career, with_computers: Career) -> list[Career]:
    """Return these combined careers, with streaks counted in the order that their games ended."""
    streak, best = [0, 0], [with_people.best_streak, with_computers.best_streak]
    for snapshot in (await history.snapshots(person, MAX_GAMES_READ)).values():
        try:
            lobby, game = read_snapshot.__wrapped__(snapshot)  # the cache is for live tables
            seat = lobby.players.index(person)
        except (NewerFormat, ValueError, KeyError, TypeError):
            continue
        if game and game.ended:
            apart = bool(lobby.computers)
            if seat in game.ended.losers or (game.called and seat not in game.seats_in):
                streak[apart] = 0
            elif game.called and seat == game.ended.champion:
                streak[apart] += 1
                best[apart] = max(best[apart], streak[apart])
    return [
        replace(career, streak=streak[apart], best_streak=best[apart])
        for apart, career in enumerate((with_people, with_computers))
    ]
