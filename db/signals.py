"""Telling the sender that it has work, and every replica what its pages need to know."""

from db.sql import current


def wake(*signals: int) -> None:
    """Pass these to whichever process leads, once the current transaction has committed.

    A signal is a hint: while nobody leads it is lost, so a new leader looks for work itself.
    """
    current.get().signals.update(signals)


def publish(news: str) -> None:
    """Pass one short word to every replica, once the current transaction has committed."""
    current.get().news.add(news)
