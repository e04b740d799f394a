"""Tiny builders, so that a rule's test reads like the rule."""

from dataclasses import dataclass, replace
from itertools import chain, repeat
from random import Random

from tgbot.game.box import ALL_SLOTS
from tgbot.game.dice import Dice, Face, read_dice, write_dice
from tgbot.game.events import Ending, Event
from tgbot.game.game import Game
from tgbot.game.hands import HANDS_BY_RANK, hand_of
from tgbot.game.moves import Call, Challenge, Leave, Miss, Roll, Take
from tgbot.game.recipe import Seed
from tgbot.game.referee import excuse, play
from tgbot.game.refusals import Refused
from tgbot.game.rounds import begin, stop
from tgbot.game.rules import CLOCK_CHOICES, MAX_SEATS, MIN_SEATS, STRIKE_CHOICES, HouseRules

(
    RUNT,
    ONE_PAIR,
    TWO_PAIR,
    THREE_OF_A_KIND,
    LOW_STRAIGHT,
    HIGH_STRAIGHT,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    FIVE_OF_A_KIND,
) = HANDS_BY_RANK
A_RUNT = "A-K-Q-10-9"


@dataclass(frozen=True)
class Game:
    """A table with its players' names, its log so far, and the dice to come."""

    names: tuple[str, ...]
    table: Game
    events: tuple[Event, ...]
    seed: Seed | None = None
    script: Dice = ()
    """Without a seed, dice fall in this order. After that, five fresh dice are always a runt."""

    def after(self, *moves):
        """Make moves: the mover's, or anyone's when written as `("Cy", Leave())`."""
        game = self
        for move in moves:
            name, move = move if isinstance(move, tuple) else (game.mover, move)
            script = list(game.script)
            roller = game.seed or _scripted(script)
            table, events = play(game.table, game.names.index(name), move, roller)
            game = replace(game, table=table, events=game.events + events, script=tuple(script))
        return game

    def excusing(self, *names):
        """End a check-in that these players did not answer."""
        script, seats = list(self.script), sorted(map(self.names.index, names))
        table, events = excuse(self.table, seats, self.seed or _scripted(script))
        return replace(self, table=table, events=self.events + events, script=tuple(script))

    def stopped(self, by=None):
        table, events = stop(self.table, Ending.STOPPED, by and self.names.index(by))
        return replace(self, table=table, events=self.events + events)

    @property
    def mover(self):
        return self.names[self.table.mover]

    @property
    def dice(self):
        """What is in the open box."""
        return write_dice(self.table.box.dice)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def table_of(*names, dice="", computers=(), **rules):
    """A game that the first name opens. `dice` are the throws to come: "K-K-K-9-9 A-A"."""
    script = list(read_dice("-".join(dice.split())))
    flags = [name in computers for name in names]
    table, events = begin(HouseRules(**rules), flags, _scripted(script))
    return Game(names, table, events, script=tuple(script))


def _scripted(script):
    def roller(throw):
        if throw.round == 0:
            return Face.ACE if throw.slot == 0 else Face.NINE
        return script.pop(0) if script else read_dice(A_RUNT)[throw.slot]

    return roller


def keeping(*slots):
    return Roll(frozenset(slots))


def hand(faces):
    """A call under the faces house rule: `hand("K-K-9-9")`."""
    return hand_of(read_dice(faces))


def strikes(game):
    return {name: seat.strikes for name, seat in zip(game.names, game.table.seats, strict=True)}


def still_in(game):
    return [game.names[seat] for seat in game.table.seats_in]


def refusal(game, *moves):
    """Why these moves are refused, or None if they are not."""
    try:
        game.after(*moves)
    except Refused as refused:
        return refused.refusal
    return None


def random_rules(chance):
    rising, exact, faces = (chance.random() < 0.5 for _ in range(3))
    return HouseRules(
        rising, exact, faces, chance.choice(STRIKE_CHOICES), chance.choice(CLOCK_CHOICES)
    )


def random_move(game, chance, *, mishaps=False):
    """A legal move, for `Game.after`. Mishaps are missed turns and leaving."""
    table = game.table
    if mishaps and chance.random() < 0.15:
        if chance.random() < 0.8:
            return Miss()
        return chance.choice(still_in(game)), Leave(unseated=chance.random() < 0.5)
    calls = table.rules.calls_after(table.standing)
    if table.box is None:
        return Take() if calls and chance.random() < 0.6 else Challenge()
    if table.box.rolls_left and chance.random() < 0.6:
        return keeping(*chance.sample(sorted(ALL_SLOTS), chance.randrange(len(ALL_SLOTS))))
    truth = table.rules.hand_of(table.box.dice)
    return Call(truth if truth in calls and chance.random() < 0.5 else chance.choice(calls))


def playing(number, *, seats=None, rules=None, computers=(), mishaps=False):
    """Yield random game `number` at its start and after each move. It has a real seed.

    Seats and rules are drawn at random unless given. `computers` flags the first seats.
    """
    chance = Random(number)
    seats = seats or chance.choice((MIN_SEATS, MIN_SEATS, 3, 3, 4, 6, MAX_SEATS))
    seed = Seed(chance.randbytes(32))
    names = tuple(f"Player {seat + 1}" for seat in range(seats))
    flags = [flag for _, flag in zip(names, chain(computers, repeat(False)), strict=False)]
    game = Game(names, *begin(rules or random_rules(chance), flags, seed), seed)
    yield game
    while not game.table.ended:
        game = game.after(random_move(game, chance, mishaps=mishaps))
        yield game


def with_a_check_in(number, **options):
    """Random game `number`, stopped at a random move by a check-in that some did not answer."""
    chance = Random(number)
    game = chance.choice(list(playing(number, **options))[:-1])
    people = [game.names[s] for s in game.table.seats_in if not game.table.seats[s].computer]
    return game.excusing(*chance.sample(people, min(len(people), chance.choice((1, 1, 2, 3)))))


def finished(game):
    """Play a game on at random, to its end."""
    chance = Random(len(game.events))
    while not game.table.ended:
        game = game.after(random_move(game, chance, mishaps=True))
    return game


def played_out(number, **options):
    """Random game `number`, finished. The options are those of `playing`."""
    *_, game = playing(number, **options)
    return game
