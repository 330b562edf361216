"""Takes the manual's pictures from staged games. Run `python -m tools.pictures`."""
