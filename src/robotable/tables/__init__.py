"""Private: the life of a table. It is handed its games, and knows only their protocol."""

__all__: list[str] = []
