"""The one sender: the outbox, its pacing and retries, and the clock."""
