from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0008_pauses")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Read",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("table_id", fields.BigIntField()),
                ("turn", fields.IntField()),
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
                ("believes", fields.BooleanField()),
            ],
            options={
                "table": "reads",
                "app": "bluffburn",
                "unique_together": (("table_id", "turn", "person"),),
                "indexes": [Index(fields=["person_id"])],
                "pk_attr": "id",
                "table_description": "Whether one person believed one call.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Reader",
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
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "readers",
                "app": "bluffburn",
                "unique_together": (("chat", "person"),),
                "indexes": [Index(fields=["person_id"])],
                "pk_attr": "id",
                "table_description": "One person's reads of one group's finished games, added up. It can be rebuilt.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="Chat",
            name="recap_month",
            field=fields.CharField(db_default="", max_length=8),
        ),
    ]
