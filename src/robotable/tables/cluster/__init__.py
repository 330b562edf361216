"""Private: what only several servers on one PostgreSQL need."""
