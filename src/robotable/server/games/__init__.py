"""Private: each game's own routes."""
