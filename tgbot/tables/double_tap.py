"""The short wait after a tap, which makes a double tap do one thing."""

from dataclasses import dataclass

from db import updates


class DoubleTap(Exception):
    """Rolls back the work of a tap that came too soon after another."""


@dataclass(frozen=True, slots=True)
class TapGuard:
    """Checks one tap against its person's last in that chat, on whichever replica that was.

    The wait runs from the end of the first tap's work to the second's arrival, so it holds however
    slow either is, and whether Telegram delivers them in turn or at once.
    """

    user: int
    chat: int
    arrived: float
    seconds: float

    async def check(self, now: float, *, start_wait: bool) -> None:
        """Raise DoubleTap if the tap arrived during a wait. Call it last in the transaction."""
        # A tap that is further ahead than this was stored before the clock stepped back.
        span = self.arrived - self.seconds, now + self.seconds
        if start_wait:
            too_soon = not await updates.note_tap_unless_between(self.user, self.chat, *span, now)
        else:
            too_soon = await updates.tapped_between(self.user, self.chat, *span)
        if too_soon:
            raise DoubleTap
