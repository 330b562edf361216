"""Private: the log of tables in a database. It knows nothing of what the stored text means."""

__all__: list[str] = []
