from tortoise import migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0009_reads")]

    initial = False

    operations = [
        ops.AddIndex(
            model_name="Table",
            index=Index(fields=["pause_due"]),
        ),
        ops.AddIndex(
            model_name="Table",
            index=Index(fields=["queued_at"]),
        ),
    ]
