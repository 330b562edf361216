"""Keeps Python's garbage collector from holding up every table at once."""

import gc


def shorten_collections() -> None:
    """Call this once, when the server has been set up.

    A full collection visits every object. What was made while starting is never garbage, and visiting it
    takes about 90 ms, so it is frozen. Full collections are made rare, and the others frequent: a commit
    frees as many objects as it makes, so with a high threshold every table's state would pile up for one.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 2, 400)
