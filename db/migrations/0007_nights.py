from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0006_rivals")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Night",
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
                ("topic", fields.BigIntField()),
                ("snapshot", fields.TextField(unique=False)),
                ("starts_at", fields.FloatField(null=True)),
                ("due", fields.FloatField(null=True, db_index=True)),
                ("queued_at", fields.FloatField(null=True, db_index=True)),
                ("games", fields.IntField()),
                ("closed_at", fields.FloatField(null=True)),
                (
                    "winner",
                    fields.ForeignKeyField(
                        "bluffburn.Chat",
                        source_field="winner_id",
                        null=True,
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.SET_NULL,
                    ),
                ),
            ],
            options={
                "table": "nights",
                "app": "bluffburn",
                "indexes": [Index(fields=["chat_id", "closed_at"])],
                "pk_attr": "id",
                "table_description": "A game night, from its lobby to its winner. Its group's lock guards it.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "night",
                    fields.ForeignKeyField(
                        "bluffburn.Night",
                        source_field="night_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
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
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
            ],
            options={
                "table": "entrants",
                "app": "bluffburn",
                "unique_together": (("person", "night"),),
                "pk_attr": "id",
                "table_description": "Finds a person's live nights.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="NightTable",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "night",
                    fields.ForeignKeyField(
                        "bluffburn.Night",
                        source_field="night_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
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
            ],
            options={
                "table": "night_tables",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "A heat or a final whose result its night has yet to take.",
            },
            bases=["Model"],
        ),
    ]
