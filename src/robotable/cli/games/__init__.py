"""Private: each game's own commands."""
