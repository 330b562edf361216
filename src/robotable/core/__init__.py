"""Private: what both games and the tables are built from."""

__all__: list[str] = []
