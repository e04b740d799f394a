"""Who sits at a table, and under which rules. People are known by a number of the bot's own."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MAX_SEATS, HouseRules

HOST_ALONE_STARTS_SECONDS = 120
IDLE_LOBBY_SECONDS = 15 * 60
IDLE_INVITATION_SECONDS = 24 * 3600


class Character(StrEnum):
    """The computer players, from weakest to strongest."""

    GENTLE = "gentle"
    SOUND = "sound"
    SOLVED = "solved"


Player = int | Character


@dataclass(frozen=True, slots=True)
class Lobby:
    """Once the game begins, `players` is its roster: a player's index is their seat."""

    rules: HouseRules
    opened_at: float
    opener: int | None = None
    """None when an anonymous admin opened it."""
    opener_hosts: bool = True
    players: tuple[Player, ...] = ()
    waiting: tuple[int, ...] = ()
    """People who asked to join and have yet to open the private chat."""
    warned_of: frozenset[int] = frozenset()
    """Those waiting whom Start has already named as missing."""
    known: frozenset[int] = frozenset()
    """Everyone who ever asked to join: only a new face renews an idle lobby."""
    invited: tuple[int, ...] = ()
    most_seats: int = MAX_SEATS
    namesakes: int = 0
    """How many tables with this one's title its players already sat at, when it began."""
    teaching: bool = False
    """A newcomer's first game against a computer explains itself as it goes."""
    private: bool = False
    """It lives in its players' private chats. With no opener, it has no host."""
    gone: frozenset[int] = frozenset()
    """Those who have left its game, and so hear no more of it until the end."""
    token: str = field(default="", repr=False)
    """The secret in an invitation's link."""
    rematch: int = 0
    offered: frozenset[int] = frozenset()
    """Once a game by invitation is over: its latest rematch's table, and who has been asked."""
    unseated: frozenset[int] = frozenset()
    """Those whom a host or an admin took out of this lobby, and who may not come back."""
    night: int = 0
    """The id of the game night that it is a heat or the final of, if any."""
    heat: int = 0
    """Its number among a stage's heats. A final has none."""
    asked_late: frozenset[int] = frozenset()
    """Everyone who ever asked for a late seat. Until they have it, they are among `waiting`."""
    in_line: tuple[int, ...] = ()
    """Those of them who have opened the private chat, and will be seated when a round opens."""
    has_paused: frozenset[int] = frozenset()
    pauses: tuple[tuple[int, float], ...] = ()
    """Whose pause is running, and how many seconds after the first of them it ends."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if isinstance(player, int))

    @property
    def computers(self) -> tuple[Character, ...]:
        return tuple(player for player in self.players if isinstance(player, Character))

    @property
    def everyone(self) -> tuple[int, ...]:
        return self.people + self.waiting

    @property
    def waiting_late(self) -> tuple[int, ...]:
        return tuple(person for person in self.waiting if person in self.asked_late)

    @property
    def full(self) -> bool:
        return len(self.players) + len(self.waiting) >= self.most_seats

    @property
    def by_invitation(self) -> bool:
        return self.private and self.opener is not None

    @property
    def idle_seconds(self) -> int:
        if self.by_invitation:
            return IDLE_INVITATION_SECONDS
        return max(IDLE_LOBBY_SECONDS, self.rules.turn_seconds or 0)

    def host_among(self, people: tuple[int, ...]) -> int | None:
        """The opener, or once they are gone, whichever of `people` has been seated longest."""
        if self.private and self.opener is None:
            return None
        if self.opener_hosts and self.opener in people:
            return self.opener
        return people[0] if people else None

    def with_rules(self, **changes: Any) -> "Lobby":
        return replace(self, rules=replace(self.rules, **changes))

    def as_rematch_of(self, last: "Lobby", *, computers: bool) -> "Lobby":
        """Invite `last`'s people, keep what its host chose, and seat its computers in any room."""
        room = max(0, self.most_seats - len({*last.people, *self.everyone})) if computers else 0
        lobby = self.with_rules(rising=last.rules.rising, strikes=last.rules.strikes)
        return replace(lobby, invited=last.people, players=self.players + last.computers[:room])

    def joined_by(self, person: int, *, reachable: bool) -> "Lobby":
        """Seat someone, or hold a seat for them until the bot can send them dice."""
        if person in self.players:
            raise Refused(Refusal.ALREADY_SEATED)
        if person in self.unseated:
            raise Refused(Refusal.UNSEATED)
        if person not in self.waiting and self.full:
            raise Refused(Refusal.TABLE_FULL)
        lobby = replace(self, known=self.known | {person})
        if reachable:
            waiting = tuple(other for other in self.waiting if other != person)
            return replace(lobby, players=(*self.players, person), waiting=waiting)
        return replace(lobby, waiting=tuple(dict.fromkeys((*self.waiting, person))))

    def left_by(self, person: int, *, unseated: bool = False) -> "Lobby":
        if person not in self.everyone:
            raise Refused(Refusal.NOT_SEATED)
        return replace(
            self,
            players=tuple(player for player in self.players if player != person),
            waiting=tuple(other for other in self.waiting if other != person),
            in_line=tuple(other for other in self.in_line if other != person),
            opener_hosts=self.opener_hosts and person != self.opener,
            invited=tuple(other for other in self.invited if not (unseated and other == person)),
            unseated=self.unseated | {person} if unseated else self.unseated,
        )

    def with_computer(self) -> "Lobby":
        """Add whichever character the table has least of, and leave one seat for a person."""
        if self.full or len(self.computers) >= self.most_seats - 1:
            raise Refused(Refusal.TABLE_FULL)
        order = (Character.SOUND, Character.GENTLE, Character.SOLVED)
        return replace(self, players=(*self.players, min(order, key=self.computers.count)))

    def without_computer(self, character: Character) -> "Lobby":
        seats = [seat for seat, player in enumerate(self.players) if player is character]
        if not seats:
            raise Refused(Refusal.OUT_OF_DATE)
        return replace(self, players=self.players[: seats[-1]] + self.players[seats[-1] + 1 :])
