"""How long players wait for what their taps should bring."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from math import ceil, inf
from typing import NamedTuple


class Awaited(Enum):
    OWN = "Tap to own screen"
    NEXT = "Call to next player's screen"
    OPENER = "Challenge to opener's screen"
    CALL = "Tap to call, in the group"


SCREENS = (Awaited.OWN, Awaited.NEXT, Awaited.OPENER)
"""Together, "tap to screen": from a tap to the private screen that lets someone act next."""


@dataclass
class Wait:
    awaited: Awaited
    began: float = field(default_factory=time.monotonic)
    ended: float = inf

    def end(self) -> None:
        self.ended = time.monotonic()


class Delay(NamedTuple):
    seconds: float
    unfinished: bool = False
    """The wait went on when the measuring stopped, so the real delay is longer."""

    def __str__(self) -> str:
        return f"{'over ' * self.unfinished}{self.seconds:.{2 if self.seconds < 10 else 0}f} s"


class Delays:
    """The waits that overlap a span of time. One that outlasts it counts as long as it had got."""

    def __init__(self, waits: Iterable[Wait], start: float, end: float) -> None:
        self._sorted = sorted(
            Delay(min(wait.ended, end) - wait.began, unfinished=wait.ended > end)
            for wait in waits
            if wait.began < end and wait.ended > start
        )

    def __len__(self) -> int:
        return len(self._sorted)

    def percentile(self, percent: int) -> Delay:
        """By nearest rank. If nobody so much as tapped, the delay is endless."""
        if not self._sorted:
            return Delay(inf)
        return self._sorted[ceil(len(self._sorted) * percent / 100) - 1]
