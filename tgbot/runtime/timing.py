"""Clocks, and waiting."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

Clock = Callable[[], float]


def iso_time(seconds: float | None) -> str | None:
    """Return a stored time as people and programs both read it.

    >>> iso_time(86400.5)
    '1970-01-02T00:00:00Z'
    """
    return None if seconds is None else time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def forward_only(clock: Clock) -> Clock:
    """Return a clock that follows this one, but for its steps backward.

    >>> steady = forward_only(iter([10, 11, 3, 5]).__next__)
    >>> steady(), steady(), steady()
    (11, 11, 13)
    """
    last = shown = clock()

    def read() -> float:
        nonlocal last, shown
        now = clock()
        last, shown = now, shown + max(0, now - last)
        return shown

    return read


async def nap(woken: asyncio.Event, seconds: float | None) -> None:
    """Wait until the event is set, or for so many seconds at most."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await woken.wait()
