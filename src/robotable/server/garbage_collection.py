"""Keeps Python's garbage collector from holding up every table at once."""

import gc


def shorten_collections() -> None:
    """Call this once, when the server has been set up.

    A full collection visits every object. What was made while starting is never garbage, and visiting it
    took about 90 ms, so it is frozen. The thresholds are raised so that a commit's short-lived objects are
    gone before any collection, instead of being promoted and bringing the next full one nearer.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000, 3, 75)
