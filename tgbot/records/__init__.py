"""What a finished game leaves behind: pure folds over its events."""
