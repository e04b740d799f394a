from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0005_labels")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Seat",
            name="won",
            field=fields.BooleanField(db_default=False),
        ),
    ]
