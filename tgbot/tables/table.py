"""A stored table, read: where it stands, who is there, what they play and what it waits for."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from db.rows import TableRow
from tgbot.game.clock import CheckIn, Clock, Queued
from tgbot.game.formats import Unreadable, read_clock, read_live_snapshot
from tgbot.game.game import Game
from tgbot.game.lobby import Lobby
from tgbot.game.night import MIN_PEOPLE, Night
from tgbot.game.preferences import Preferences, read_preferences
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MIN_SEATS
from tgbot.game.venue import Group


class Place(NamedTuple):
    """A chat, by our id for it, and a topic of it. Outside topics that is 0."""

    chat_id: int
    topic: int = 0
    reply_to: int = 0
    """In a thread of comments, the message to answer."""


@dataclass(frozen=True, slots=True)
class Table:
    row: TableRow
    lobby: Lobby
    play: Game | Night | None = field(default=None, repr=False)
    clock: Clock | None = None
    """None before the table is first stored, and once it has closed."""
    pauses: Mapping[int, float] = field(default_factory=dict)
    """Whose pause is running, and when it ends."""
    public_start: float = 0
    """From when all but the mover see the turn clock counted. The real one moves at each roll."""

    @classmethod
    def of(cls, row: TableRow) -> Self:
        """Read a row, or raise Unreadable."""
        stored = read_live_snapshot(row.snapshot)
        clock = read_clock(row.clock, row.due) if row.clock else None
        first = row.pause_due
        pauses = {} if first is None else {person: first + later for person, later in stored.pauses}
        play = stored.game or stored.night
        return cls(row, stored.lobby, play, clock, pauses, stored.public_start)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def live(self) -> bool:
        """Whether it is an open lobby, or in play."""
        return self.row.closed_at is None

    @property
    def night(self) -> Night | None:
        """The game night that this table is, if it is one."""
        return self.play if isinstance(self.play, Night) else None

    @property
    def game(self) -> Game:
        """The game, secrets and all. Asking a table that has none is refused."""
        if not isinstance(self.play, Game):
            raise Refused(Refusal.OUT_OF_DATE)
        return self.play

    @property
    def has_game(self) -> bool:
        return isinstance(self.play, Game)

    @property
    def begun(self) -> bool:
        return self.night.begun if self.night else self.has_game

    @property
    def is_open_lobby(self) -> bool:
        return self.live and not self.begun

    @property
    def queued(self) -> Queued | None:
        return self.clock if isinstance(self.clock, Queued) else None

    @property
    def check_in(self) -> CheckIn | None:
        return self.clock if isinstance(self.clock, CheckIn) else None

    @property
    def can_begin(self) -> bool:
        """Whether enough people are there. At a set time, two will do for an ordinary game."""
        if self.night:
            fewest = MIN_PEOPLE if self.night.starts_at is None else MIN_SEATS
            return len(self.night.starters(self.lobby)) >= fewest
        return self.lobby.has_players

    @property
    def seed(self) -> Seed:
        assert self.row.seed is not None
        return Seed(bytes.fromhex(self.row.seed))

    @property
    def preferences(self) -> Preferences:
        return read_preferences(self.row.chat.settings)

    @property
    def in_group(self) -> bool:
        return self.lobby.venue.in_group

    @property
    def yields(self) -> bool:
        """Whether it gives way to live play: one person plays there, or its clock is not short."""
        people = self.people_in if self.begun and self.live else self.lobby.people
        return len(people) < 2 or not self.lobby.rules.hurried

    @property
    def holds_place(self) -> bool:
        """Whether it is the one table that its chat or topic can have."""
        return not (self.lobby.venue.private or self.night)

    @property
    def home(self) -> Place:
        """Its place in the chat that it belongs to."""
        venue = self.lobby.venue
        thread = venue.thread if isinstance(venue, Group) else 0
        return Place(self.row.chat.id, self.row.topic, thread)

    def place_of(self, person: int) -> Place:
        """Return the place in a person's private chat that hears of this table."""
        guest = self.lobby.guest(person)
        return Place(person, guest.thread if guest else 0)

    @property
    def audience(self) -> tuple[Place, ...]:
        """The places that hear its lobby, calls, reveals and ending."""
        if self.in_group:
            return (self.home,)
        gone = self.lobby.gone if self.lobby.venue.private else ()
        return tuple(self.place_of(person) for person in self.lobby.people if person not in gone)

    @property
    def people_in(self) -> tuple[int, ...]:
        """Those still in its game; or without one, all who have a seat or wait for one."""
        if not self.has_game:
            gone = self.lobby.gone
            return tuple(person for person in self.lobby.everyone if person not in gone)
        return tuple(p for seat in self.game.seats_in if (p := self.person_at(seat)) is not None)

    @property
    def host(self) -> int | None:
        if self.night and self.night.standing and not self.begun:
            return self.night.standing.owner
        return self.lobby.host_among(self.people_in)

    @property
    def mover(self) -> int | None:
        """The person whose move it is, if it is a person's."""
        if not (self.has_game and self.live) or self.game.ended:
            return None
        return self.person_at(self.game.mover)

    def person_at(self, seat: int) -> int | None:
        player = self.lobby.players[seat]
        return player if isinstance(player, int) else None

    def seat_of(self, person: int | None) -> int:
        """Return a person's seat, or refuse."""
        if person is None or person not in self.lobby.players:
            raise Refused(Refusal.NOT_SEATED)
        return self.lobby.players.index(person)

    def open_lobby(self) -> Lobby:
        """Return the lobby if it is still open, or refuse with the reason."""
        if self.is_open_lobby:
            return self.lobby
        if self.night:
            raise Refused(Refusal.NIGHT_BEGUN if self.live else Refusal.NIGHT_CLOSED)
        if self.begun:
            raise Refused(Refusal.GAME_BEGUN if self.live else Refusal.GAME_OVER)
        raise Refused(Refusal.LOBBY_CLOSED)


def readable(rows: Iterable[TableRow | None]) -> list[Table]:
    """Read the rows that are there, less any that is damaged: it must not stop work on others."""
    found = []
    for row in filter(None, rows):
        with suppress(Unreadable):
            found.append(Table.of(row))
    return found
