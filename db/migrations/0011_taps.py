from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0010_deadline_indexes")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Tap",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("user_id", fields.BigIntField()),
                ("chat_id", fields.BigIntField()),
                ("at", fields.FloatField()),
            ],
            options={
                "table": "taps",
                "app": "bluffburn",
                "unique_together": (("user_id", "chat_id"),),
                "pk_attr": "id",
                "table_description": "When a person's last tap in a chat was obeyed. Both ids are Telegram's.",
            },
            bases=["Model"],
        ),
    ]
