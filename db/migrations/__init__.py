"""Tortoise migrations. They only ever add."""
