"""Bluff & Burn: a poker-dice bluffing game for Telegram groups."""

from importlib.metadata import PackageNotFoundError, version

try:
    VERSION = version("bluffburn")  # the build takes it from git
except PackageNotFoundError:  # run from a folder, without installing
    VERSION = "unknown"
