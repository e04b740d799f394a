"""A table's venue: where its story is told, which decides who may join, end and unseat."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal


class _Venue:
    __slots__ = ()

    in_group: ClassVar[bool] = False
    """Whether its calls and reveals are posted in a group."""
    private: ClassVar[bool] = True
    """Whether each seat is told them in their own private chat."""
    hosted: ClassVar[bool] = False
    """Whether one of its people is its host."""


@dataclass(frozen=True, slots=True)
class Group(_Venue):
    """A group, or one topic of it."""

    in_group: ClassVar[bool] = True
    private: ClassVar[bool] = False
    hosted: ClassVar[bool] = True

    thread: int = 0
    """If it was opened among comments, the message that its own must answer to stay there."""
    chosen: frozenset[str] = frozenset()
    """The names of the rules that its host set against the group's settings."""
    kind: Literal["group"] = "group"


@dataclass(frozen=True, slots=True)
class Solo(_Venue):
    """One person's private chat, where they play computers."""

    private: ClassVar[bool] = False
    hosted: ClassVar[bool] = True

    teaching: bool = False
    """A newcomer's first game explains itself as it goes."""
    kind: Literal["solo"] = "solo"


@dataclass(frozen=True, slots=True)
class Invitation(_Venue):
    """The private chats of people who followed a link."""

    hosted: ClassVar[bool] = True

    token: str = field(repr=False)
    """The secret in the link."""
    rematch: int = 0
    """Once the game is over, the id of its latest rematch's table."""
    offered: frozenset[int] = frozenset()
    """Those who have been asked to a rematch."""
    kind: Literal["invitation"] = "invitation"


@dataclass(frozen=True, slots=True)
class Away(_Venue):
    """The private chats of a group's players: for a heat, or a game that the group cannot have."""

    heat: int = 0
    """Its number among a stage's heats, if it is one."""
    kind: Literal["away"] = "away"


Venue = Group | Solo | Invitation | Away
