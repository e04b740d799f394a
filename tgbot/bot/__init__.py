"""The bot as people meet it: its features, and how updates and messages reach them."""
