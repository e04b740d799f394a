"""Views to text, keyboards and pictures."""
