"""Players' names: what one may be, and telling two apart."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count
from typing import Annotated

from pydantic import AfterValidator

from robotable.core.errors import BadInput

MAX_NAME = 40
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and a symbol by their category, but drawn as nothing.
# Marks that are drawn as nothing: the grapheme joiner, two Khmer vowels and the variation selectors.
_INVISIBLE_MARKS = frozenset(
    map(
        chr,
        chain([0x34F, 0x17B4, 0x17B5], range(0x180B, 0x1810), range(0xFE00, 0xFE10), range(0xE0100, 0xE01F0)),
    )
)


def _tidy(name: str) -> str:
    name = name.strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise BadInput(f"a name has 1 to {MAX_NAME} characters", case="name_length", most=MAX_NAME)
    kinds = {unicodedata.category(char) for char in name if char not in _BLANKS}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise BadInput("a name is one line, without control characters", case="name_lines")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise BadInput("a name needs something to see", case="name_invisible")
    return name


Name = Annotated[str, AfterValidator(_tidy)]


def _as_seen(name: str) -> str:
    """The same for two names that differ only in case, spacing, or what cannot be seen."""
    visible = (
        char
        for char in name
        if unicodedata.category(char) != "Cf" and char not in _BLANKS and char not in _INVISIBLE_MARKS
    )
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it would be mistaken for one of the others."""
    taken = set(map(_as_seen, others))
    numbered = (f"{name[: MAX_NAME - 4]} {number}" for number in count(2))
    return next(candidate for candidate in chain([name], numbered) if _as_seen(candidate) not in taken)
