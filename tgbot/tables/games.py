"""Moves at a locked table, pauses, and the answers to a check-in."""

from dataclasses import replace
from random import Random, SystemRandom
from typing import NamedTuple

from db import deadlines, tables
from tgbot.coach.hint import Hint, hint
from tgbot.computer.characters import choose
from tgbot.game import referee, rounds
from tgbot.game.clock import CheckIn
from tgbot.game.door import seat_view
from tgbot.game.events import Challenged, Ending, Event, Passed, Rolled, Took
from tgbot.game.game import Outcome
from tgbot.game.latecomers import seat_those_in_line
from tgbot.game.lobby import Character, Lobby
from tgbot.game.moves import Move
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.game.venue import Solo
from tgbot.game.view import SeatView
from tgbot.tables import clocks, store
from tgbot.tables.actor import Actor, action
from tgbot.tables.changes import Change
from tgbot.tables.config import Config
from tgbot.tables.table import Table, readable
from tgbot.words.names import shorten

MAX_CALLS_KEPT = 24
"""Of a round, in the snapshot: more than any screen or computer reads. The log has them all."""

_CHANCE = SystemRandom()


class Moment(NamedTuple):
    """The point in a game for which a move was chosen."""

    turn: int
    rolls: int | None = None
    """None where the player could not know, or need not."""


def require_move(table: Table, person: int | None, moment: Moment) -> int:
    """Return the person's seat if it is their move at just this moment, or refuse."""
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    seat, game = table.seat_of(person), table.game
    if game.seats[seat].out:
        raise Refused(Refusal.ALREADY_OUT)
    if moment.turn != game.turn:
        raise Refused(Refusal.OUT_OF_DATE)
    if seat != game.mover:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    if moment.rolls is not None and game.box and game.box.rolls != moment.rolls:
        raise Refused(Refusal.OUT_OF_DATE)
    return seat


@action
async def move(config: Config, actor: Actor, table: Table, moment: Moment, move: Move) -> Change:
    """Make a person's move. It also answers a check-in, and ends their pause."""
    outcome = referee.play(table.game, require_move(table, actor.id, moment), move, table.seed)
    after, (_, happened) = clocks.with_answer(table, actor.id), outcome
    if happened and isinstance(happened[0], Took | Rolled | Passed | Challenged):
        after = _without_pauses(after, actor.id)
    return await save(config, table, outcome, after)


def hint_for(table: Table, person: int | None, turn: int) -> tuple[SeatView, Hint]:
    """Return the mover's view and advice for it, if they play alone against computers."""
    view = seat_view(table.game, require_move(table, person, Moment(turn)))
    if len(table.lobby.people) > 1:
        raise Refused(Refusal.NO_HINT)
    # Seeded from the moment, so that asking twice gives the same advice.
    return view, hint(view, Random(f"{table.id}:{turn}:{view.box.rolls if view.box else ''}"))


async def move_computer(config: Config, table: Table) -> Change:
    """Play a computer's whole turn at once: pauses within it would betray its rolls."""
    game, seat = table.game, table.game.mover
    character = table.lobby.players[seat]
    assert isinstance(character, Character)
    happened: tuple[Event, ...] = ()
    while game.turn == table.game.turn and not game.ended:
        chosen = choose(character, seat_view(game, seat), _CHANCE)
        game, more = referee.play(game, seat, chosen, table.seed)
        happened += more
    return await save(config, table, (game, happened))


def dealt(table: Table) -> tuple[Table, tuple[Event, ...]]:
    """Make a lobby's seed, roll for first player, and open the first round."""
    seed, lobby = Seed.fresh(), table.lobby
    computers = [isinstance(player, Character) for player in lobby.players]
    game, happened = rounds.begin(lobby.rules, computers, seed)
    return Table(replace(table.row, seed=seed.secret.hex()), lobby, game), happened


