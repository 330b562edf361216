"""Before schema 0007, a snapshot held its table's settings too."""

import json


def split_snapshot(snapshot: str) -> tuple[str, str]:
    """The settings, and the rest. A damaged snapshot stays whole, and has no settings."""
    try:
        rest = json.loads(snapshot)
        return json.dumps(rest.pop("table")), json.dumps(rest)
    except (ValueError, KeyError, TypeError, AttributeError):
        return "", snapshot
