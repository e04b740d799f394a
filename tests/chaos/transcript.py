"""What the referee is given of a game or a night: all that was shown, and its taps' answers."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import product

GROUP = "the group"


@dataclass(frozen=True, slots=True)
class Shown:
    """One version of one of the bot's messages, or a mover's screen on their page."""

    at: float
    chat: str
    """GROUP, or the name of the person whose private chat it is."""
    new: bool
    text: str
    buttons: tuple[tuple[str, str], ...] = ()
    """Each label with its data."""


@dataclass(frozen=True, slots=True)
class Sent:
    """One state that a page of the live table was sent."""

    at: float
    who: str
    page: str
    state: dict


@dataclass(frozen=True, slots=True)
class Deed:
    """One acknowledged delivery of a tap or a command, or one answered move on a page."""

    update: int
    who: str
    label: str
    """The button's label, or the command."""
    data: str
    answer: str | None
    """None if the bot gave none."""
    sent_at: float
    acknowledged_at: float
    public: bool
    """It was made in the group."""
    on_page: bool = False
    or_else: str | None = None
    """If it was refused after a try whose answer was lost: that answer, had the try been obeyed."""


@dataclass(frozen=True, slots=True)
class Spell:
    """A time in which no tap could reach the bot."""

    since: float
    until: float


@dataclass(frozen=True, slots=True)
class Waits:
    """The waits that the bot promises, in seconds. The defaults are those of docs/rules.md."""

    longest: float = 300
    """A table that is kept waiting for longer holds a check-in."""
    check_in: int = 600
    double_tap: float = 0.7


class Kind(StrEnum):
    GROUP = "games in a group"
    INVITATION = "games by invitation"
    NIGHT = "games of a night"


@dataclass(slots=True)
class Transcript:
    title: str
    kind: Kind
    shown: list[Shown] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    waits: Waits = field(default_factory=Waits)
    spells: list[Spell] = field(default_factory=list)
    states: list[Sent] = field(default_factory=list)

    def versions(self):
        """Yield it once for each way in which its lost answers may have gone."""
        ways = [
            (deed,) if deed.or_else is None else (replace(deed, answer=deed.or_else), deed)
            for deed in self.deeds
        ]
        return (replace(self, deeds=list(deeds)) for deeds in product(*ways))

    @property
    def in_group(self):
        return any(shown.chat == GROUP for shown in self.shown)


class Foul(StrEnum):
    UNENDED = "a game did not end"
    LOST = "an acknowledged move was lost"
    TWICE = "a move counted twice"
    STRIKE = "a strike or a result was wrong"
    UNFAIR = "a turn was missed before its time"
    UNHEARD = "someone who tapped in time missed their turn"
    UNASKED = "a clock ran before a check-in was answered"
    EXCUSED = "a check-in put the wrong person out, or too soon"
    DOUBLE = "a second tap was obeyed within the wait"
    STORY = "the seats were told different games"
    NIGHT = "a night's tables or its winner were wrong"
    READ = "a read was wrongly taken or counted"
    LEAK = "a die was shown to the wrong eyes"
    UNANSWERED = "a tap had no answer"


class Whistle(Exception):
    def __init__(self, foul, detail):
        super().__init__(f"{foul}: {detail}")
        self.foul = foul


def insist(condition, foul, detail):
    if not condition:
        raise Whistle(foul, detail)
