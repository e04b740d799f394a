"""The bot under more play than Telegram's limits allow: this tree against an earlier one."""
