"""What an update means: commands, buttons, and members coming and going."""
