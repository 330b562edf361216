"""Private: Ricochet Robots' own routes."""
