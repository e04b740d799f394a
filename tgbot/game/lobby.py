"""Who is at a table, and under which rules. People are known by a number of the bot's own."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Discriminator

from tgbot.game.refusals import Refusal, Refused
from tgbot.game.rules import MAX_SEATS, MIN_SEATS, HouseRules
from tgbot.game.venue import Away, Group, Invitation, Venue

HOST_ALONE_STARTS_SECONDS = 120
IDLE_LOBBY_SECONDS = 15 * 60
IDLE_INVITATION_SECONDS = 24 * 3600


class Character(StrEnum):
    """The computer players, from weakest to strongest."""

    GENTLE = "gentle"
    SOUND = "sound"
    SOLVED = "solved"


Player = int | Character


class State(StrEnum):
    """Where a guest stands with a table. The values are stored."""

    INVITED = "invited"
    """Asked to a rematch."""
    ASKED_AGAIN = "asked-again"
    """Sent back to Join, since the clock was shortened."""
    HELD = "held"
    """Has asked to join, and has yet to open the private chat."""
    LATE = "late"
    """Has asked for a late seat, and has yet to open the private chat or asked in vain."""
    IN_LINE = "in-line"
    """Will be seated when a round opens."""
    SEATED = "seated"
    LEFT = "left"
    UNSEATED = "unseated"


@dataclass(frozen=True, slots=True)
class Guest:
    """A person who has asked, or been asked, to play at a table."""

    person: int
    state: State = State.SEATED
    thread: int = 0
    """The topic of their private chat in which they sat down."""
    warned_of: bool = False
    """Start has named them as missing."""
    lost: bool = False
    """They have blocked the bot since they sat down, or their account is deleted."""
    has_paused: bool = False
    id_ending: int | None = None
    """Of someone unseated from a live table: the last digits of their Telegram id.

    It keeps them out even if they have the bot forget them, and so get a new number.
    """


@dataclass(frozen=True, slots=True)
class Lobby:
    """Once the game begins, `players` is its roster: a player's index is their seat."""

    rules: HouseRules
    opened_at: float
    opener: int | None = None
    """None when an anonymous admin opened it, or nobody did."""
    venue: Annotated[Venue, Discriminator("kind")] = field(default_factory=Group)
    players: tuple[Player, ...] = ()
    guests: tuple[Guest, ...] = ()
    """In the order in which they came to their present state."""
    opener_hosts: bool = True
    most_seats: int = MAX_SEATS
    namesakes: int = 0
    """How many tables with this one's title its players already sat at, when it began."""
    options_shown: bool = False
    """Its host has asked for the buttons that change its rules."""

    def guest(self, person: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.person == person), None)

    def who(self, *states: State) -> tuple[int, ...]:
        """Return the guests who are in any of these states."""
        return tuple(guest.person for guest in self.guests if guest.state in states)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if isinstance(player, int))

    @property
    def computers(self) -> tuple[Character, ...]:
        return tuple(player for player in self.players if isinstance(player, Character))

    @property
    def waiting(self) -> tuple[int, ...]:
        """Those who have asked for a seat, and do not have it yet."""
        return self.who(State.HELD, State.LATE, State.IN_LINE)

    @property
    def waiting_late(self) -> tuple[int, ...]:
        return self.who(State.LATE, State.IN_LINE)

    @property
    def in_line(self) -> tuple[int, ...]:
        return self.who(State.IN_LINE)

    @property
    def invited(self) -> tuple[int, ...]:
        return self.who(State.INVITED, State.ASKED_AGAIN)

    @property
    def gone(self) -> tuple[int, ...]:
        return self.who(State.LEFT, State.UNSEATED)

    @property
    def everyone(self) -> tuple[int, ...]:
        return self.people + self.waiting

    @property
    def known(self) -> frozenset[int]:
        """Everyone who has ever asked to join."""
        return frozenset(guest.person for guest in self.guests if guest.state is not State.INVITED)

    @property
    def lost(self) -> tuple[int, ...]:
        return tuple(guest.person for guest in self.guests if guest.lost)

    @property
    def has_paused(self) -> tuple[int, ...]:
        return tuple(guest.person for guest in self.guests if guest.has_paused)

    @property
    def missing(self) -> tuple[int, ...]:
        """Those whom a start would leave behind, or could not send dice to."""
        in_a_group = self.waiting + self.who(State.ASKED_AGAIN)
        awaited = self.invited if isinstance(self.venue, Invitation) else in_a_group
        return awaited + self.lost

    @property
    def full(self) -> bool:
        return len(self.players) + len(self.waiting) >= self.most_seats

    @property
    def has_players(self) -> bool:
        """Whether enough are seated for a game, a person among them."""
        return len(self.players) >= MIN_SEATS and bool(self.people)

    @property
    def heat(self) -> int:
        """Its number among a stage's heats, or 0."""
        return self.venue.heat if isinstance(self.venue, Away) else 0

    @property
    def idle_seconds(self) -> int:
        """How long it stays open with no new face."""
        if isinstance(self.venue, Invitation):
            return IDLE_INVITATION_SECONDS
        return max(IDLE_LOBBY_SECONDS, self.rules.turn_seconds or 0)

    def host_among(self, people: Collection[int]) -> int | None:
        """Return the opener, or once they are gone, whichever of `people` came first."""
        if not self.venue.hosted:
            return None
        if self.opener_hosts and self.opener in people:
            return self.opener
        return next((person for person in self.everyone if person in people), None)

    def with_rules(self, **changes: Any) -> Self:
        return replace(self, rules=replace(self.rules, **changes))

    def with_guest(self, person: int, **changes: Any) -> Self:
        """Change what is noted of a guest, and leave their state and their turn as they are."""
        guests = self.guests if self.guest(person) else (*self.guests, Guest(person))
        changed = (replace(g, **changes) if g.person == person else g for g in guests)
        return replace(self, guests=tuple(changed))

    def with_state(self, state: State, *people: int) -> Self:
        """Put these people in this state, behind any who are in it already."""
        guests = {guest.person: guest for guest in self.guests}
        for person in people:
            if (was := guests.get(person)) is None or was.state is not state:
                guests.pop(person, None)
                guests[person] = Guest(person, state, was.thread if was else 0)
        return replace(self, guests=tuple(guests.values()))

    def joined_by(self, person: int, *, reachable: bool) -> Self:
        """Seat someone, or hold a seat for them until the bot can send them dice."""
        if person in self.players:
            raise Refused(Refusal.ALREADY_SEATED)
        if person in self.who(State.UNSEATED):
            raise Refused(Refusal.UNSEATED)
        if person not in self.waiting and self.full:
            raise Refused(Refusal.TABLE_FULL)
        return self.seating(person) if reachable else self.with_state(State.HELD, person)

    def seating(self, *people: int) -> Self:
        return replace(self.with_state(State.SEATED, *people), players=self.players + people)

    def left_by(self, person: int, state: State = State.LEFT) -> Self:
        """Take someone out before they have played, or refuse."""
        if person not in self.everyone:
            raise Refused(Refusal.NOT_SEATED)
        return replace(
            self.with_state(state, person),
            players=tuple(player for player in self.players if player != person),
            opener_hosts=self.opener_hosts and person != self.opener,
        )

    def asking_again(self, but: int | None) -> Self:
        """Send everyone `but` one person back to Join. An opener who returns hosts as before."""
        lobby = self.with_state(State.ASKED_AGAIN, *(p for p in self.everyone if p != but))
        players = tuple(p for p in self.players if p == but or isinstance(p, Character))
        return replace(lobby, players=players)

    def with_computer(self) -> Self:
        """Add whichever character the table has least of, and leave one seat for a person."""
        if self.full or len(self.computers) >= self.most_seats - 1:
            raise Refused(Refusal.TABLE_FULL)
        order = (Character.SOUND, Character.GENTLE, Character.SOLVED)
        return replace(self, players=(*self.players, min(order, key=self.computers.count)))

    def without_computer(self, character: Character) -> Self:
        seats = [seat for seat, player in enumerate(self.players) if player is character]
        if not seats:
            raise Refused(Refusal.OUT_OF_DATE)
        return replace(self, players=self.players[: seats[-1]] + self.players[seats[-1] + 1 :])

    def as_rematch_of(self, last: "Lobby", *, computers: bool) -> Self:
        """Invite `last`'s people, keep what its host chose, and seat its computers in any room."""
        room = max(0, self.most_seats - len({*last.people, *self.everyone})) if computers else 0
        lobby = self.with_state(State.INVITED, *(p for p in last.people if p not in self.everyone))
        lobby = replace(lobby, players=self.players + last.computers[:room])
        chosen = last.venue.chosen if isinstance(last.venue, Group) else ()
        return lobby.choosing(self.rules, **{name: getattr(last.rules, name) for name in chosen})

    def choosing(self, house: HouseRules, **changes: Any) -> Self:
        """Set rules as a host does, and note in a group which of them are not the house's."""
        lobby = self.with_rules(**changes)
        if not isinstance(self.venue, Group):
            return lobby
        against = {name for name, value in changes.items() if value != getattr(house, name)}
        chosen = self.venue.chosen.difference(changes) | against
        return replace(lobby, venue=replace(self.venue, chosen=chosen))
