"""All that a table's screens need besides a view: its language, its cast and its whereabouts."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote, urlencode

from tgbot.game.events import Event
from tgbot.game.lobby import Character, Lobby, Player
from tgbot.game.venue import Invitation, Solo
from tgbot.words.catalogue import Html, Words, escape
from tgbot.words.names import distinct, inert, label, shorten

People = Mapping[int, tuple[str, int | None]]
"""By our id for a person: their name, and their Telegram id unless they have been forgotten."""
Numbers = Mapping[int, int]
"""By our id for a person: what tells them from their namesakes in a group, if that is settled."""

OPEN_BOX, JOIN, HELLO = "box_", "join", "hello"
"""The payloads of the links that open the private chat. The first is followed by a table's id."""


def private_link(bot: str, payload: str) -> str:
    return f"https://t.me/{bot}?start={payload}"


def box_link(bot: str, table: int) -> str:
    return private_link(bot, f"{OPEN_BOX}{table}")


def names_of(
    words: Words, players: Sequence[Player], people: People, numbers: Numbers | None = None
) -> list[str]:
    """A short name for each, unlike the others'."""

    def name(player: Player) -> str:
        if isinstance(player, Character):
            return words.plain(f"character-{player}")
        name, telegram_id = people[player]
        name = name or words.plain("nameless" if telegram_id else "forgotten")
        return label(name, (numbers or {}).get(player, 1))

    return distinct(map(name, players))


@dataclass(frozen=True)
class Scene:
    words: Words
    bot: str
    table: int
    lobby: Lobby
    people: People
    group: str | None
    """The group's title; None for a table that belongs to no group."""
    group_link: str | None = None
    log: Sequence[Event] = ()
    """The game's public events so far, where table talk needs them."""
    numbers: Numbers = field(default_factory=dict)
    reads: bool = False
    """Whether its calls can be read."""
    of_night: bool = False
    """Whether it is a heat or a final."""
    paused: Collection[int] = ()

    @property
    def in_group(self) -> bool:
        """Whether the story is told in a group, and not in the private chat of the turns."""
        return self.lobby.venue.in_group

    @property
    def solo(self) -> bool:
        """Whether it is one person's own game against computers."""
        return isinstance(self.lobby.venue, Solo)

    @property
    def teaching(self) -> bool:
        return self.lobby.venue == Solo(teaching=True)

    @property
    def title(self) -> str:
        number = f" ({self.lobby.namesakes + 1})" if self.lobby.namesakes else ""
        if self.group is None:
            if self.solo or self.lobby.opener is None:
                return self.words.plain("solo-title")
            host = self.name(self.place_of(self.lobby.opener))
            return self.words.plain("friends-title", name=host) + number
        title = shorten(self.group) or self.words.plain("nameless-group")
        return inert(title, self.words.right_to_left) + number + self._part_of_night

    @property
    def _part_of_night(self) -> str:
        if self.lobby.heat:
            return " · " + self.words.plain("heat-title", number=self.lobby.heat)
        return " · " + self.words.plain("final-title") if self.of_night else ""

    @property
    def invitation_link(self) -> str:
        assert isinstance(self.lobby.venue, Invitation)
        return private_link(self.bot, f"table_{self.table}_{self.lobby.venue.token}")

    @property
    def share_link(self) -> str:
        """A link that asks whom to send the invitation to."""
        shared = {"url": self.invitation_link, "text": self.words.plain("invite-shared")}
        return f"https://t.me/share/url?{urlencode(shared, quote_via=quote)}"

    @cached_property
    def _cast(self) -> list[Player]:
        """The seats in order, and then everyone else whom the lobby names."""
        return [*self.lobby.players, *(p for p in self.people if p not in self.lobby.players)]

    @cached_property
    def _names(self) -> list[str]:
        names = names_of(self.words, self._cast, self.people, self.numbers)
        return [inert(name, self.words.right_to_left) for name in names]

    def place_of(self, person: int) -> int:
        """Their seat; or, for someone without one, a number that `name` and `mention` take."""
        return self._cast.index(person)

    def name(self, seat: int) -> str:
        return self._names[seat]

    def names(self, people: Iterable[int]) -> str:
        return ", ".join(self.name(self.place_of(person)) for person in people)

    def mention(self, seat: int) -> Html:
        player, name = self._cast[seat], escape(self.name(seat))
        telegram_id = None if isinstance(player, Character) else self.people[player][1]
        return Html(f'<a href="tg://user?id={telegram_id}">{name}</a>') if telegram_id else name

    def character(self, seat: int) -> Character | None:
        player = self.lobby.players[seat]
        return player if isinstance(player, Character) else None
