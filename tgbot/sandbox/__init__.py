"""A local stand-in for Telegram, and its web page."""
