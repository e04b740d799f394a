"""`python -m tgbot` is the `bluffburn` command."""

from tgbot.cli import main

main()
