"""Records of random games, as text."""

from datetime import UTC, datetime

from tgbot.records.record import write_record


def record_of(game, names=None, title="Friday Club"):
    return write_record(
        game.events,
        names=names or game.names,
        rules=game.table.rules,
        seed=game.seed,
        title=title,
        played_at=datetime(2026, 3, 6, 20, 15, tzinfo=UTC),
    ).decode("utf-8-sig")
