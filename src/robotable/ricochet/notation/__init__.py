"""Private: puzzles as text, one module for each format. The public names are in `robotable.ricochet`."""
