"""Private: bots playing any game against each other, on a simulated clock."""

__all__: list[str] = []
