"""The web page that shows the stand-in as a chat app."""
