"""Private: HTTP and WebSocket routes. The routes are public; these modules are not, and hold no rules."""

__all__: list[str] = []