async def begin(config: Config, table: Table, lobby: Lobby, *, late: bool) -> Change:
    """Begin the game, numbering it if its players sit at another table of the same title."""
    after = replace(table, lobby=lobby)
    others = readable(await tables.live_with(*lobby.people, lock=False))
    title = _title(after)
    taken = [t.lobby.namesakes for t in others if t.begun and title and _title(t) == title]
    lobby = replace(lobby, namesakes=max(taken, default=-1) + 1)
    after, happened = dealt(replace(after, lobby=lobby))
    after = clocks.with_check_in(after, "late-start", config.clock()) if late else after
    return await store.save(config, table, after, happened)


def _title(table: Table) -> tuple[str | int | None] | None:
    """Return what a table is named after: its group, or whoever opened it. A solo game has none."""
    if isinstance(table.lobby.venue, Solo):
        return None
    return (shorten(table.row.chat.name) if table.row.chat.is_group else table.lobby.opener,)


async def stop(config: Config, table: Table, why: Ending, by: int | None = None) -> Change:
    """End a game from outside. `by` is the person responsible, if there is one."""
    seat = table.seat_of(by) if by in table.lobby.people else None
    return await save(config, table, rounds.stop(table.game, why, seat))


async def save(
    config: Config, table: Table, outcome: Outcome, after: Table | None = None
) -> Change:
    """Store what the rules made of a table's game. `after` has any other change to the table."""
    after = after or table
    lobby, (game, happened) = seat_those_in_line(after.lobby, outcome)
    after = replace(after, lobby=lobby, play=replace(game, calls=game.calls[-MAX_CALLS_KEPT:]))
    after = _without_pauses(after, *(after.pauses.keys() - after.people_in))
    ending = game.ended.why if game.ended else None
    return await store.save(config, table, after, happened, closed_as=ending)


@action
async def answer_check_in(config: Config, actor: Actor, table: Table) -> Change:
    """Say that one is here."""
    _require_playing(table, actor.id)
    if not isinstance(table.clock, CheckIn):
        raise Refused(Refusal.OUT_OF_DATE)
    return await store.save(config, table, clocks.with_answer(table, actor.id))


async def end_check_in(config: Config, table: Table, awaited: frozenset[int]) -> Change:
    """Put out whoever has not answered, with no loss."""
    seats = sorted(map(table.seat_of, awaited))
    return await save(config, table, referee.excuse(table.game, seats, table.seed))


def _require_playing(table: Table, person: int | None) -> None:
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if person not in table.people_in:
        raise Refused(Refusal.ALREADY_OUT if person in table.lobby.people else Refusal.NOT_SEATED)


@action
async def pause(config: Config, actor: Actor, table: Table) -> Change:
    """Stop the actor's own clock for five minutes, once a game. Asking again changes nothing."""
    person = actor.require_person(Refusal.NOT_SEATED).id
    _require_playing(table, person)
    if person in table.pauses:
        return Change(table, table)
    if not (table.has_game and table.lobby.rules.hurried):
        raise Refused(Refusal.PAUSE_NEEDLESS)
    if person in table.lobby.has_paused:
        raise Refused(Refusal.PAUSE_USED)
    now, beat = config.clock(), await deadlines.last_beat()
    # The next heartbeat will move this pause by any gap, so it is counted from before the gap.
    start = beat if beat is not None and abs(now - beat) > clocks.GAP_SECONDS else now
    after = replace(
        clocks.with_answer(table, person),
        lobby=table.lobby.with_guest(person, has_paused=True),
        pauses={**table.pauses, person: start + PAUSE_SECONDS},
    )
    return await store.save(config, table, after)


@action
async def resume(config: Config, actor: Actor, table: Table) -> Change:
    """End the actor's pause early. It also answers a check-in."""
    if actor.id not in table.pauses:
        raise Refused(Refusal.NOT_PAUSED)
    after = _without_pauses(clocks.with_answer(table, actor.id), actor.id)
    return await store.save(config, table, after)


async def end_pauses_due(config: Config, table: Table) -> Change:
    over = [person for person, end in table.pauses.items() if end <= config.clock()]
    return await store.save(config, table, _without_pauses(table, *over))


def _without_pauses(table: Table, *people: int | None) -> Table:
    return replace(table, pauses={p: end for p, end in table.pauses.items() if p not in people})
