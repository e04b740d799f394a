"""A standing night: what each night of a weekly series hands on to the next."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Standing:
    slot: datetime
    """This night's usual day and time on the group's clocks, even if it has been moved."""
