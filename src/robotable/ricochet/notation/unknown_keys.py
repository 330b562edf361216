"""Telling a note in a JSON puzzle from an unknown key that was meant to change the answer."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Literal

from robotable.core.errors import BadInput, diagnosis
from robotable.core.reading import MAX_NESTING
from robotable.ricochet.board import MAX_SIDE
from robotable.ricochet.notation.drawing_entries import FLAGS

# A misspelt required key is missed anyway. One of these would pass for a note.
_OPTIONAL = ("blocked", "barriers", "must_ricochet")
# These describe the puzzle or its answer, so they may hold anything.
_NOTES = re.compile(
    r"optimal|source|note|comment|about|description|title|name|expect|solution|answer|move|route|path"
)
_PIECES = re.compile(r"block|obstacle|wall|barrier|mirror|diagonal|target|goal|robot|hole|pit|cell")
_RULE_KEYS = re.compile(r"rule|variant|constraint")
_RULE_WORDS = re.compile(
    r"must|require[ds]?|allow(ed)?|forbid(den)?|no|can|may|"
    r"ric+h?oc+h?et+|bounce|rebound|turn|straight|direct|wrap(around)?|torus|toroidal|diagonal"
)
_RULE_AS_TEXT = re.compile(r"must[ _-]?(ricochet|bounce|turn)(\s*[:=]\s*\w+)?", re.IGNORECASE)
_CELL_AS_TEXT = re.compile(r"[(\[]?\s*\d{1,2}\s*,\s*\d{1,2}\s*([,;)\]]|$)")
_CELL_NAME = re.compile(r"\b[a-z]\d{1,2}\b|\d[ ,]+\d", re.IGNORECASE)  # As in "b3" or "1 2".
_AXES = ({"x", "y"}, {"row", "col"}, {"row", "column"})

_Kind = Literal["cells", "rule"]


def require_notes(fields: Mapping[Any, object], known: Collection[str], within: str = "") -> None:
    """Raise `BadInput` at the first key that is neither `known` nor a plain note."""
    for key, value in fields.items():
        if key in known:
            continue
        name = f"{within}.{key}" if within else str(key)
        meant = _meant(str(key))
        if meant and within:
            raise diagnosis(
                "key_misplaced",
                "{key} is unknown; {meant} belongs beside the {within}, not inside it",
                key=repr(name[:60]),
                meant=repr(meant),
                within=within,
            )
        if meant and meant not in fields:
            raise diagnosis(
                "key_misspelt",
                "the key {key} is unknown; did you mean {meant}?",
                key=repr(name[:60]),
                meant=repr(meant),
            )
        for path, kind in _cells_and_rules(name, str(key), value, MAX_NESTING):
            raise _would_be_ignored(repr(path[:60]), kind, ", ".join(known))


def is_note(key: str, value: str) -> bool:
    """Whether a `key: value` line of a text format says nothing of cells or rules."""
    return not any(_cells_and_rules(key, key, value, 1))


def _would_be_ignored(key: str, kind: _Kind, choices: str) -> BadInput:
    if kind == "cells":
        return diagnosis(
            "key_holds_cells",
            "the key {key} is unknown, and holds cells that would be ignored; "
            "use {choices}, or put a note under 'notes'",
            key=key,
            choices=choices,
        )
    return diagnosis(
        "key_holds_rule",
        "the key {key} is unknown, and holds a rule that would be ignored; "
        "use {choices}, or put a note under 'notes'",
        key=key,
        choices=choices,
    )


@lru_cache(maxsize=256)
def _meant(key: str) -> str | None:
    return next(iter(get_close_matches(key[:60], _OPTIONAL, n=1, cutoff=0.75)), None)


def _cells_and_rules(path: str, key: str, value: object, depth: int) -> Iterator[tuple[str, _Kind]]:
    """The path of each key, at or under this one, that holds cells or a rule, and which of the two."""
    if not depth or _NOTES.fullmatch(key.removesuffix("s")):
        return
    if _is_rule(key, value):
        yield path, "rule"
    elif _is_cell(key, value):
        yield path, "cells"
    elif isinstance(value, dict):
        for inner, member in value.items():
            yield from _cells_and_rules(f"{path}.{inner}", str(inner).lower(), member, depth - 1)
    elif isinstance(value, list | tuple):
        for member in value:
            yield from _cells_and_rules(path, key, member, depth - 1)


def _is_rule(key: str, value: object) -> bool:
    if isinstance(value, bool) or (isinstance(value, str) and value.lower() in FLAGS):
        return bool(_meant(key)) or _has_rule_word(key)
    if isinstance(value, str):
        return bool(
            _RULE_AS_TEXT.fullmatch(value.strip()) or (_RULE_KEYS.search(key) and _has_rule_word(value))
        )
    if isinstance(value, dict):
        return bool(value and _RULE_KEYS.search(key))
    return key == "must_ricochet"


def _has_rule_word(text: str) -> bool:
    words = re.findall("must|allow|[a-z]+", text.lower())  # In lower case "mustTurn" would be one word.
    return any(_RULE_WORDS.fullmatch(word.removesuffix("s")) for word in words)


def _is_cell(key: str, value: object) -> bool:
    if isinstance(value, dict):
        return any(axes <= {str(inner).lower() for inner in value} for axes in _AXES)
    if isinstance(value, str):
        return bool(_CELL_AS_TEXT.match(value) or (_PIECES.search(key) and _CELL_NAME.search(value)))
    if not isinstance(value, list | tuple):
        return False
    numbers = [member for member in value if _is_number(member)]
    if numbers and _PIECES.search(key):
        return True
    if value and all(isinstance(row, list) and row and all(map(_is_number, row)) for row in value):
        return all(0 <= number <= MAX_SIDE for row in value for number in row)  # Cells, or a map of them.
    return len(numbers) == 2 and all(0 <= number <= MAX_SIDE for number in numbers)


def _is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and value.is_integer())
