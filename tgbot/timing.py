"""Clocks, and waiting."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

Clock = Callable[[], float]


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
