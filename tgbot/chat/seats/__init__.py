"""Getting to a table of any kind, and away from it."""
