"""Waiting for something to become true, woken by changes and never by polling."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

Change = TypeVar("Change")
Found = TypeVar("Found")


class Changes(Generic[Change]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[Change], object]] = []

    def subscribe(self, listener: Callable[[Change], object]) -> Callable[[], None]:
        """Call the listener at each change, until the function returned is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def announce(self, change: Change) -> None:
        for listener in tuple(self._listeners):
            listener(change)

    async def until(self, predicate: Callable[[], Found | None], seconds: float | None) -> Found:
        """The predicate's first true value, or TimeoutError."""
        if found := predicate():
            return found
        changed = asyncio.Event()
        unsubscribe = self.subscribe(lambda _: changed.set())
        try:
            async with asyncio.timeout(seconds):
                while not (found := predicate()):
                    await changed.wait()
                    changed.clear()
                return found
        finally:
            unsubscribe()
