"""What follows a game: its recap, statistics and the coach."""
