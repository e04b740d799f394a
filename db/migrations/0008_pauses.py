from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0007_nights")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Table",
            name="pause_due",
            field=fields.FloatField(null=True),
        ),
    ]
