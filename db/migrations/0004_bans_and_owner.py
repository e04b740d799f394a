from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0003_fair_sending")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Ban",
            fields=[
                (
                    "telegram_id",
                    fields.BigIntField(
                        generated=False, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("at", fields.FloatField()),
            ],
            options={
                "table": "bans",
                "app": "bluffburn",
                "pk_attr": "telegram_id",
                "table_description": "A person or a group that the bot does not serve. It needs no row in `chats`.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Owner",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("telegram_id", fields.BigIntField()),
                ("username", fields.TextField(unique=False)),
            ],
            options={
                "table": "owner",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "One row: the bot that this database belongs to.",
            },
            bases=["Model"],
        ),
    ]
