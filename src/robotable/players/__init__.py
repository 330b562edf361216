"""Private: players, who have a name, a robot and keys, and their history, belongings and clubs."""

__all__: list[str] = []
