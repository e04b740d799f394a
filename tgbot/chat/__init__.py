"""The chat front end: a small core, and a folder for each feature with its handlers and screens."""
