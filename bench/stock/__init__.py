"""The baseline: our rules and screens on python-telegram-bot as it comes, storing nothing."""
