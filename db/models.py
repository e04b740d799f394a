"""The schema.

Times are seconds since the epoch, from the bot's one clock.
"""

from tortoise import fields
from tortoise.models import Model


class Chat(Model):
    """A group or a person. As in Telegram, a person and their private chat are one."""

    id = fields.BigIntField(primary_key=True)
    telegram_id = fields.BigIntField(null=True, unique=True)  # null once a person is forgotten
    former_telegram_id = fields.BigIntField(null=True, unique=True)  # before an upgrade
    name = fields.TextField()
    username = fields.TextField(null=True)
    language = fields.CharField(16, db_default="en")
    settings = fields.TextField(db_default="{}")
    reachable = fields.BooleanField(db_default=False)
    welcomed_at = fields.FloatField(null=True)
    recap_month = fields.CharField(8, db_default="")  # of a group's latest recap, as in 2026-12

    class Meta:
        table = "chats"


class Table(Model):
    """A lobby, and then its game or its game night."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False, on_delete=fields.RESTRICT
    )
    topic = fields.BigIntField()  # 0 outside forum topics
    # The topic, or minus the id of a table that holds no place; null once it closes.
    live_topic = fields.BigIntField(null=True, db_index=True)
    is_night = fields.BooleanField(db_default=False)
    night_id = fields.BigIntField(null=True)  # of the night that it is a heat or the final of
    former_night_id = fields.BigIntField(null=True)  # in buttons sent before nights were tables
    snapshot = fields.TextField()
    seed = fields.CharField(64, null=True)  # hex; null until the game begins
    event_count = fields.IntField(db_default=0)
    clock = fields.TextField(null=True)  # as JSON, but for its time, which is `due`
    due = fields.FloatField(null=True, db_index=True)
    deadline = fields.CharField(16, null=True)  # what the clock does then
    pause_due = fields.FloatField(null=True)  # when the next pause ends
    queued_at = fields.FloatField(null=True)  # since when the clock is Queued
    closed_at = fields.FloatField(null=True)
    scored = fields.BooleanField(db_default=False)  # counted in its players' careers

    class Meta:
        table = "tables"
        unique_together = (("chat", "live_topic"),)
        indexes = (
            ("scored", "closed_at"),
            ("pause_due",),
            ("queued_at",),
            ("night_id",),
            ("former_night_id",),
            ("chat_id", "is_night"),
        )


class Seat(Model):
    """Finds a person's tables. The order of seats is in the snapshot."""

    id = fields.BigIntField(primary_key=True)
    table: fields.ForeignKeyRelation[Table] = fields.ForeignKeyField(
        "bluffburn.Table", related_name="seats"
    )
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False, on_delete=fields.RESTRICT
    )
    live = fields.BooleanField(db_default=True)  # until they are out, or it closes
    won = fields.BooleanField(db_default=False)  # kept only for nights, and tables by invitation

    class Meta:
        table = "seats"
        unique_together = (("table", "person"),)
        indexes = (("person_id", "live"),)


class Event(Model):
    """The append-only log of a game."""

    id = fields.BigIntField(primary_key=True)
    table: fields.ForeignKeyRelation[Table] = fields.ForeignKeyField(
        "bluffburn.Table", related_name=False
    )
    number = fields.IntField()
    at = fields.FloatField()
    body = fields.TextField()

    class Meta:
        table = "events"
        unique_together = (("table", "number"),)


class Message(Model):
    """The outbox: a message that should exist. It holds no text, and is drawn when it is sent."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    key = fields.CharField(96)
    kind = fields.CharField(24)
    topic = fields.BigIntField()
    reply_to = fields.BigIntField(null=True)  # Telegram's id for the thread that it belongs in
    table_id = fields.BigIntField(null=True, db_index=True)
    turn = fields.IntField()
    first_event = fields.IntField()
    last_event = fields.IntField()
    about = fields.TextField()  # ids and names of catalogue entries
    telegram_id = fields.BigIntField(null=True)
    digest = fields.BigIntField(null=True)  # of what Telegram shows, to skip an identical edit
    wanted = fields.IntField()  # a version, raised by every mark
    pending = fields.BooleanField()  # until that version has been sent
    marked_at = fields.FloatField()
    held = fields.BooleanField(db_default=False)  # for its reader's page, which may show it instead

    class Meta:
        table = "messages"
        unique_together = (("chat", "key"),)
        indexes = (("pending", "chat_id"),)


class Career(Model):
    """One person's games in one chat, added up. All of it can be rebuilt from the events."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    period = fields.CharField(8)  # "all", a month such as 2026-12, or a season: 2026-Q4
    computers = fields.BooleanField()  # games with computers are counted apart
    sort_key = fields.IntField()  # the lowest heads /top
    body = fields.TextField()

    class Meta:
        table = "careers"
        unique_together = (("chat", "period", "computers", "person"),)
        indexes = (("person_id",), ("chat_id", "period", "computers", "sort_key", "person_id"))


