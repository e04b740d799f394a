"""The ways in which storage fails. No message here holds a password or a stored value."""


class Unavailable(Exception):
    """The work may or may not have been stored, and is worth trying again."""


class Deadlock(Unavailable):
    """The transaction lost to another and was rolled back whole."""


class CannotOpen(Exception):
    """The database cannot be used. The message is one line that says what to do."""
