"""Measurements, run from a checkout. Nothing here ships."""
