"""Private: players, who have a name, a robot and keys, and their history and belongings."""

__all__: list[str] = []
