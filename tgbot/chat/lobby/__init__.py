"""The lobbies of a group's table and of an invitation."""
