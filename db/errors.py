"""The ways in which storage fails. No message here holds a password or a stored value."""


class Unavailable(Exception):
    """The work may or may not have been stored, and is worth trying again."""

    @property
    def reason(self) -> str:
        """One line that is safe to log or to show an operator."""
        return str(self) or "The database is unavailable."


class Deadlock(Unavailable):
    """The transaction lost to another and was rolled back whole."""


class Unwritable(Unavailable):
    """The database answers, but is full or read-only."""


class CannotOpen(Exception):
    """The database cannot be used. The message is one line that says what to do."""
