from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0001_initial")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Career",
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
                ("period", fields.CharField(max_length=8)),
                ("computers", fields.BooleanField()),
                ("points", fields.IntField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "careers",
                "app": "bluffburn",
                "unique_together": (("chat", "period", "computers", "person"),),
                "indexes": [Index(fields=["person_id"])],
                "pk_attr": "id",
                "table_description": "One person's games in one chat, added up. All of it can be rebuilt from the events.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Watcher",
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
                "table": "watchers",
                "app": "bluffburn",
                "unique_together": (("chat", "person"),),
                "pk_attr": "id",
                "table_description": "Someone who has asked to hear of a group's next table.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="Table",
            name="scored",
            field=fields.BooleanField(db_default=False),
        ),
        ops.AddIndex(
            model_name="Table",
            index=Index(fields=["scored", "closed_at"]),
        ),
    ]
