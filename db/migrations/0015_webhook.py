from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bluffburn", "0014_one_model")]

    initial = False

    operations = [
        ops.AddField(model_name="Owner", name="webhook", field=fields.TextField(null=True)),
    ]
