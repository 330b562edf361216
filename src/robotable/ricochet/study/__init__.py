"""Private: making, solving and comparing puzzles away from a table."""
