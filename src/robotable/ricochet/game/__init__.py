"""Private: Ricochet Robots at a table: its rounds, modes, views and bots."""
