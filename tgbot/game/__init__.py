"""The rules: pure, immutable, and on the standard library alone."""
