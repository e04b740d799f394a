"""A player's turn, and its clock."""
