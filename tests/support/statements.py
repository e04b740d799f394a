"""Seeing which statements run, from the ORM and hand-written alike."""

import logging
from contextlib import contextmanager

import structlog


@contextmanager
def recorded_statements(*, bound=None):
    """Yield a list that fills with SQL. BEGIN and COMMIT are left out.

    With `bound="update"`, only statements of tasks whose logs carry that key are kept.
    """
    statements = []

    def record(entry):
        if bound is None or bound in structlog.contextvars.get_contextvars():
            statements.append(entry.args[0] if entry.args else entry.msg)
        return False

    logger = logging.getLogger("tortoise.db_client")
    level = logger.level
    logger.setLevel(logging.DEBUG)
    logger.addFilter(record)
    try:
        yield statements
    finally:
        logger.removeFilter(record)
        logger.setLevel(level)