class Read(Model):
    """Whether one person believed one call."""

    id = fields.BigIntField(primary_key=True)
    # No foreign key: its check would lock the table's row against the move that ends the game.
    table_id = fields.BigIntField()
    turn = fields.IntField()  # the one that had to answer the call
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    believes = fields.BooleanField()

    class Meta:
        table = "reads"
        unique_together = (("table_id", "turn", "person"),)
        indexes = (("person_id",),)


class Reader(Model):
    """One person's reads of one group's finished games, added up. It can be rebuilt."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    body = fields.TextField()
    sort_key = fields.BigIntField(null=True)  # the lowest heads /top; null with too few reads

    class Meta:
        table = "readers"
        unique_together = (("chat", "person"),)
        indexes = (("person_id",), ("chat_id", "sort_key", "person_id"))


class Label(Model):
    """What tells a person from their namesakes in a group: the second Sam's number is 2."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    number = fields.IntField()
    look = fields.TextField(db_default="")  # the label as it is compared: sam2
    listed = fields.BooleanField(db_default=True)  # in /top; not after leaving, until they play

    class Meta:
        table = "labels"
        unique_together = (("chat", "person"),)
        indexes = (("person_id",), ("chat_id", "look"))


class Watcher(Model):
    """Someone who has asked to hear of a group's next table."""

    id = fields.BigIntField(primary_key=True)
    chat: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    passed_table = fields.BigIntField(db_default=0)  # only a table with a higher id is news

    class Meta:
        table = "watchers"
        unique_together = (("chat", "person"),)


class Ban(Model):
    """A person or a group that the bot does not serve. It needs no row in `chats`."""

    telegram_id = fields.BigIntField(primary_key=True, generated=False)
    at = fields.FloatField()

    class Meta:
        table = "bans"


class Owner(Model):
    """One row: the bot that this database belongs to."""

    id = fields.IntField(primary_key=True)
    telegram_id = fields.BigIntField()
    username = fields.TextField()
    webhook = fields.TextField(null=True)  # a hash of the URL that a replica last registered

    class Meta:
        table = "owner"


class SeenUpdate(Model):
    """An update that has been taken, with the answer that a repeat of it gets."""

    id = fields.BigIntField(primary_key=True, generated=False)
    at = fields.FloatField(db_index=True)
    answer = fields.TextField()

    class Meta:
        table = "seen_updates"


class Tap(Model):
    """When a person's last tap in a chat was obeyed. Both ids are Telegram's."""

    id = fields.BigIntField(primary_key=True)
    user_id = fields.BigIntField()
    chat_id = fields.BigIntField()
    at = fields.FloatField()

    class Meta:
        table = "taps"
        unique_together = (("user_id", "chat_id"),)


class Page(Model):
    """Someone who has a table's page open, or who has been seen in its group."""

    id = fields.BigIntField(primary_key=True)
    table_id = fields.BigIntField()  # no foreign key, for the reason that a read has none
    person: fields.ForeignKeyRelation[Chat] = fields.ForeignKeyField(
        "bluffburn.Chat", related_name=False
    )
    name = fields.TextField()  # random, and chosen by the page
    until = fields.FloatField(null=True)  # when it lapses; null unless it is open

    class Meta:
        table = "pages"
        unique_together = (("table_id", "person"),)
        indexes = (("person_id",), ("until",))


class Heartbeat(Model):
    """One row: when a sender was last known to be running."""

    id = fields.IntField(primary_key=True)
    at = fields.FloatField()
    grace_until = fields.FloatField(db_default=0)  # taps may be late until then, after an outage

    class Meta:
        table = "heartbeat"


class Room(Model):
    """One row: how many more games the bot can carry now, as the leader last reckoned it."""

    id = fields.IntField(primary_key=True)
    games = fields.IntField()
    yielding = fields.IntField()

    class Meta:
        table = "room"
