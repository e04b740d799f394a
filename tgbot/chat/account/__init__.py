"""People and groups themselves: settings, their data, bans, and coming and going."""
