"""Private: players that decide from a view alone."""
