"""What only one replica does: sending, deadlines, scoring, admitting games and pruning."""
