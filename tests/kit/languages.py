"""The languages that come with the client, and the one in which layouts are checked."""

import os
import unicodedata
import zlib
from functools import cache

from robotable.server.languages.folder import Languages, read
from robotable.server.pages import WEB

SHIPPED = Languages(WEB / "locales")


def width(text):
    """In letters, of which a kanji is two."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


@cache
def longest_language():
    """The code of the language whose words take the most room, or None while English is the only one.

    ROBOTABLE_LANGUAGE names another.
    """

    def room(code):
        lines = map(str.strip, read(SHIPPED.files()[code]).splitlines())
        return sum(width(line) for line in lines if not line.startswith("#"))

    return os.environ.get("ROBOTABLE_LANGUAGE") or max(SHIPPED.files(), key=room, default=None)


@cache
def heaviest_language():
    """The code of the language that is the largest download."""
    sizes = {code: len(zlib.compress(file.read_bytes())) for code, file in SHIPPED.files().items()}
    return max(sizes, key=sizes.get, default="en")
