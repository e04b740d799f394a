"""The one transaction: lock a table, move, store, and mark the messages that must follow."""
