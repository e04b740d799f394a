"""Computer players against scripted opponents and each other: `python -m bench.arena`."""
