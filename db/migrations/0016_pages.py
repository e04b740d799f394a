from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0015_webhook")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Message", name="held", field=fields.BooleanField(db_default=False)
        ),
        ops.CreateModel(
            name="Page",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("table_id", fields.BigIntField()),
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
                ("name", fields.TextField(unique=False)),
                ("until", fields.FloatField(null=True)),
            ],
            options={
                "table": "pages",
                "app": "bluffburn",
                "unique_together": (("table_id", "person"),),
                "indexes": [Index(fields=["person_id"]), Index(fields=["until"])],
                "pk_attr": "id",
                "table_description": "Someone who has a table's page open, or who has been seen in its group.",
            },
            bases=["Model"],
        ),
    ]
