"""The catalogues, names and pictures that any front end uses."""
