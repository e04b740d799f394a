from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="Chat",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("telegram_id", fields.BigIntField(null=True, unique=True)),
                ("former_telegram_id", fields.BigIntField(null=True, unique=True)),
                ("name", fields.TextField(unique=False)),
                ("username", fields.TextField(null=True, unique=False)),
                ("language", fields.CharField(db_default="en", max_length=16)),
                ("settings", fields.TextField(db_default="{}", unique=False)),
                ("reachable", fields.BooleanField(db_default=False)),
                ("welcomed_at", fields.FloatField(null=True)),
            ],
            options={
                "table": "chats",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "A group or a person. As in Telegram, a person and their private chat are one.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("at", fields.FloatField()),
            ],
            options={
                "table": "heartbeat",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "One row: when a sender was last known to be running.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "chat",
                    fields.ForeignKeyField(
                        "bluffburn.Chat",
                        source_field="chat_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("key", fields.CharField(max_length=96)),
                ("kind", fields.CharField(max_length=24)),
                ("topic", fields.BigIntField()),
                ("table_id", fields.BigIntField(null=True, db_index=True)),
                ("turn", fields.IntField()),
                ("first_event", fields.IntField()),
                ("last_event", fields.IntField()),
                ("about", fields.TextField(unique=False)),
                ("telegram_id", fields.BigIntField(null=True)),
                ("digest", fields.BigIntField(null=True)),
                ("wanted", fields.IntField()),
                ("pending", fields.BooleanField()),
                ("marked_at", fields.FloatField()),
            ],
            options={
                "table": "messages",
                "app": "bluffburn",
                "unique_together": (("chat", "key"),),
                "indexes": [Index(fields=["pending", "chat_id"])],
                "pk_attr": "id",
                "table_description": "The outbox: a message that should exist. It holds no text, and is drawn when it is sent.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeenUpdate",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=False, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("at", fields.FloatField(db_index=True)),
                ("answer", fields.TextField(unique=False)),
            ],
            options={
                "table": "seen_updates",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "An update that has been taken, with the answer that a repeat of it gets.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "chat",
                    fields.ForeignKeyField(
                        "bluffburn.Chat",
                        source_field="chat_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("topic", fields.BigIntField()),
                ("live_topic", fields.BigIntField(null=True, db_index=True)),
                ("snapshot", fields.TextField(unique=False)),
                ("seed", fields.CharField(null=True, max_length=64)),
                ("event_count", fields.IntField(db_default=0)),
                ("stage", fields.IntField(db_default=0)),
                ("alarm", fields.CharField(null=True, max_length=16)),
                ("due", fields.FloatField(null=True, db_index=True)),
                ("closed_at", fields.FloatField(null=True)),
            ],
            options={
                "table": "tables",
                "app": "bluffburn",
                "unique_together": (("chat", "live_topic"),),
                "pk_attr": "id",
                "table_description": "A lobby, and then its game.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "table",
                    fields.ForeignKeyField(
                        "bluffburn.Table",
                        source_field="table_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("number", fields.IntField()),
                ("at", fields.FloatField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "events",
                "app": "bluffburn",
                "unique_together": (("table", "number"),),
                "pk_attr": "id",
                "table_description": "The append-only log of a game.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "table",
                    fields.ForeignKeyField(
                        "bluffburn.Table",
                        source_field="table_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="seats",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                (
                    "person",
                    fields.ForeignKeyField(
                        "bluffburn.Chat",
                        source_field="person_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("live", fields.BooleanField(db_default=True)),
            ],
            options={
                "table": "seats",
                "app": "bluffburn",
                "unique_together": (("table", "person"),),
                "indexes": [Index(fields=["person_id", "live"])],
                "pk_attr": "id",
                "table_description": "Finds a person's tables. The order of seats is in the snapshot.",
            },
            bases=["Model"],
        ),
    ]
