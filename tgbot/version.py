"""The version that was installed. The build takes it from git."""

from importlib.metadata import PackageNotFoundError, version

try:
    VERSION = version("bluffburn")
except PackageNotFoundError:  # run from a folder, without installing
    VERSION = "unknown"
