"""`bluffburn usage` and `groups`."""

from tgbot.cli.options import AsJson, Days, Limit


def usage(days: Days = 14, as_json: AsJson = False) -> None:
    """Count games, groups and people by day, and the people who had played on an earlier day."""
    from tgbot.admin.access import read
    from tgbot.admin.output import print_rows
    from tgbot.admin.usage import by_day

    print_rows(read(lambda: by_day(days)), as_json=as_json)


def groups(days: Days = 30, limit: Limit = 20, as_json: AsJson = False) -> None:
    """List the groups that play most, with their ids."""
    from tgbot.admin.access import read
    from tgbot.admin.output import print_rows
    from tgbot.admin.usage import by_group

    rows = read(lambda: by_group(days, limit))
    print_rows(rows, as_json=as_json, if_none="No group has finished a game in that time.")
