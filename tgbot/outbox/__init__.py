"""Sending the messages that should exist: order, pacing and retries. It knows no game."""
