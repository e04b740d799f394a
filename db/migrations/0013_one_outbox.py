from tortoise import migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0012_listings")]

    initial = False

    operations = [
        ops.RunSQL("UPDATE messages SET pending = TRUE WHERE pending_new"),
        ops.RemoveIndex(model_name="Message", name=None, fields=["pending_new", "chat_id"]),
        ops.RemoveField(model_name="Message", name="pending_new"),
    ]
