from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0002_careers")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("games", fields.IntField()),
                ("solo_games", fields.IntField()),
            ],
            options={
                "table": "room",
                "app": "bluffburn",
                "pk_attr": "id",
                "table_description": "One row: how many more games the bot can carry now, as the leader last reckoned it.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="Heartbeat",
            name="grace_until",
            field=fields.FloatField(db_default=0),
        ),
        ops.AddField(
            model_name="Message",
            name="pending_new",
            field=fields.BooleanField(db_default=False),
        ),
        ops.AddField(
            model_name="Message",
            name="reply_to",
            field=fields.BigIntField(null=True),
        ),
        ops.AddIndex(
            model_name="Message",
            index=Index(fields=["pending_new", "chat_id"]),
        ),
        ops.AddField(
            model_name="Table",
            name="queued_at",
            field=fields.FloatField(null=True),
        ),
        ops.AddField(
            model_name="Table",
            name="screen",
            field=fields.IntField(db_default=0),
        ),
        ops.AddField(
            model_name="Table",
            name="time_left",
            field=fields.FloatField(null=True),
        ),
        ops.AddField(
            model_name="Watcher",
            name="passed_table",
            field=fields.BigIntField(db_default=0),
        ),
    ]
