"""A stored table, read: where it stands, who sits there, and how their game is going."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from db.rows import TableRow
from tgbot.game.formats import read_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.preferences import Preferences, read_preferences
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.table import Table


class Place(NamedTuple):
    """A chat, by our id for it, and a topic of it. Outside forums the topic is 0."""

    chat_id: int
    topic: int = 0


@dataclass(frozen=True, slots=True)
class StoredTable:
    row: TableRow
    lobby: Lobby
    _game: Table | None = field(repr=False)

    @classmethod
    def of(cls, row: TableRow) -> Self:
        """Read a row, or refuse if its snapshot is damaged."""
        try:
            lobby, game = read_snapshot(row.snapshot)
            if game and not 0 <= game.mover < len(game.seats) == len(lobby.players):
                raise ValueError("Its seats do not add up.")
        except (ValueError, KeyError, TypeError, IndexError) as error:
            raise Refused(Refusal.UNREADABLE) from error
        return cls(row, lobby, game)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def begun(self) -> bool:
        return self._game is not None

    @property
    def live(self) -> bool:
        """Whether it is an open lobby or a game in progress."""
        return self.row.closed_at is None

    @property
    def is_open_lobby(self) -> bool:
        return self.live and not self.begun

    @property
    def queued(self) -> bool:
        """Whether it has been started, and waits for the bot to have room for it."""
        return self.row.queued_at is not None and self.is_open_lobby

    @property
    def game(self) -> Table:
        """The game, secrets and all. Before it has begun, asking is refused."""
        if self._game is None:
            raise Refused(Refusal.OUT_OF_DATE)
        return self._game

    @property
    def seed(self) -> Seed:
        assert self.row.seed is not None
        return Seed(bytes.fromhex(self.row.seed))

    @property
    def in_group(self) -> bool:
        """Whether it is played in a group, and not in private chats."""
        return self.row.chat.is_group and not self.lobby.private

    @property
    def solo(self) -> bool:
        """Whether it is one person's own game against computers."""
        return not (self.row.chat.is_group or self.lobby.private)

    @property
    def yields(self) -> bool:
        """Whether it gives way to live play: one person plays there, or its clock is not short."""
        people = self.people_in if self.begun and self.live else self.lobby.people
        return len(people) < 2 or not self.lobby.rules.allow_pauses

    @property
    def audience(self) -> tuple[Place, ...]:
        """The places that hear its lobby, calls, reveals and ending."""
        if self.in_group:
            return (Place(self.row.chat.id, self.row.topic),)
        if self.solo:
            return (Place(self.row.chat.id),)
        return tuple(Place(p) for p in self.lobby.people if p not in self.lobby.gone)

    @property
    def preferences(self) -> Preferences:
        return read_preferences(self.row.chat.settings)

    @property
    def people_in(self) -> tuple[int, ...]:
        """Those with a seat, or held one, in the lobby; those still in, once the game begins."""
        if not self.begun:
            return self.lobby.everyone
        return tuple(p for seat in self.game.seats_in if (p := self.person_at(seat)) is not None)

    @property
    def host(self) -> int | None:
        return self.lobby.host_among(self.people_in)

    @property
    def mover(self) -> int | None:
        """The person whose move it is, if it is a person's."""
        if not (self.begun and self.live) or self.game.ended:
            return None
        return self.person_at(self.game.mover)

    @property
    def pauses(self) -> dict[int, float]:
        """Whose pause is running, and when it ends."""
        due = self.row.pause_due
        return {} if due is None else {person: due + later for person, later in self.lobby.pauses}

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
        if self.begun:
            raise Refused(Refusal.GAME_BEGUN if self.live else Refusal.GAME_OVER)
        if not self.live:
            raise Refused(Refusal.LOBBY_CLOSED)
        return self.lobby


def readable(rows: list[TableRow]) -> list[StoredTable]:
    """Read these rows, less any that is damaged: one bad table must not stop work on others."""
    found = []
    for row in rows:
        try:
            found.append(StoredTable.of(row))
        except Refused:
            continue
    return found
