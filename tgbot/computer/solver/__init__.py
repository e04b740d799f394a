"""Writes the books that the strongest character plays from. Only this package needs NumPy."""
