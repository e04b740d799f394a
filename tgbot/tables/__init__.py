"""Stored tables and their transactions. Nothing here knows a screen, or Telegram."""
