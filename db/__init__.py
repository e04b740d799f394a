"""Storage: the models, their migrations, and every query."""
