"""Making requests of the Bot API, and reading what it sends."""
