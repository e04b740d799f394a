"""One file for each feature."""
