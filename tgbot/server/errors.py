"""Why the bot cannot start."""


class CannotStart(Exception):
    """The message is one line that says what to do."""
