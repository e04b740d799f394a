"""Bluff & Burn: a poker-dice bluffing game for Telegram groups."""
