"""A stored table, read: where it stands, who sits there, and how their game is going."""

from dataclasses import dataclass

from db.rows import TableRow
from tgbot.game.formats import read_snapshot
from tgbot.game.lobby import Lobby
from tgbot.game.preferences import Preferences, read_preferences
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.table import Table


@dataclass(frozen=True, slots=True)
class StoredTable:
    row: TableRow
    lobby: Lobby
    table: Table | None
    """None until Start."""

    @classmethod
    def of(cls, row: TableRow) -> "StoredTable":
        """Raises NewerFormat, or Refused if the snapshot is damaged."""
        try:
            lobby, table = read_snapshot(row.snapshot)
            if table and not 0 <= table.mover < len(table.seats) == len(lobby.players):
                raise ValueError("Its seats do not add up.")
        except (ValueError, KeyError, TypeError, IndexError) as error:
            raise Refused(Refusal.UNREADABLE) from error
        return cls(row, lobby, table)

    @property
    def game(self) -> Table:
        if self.table is None:
            raise Refused(Refusal.OUT_OF_DATE)
        return self.table

    @property
    def seed(self) -> Seed:
        assert self.row.seed is not None
        return Seed(bytes.fromhex(self.row.seed))

    @property
    def live(self) -> bool:
        return self.row.closed_at is None

    @property
    def solo(self) -> bool:
        """Played in one person's private chat, against computers."""
        return not self.row.chat.is_group

    @property
    def preferences(self) -> Preferences:
        return read_preferences(self.row.chat.settings)

    @property
    def people_in(self) -> tuple[int, ...]:
        """Those with a seat, or held one, in the lobby; those still in, once the game begins."""
        if self.table is None:
            return self.lobby.everyone
        return tuple(p for seat in self.table.seats_in if (p := self.person_at(seat)) is not None)

    @property
    def host(self) -> int | None:
        return self.lobby.host_among(self.people_in)

    @property
    def mover(self) -> int | None:
        """The person whose move it is, if it is a person's."""
        if self.table is None or self.table.ended or not self.live:
            return None
        return self.person_at(self.table.mover)

    def person_at(self, seat: int) -> int | None:
        player = self.lobby.players[seat]
        return player if isinstance(player, int) else None

    def seat_of(self, person: int | None) -> int:
        if person is None or person not in self.lobby.players:
            raise Refused(Refusal.NOT_SEATED)
        return self.lobby.players.index(person)


def readable(rows: list[TableRow]) -> list[StoredTable]:
    """These tables, less any that is damaged: one bad table must not stop work on the others."""
    sittings = []
    for row in rows:
        try:
            sittings.append(StoredTable.of(row))
        except Refused:
            continue
    return sittings
