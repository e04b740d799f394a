"""What a table's audience hears, and the onlookers' reads."""
