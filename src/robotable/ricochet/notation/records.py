"""Puzzles as JSON: one record each, on a line, pretty-printed or in a list."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from robotable.core.errors import BadInput
from robotable.core.grid import Direction
from robotable.core.reading import checked, json_records
from robotable.ricochet.board import Board, Color, Slant
from robotable.ricochet.puzzle import Puzzle, Target

# A misspelt required key is missed anyway. One of these would pass for a note and change the answer.
_OPTIONAL_RULES = ("blocked", "barriers", "must_ricochet")


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"expected a whole number, not {json.dumps(value)}")
    return value


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


def _name(value: object) -> object:
    if value is None or type(value) in (str, int):
        return value
    raise ValueError("expected text or a whole number")


def _shaped(*parts: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != len(parts):
            raise ValueError(f"expected [{', '.join(parts)}]")
        return value

    return BeforeValidator(check)


def _lower_keys(value: object) -> dict[Any, object]:
    if not isinstance(value, dict):
        raise ValueError("expected a JSON object")
    fields: dict[object, object] = {}
    for key, field in value.items():
        if _lower(key) in fields:
            raise ValueError(f"the key {_lower(key)!r} is given twice")
        fields[_lower(key)] = field
    return fields


def _without_typos(value: object) -> object:
    fields = _lower_keys(value)
    for key in fields:
        if (rule := _rule_like(key)) and rule not in fields:
            raise ValueError(f"the key {key!r} is unknown; did you mean {rule!r}?")
    return fields


@lru_cache(maxsize=256)
def _rule_like(key: str) -> str | None:
    return next(iter(get_close_matches(key, _OPTIONAL_RULES, n=1, cutoff=0.75)), None)


def _without_rules(value: object) -> object:
    fields = _lower_keys(value)
    if rule := next(filter(None, map(_rule_like, fields)), None):
        raise ValueError(f"{rule!r} belongs beside the target, not inside it")
    return fields


_Number = Annotated[int, BeforeValidator(_not_boolean)]
_Cell = Annotated[tuple[_Number, _Number], _shaped("x", "y")]
_Color = Annotated[Color, BeforeValidator(_lower)]
_Side = Annotated[Direction, BeforeValidator(_upper)]
_Wall = Annotated[tuple[_Number, _Number, _Side], _shaped("x", "y", "side")]
_Barrier = Annotated[tuple[_Number, _Number, Slant, _Color], _shaped("x", "y", "slant", "color")]


class _Target(BaseModel):
    at: _Cell
    color: Annotated[Literal[Color, "any"], BeforeValidator(_lower)]


class _Record(BaseModel):
    id: Annotated[Any, BeforeValidator(_name)] = None
    width: _Number
    height: _Number
    walls: list[_Wall]
    blocked: list[_Cell] | None = None
    barriers: list[_Barrier] | None = None
    robots: Annotated[dict[Color, _Cell], BeforeValidator(_lower_keys)]
    target: Annotated[_Target, BeforeValidator(_without_rules)]
    must_ricochet: bool | None = None


_RECORD: TypeAdapter[_Record] = TypeAdapter(Annotated[_Record, BeforeValidator(_without_typos)])


def from_record(value: object) -> Puzzle:
    """The puzzle in one parsed JSON object. Keys that the format does not know are notes."""
    record = checked(_RECORD, value)
    parts = tuple(record.walls), tuple(record.blocked or ()), tuple(record.barriers or ())
    board = Board(record.width, record.height, *parts)
    target = Target(record.target.at, record.target.color)
    return Puzzle(board, record.robots, target, bool(record.must_ricochet), record.id)


def read_records(text: str) -> Iterator[Puzzle]:
    for line, value in json_records(text):
        try:
            yield from_record(value)
        except BadInput as error:
            raise error.at(line=line) from None


def to_json(puzzle: Puzzle) -> str:
    """The puzzle as one line of a puzzle file, without the line end."""
    board = puzzle.board
    record = {
        **({} if puzzle.id is None else {"id": puzzle.id}),
        "width": board.width,
        "height": board.height,
        "walls": board.walls,
        "blocked": board.blocked,
        "barriers": board.barriers,
        "robots": dict(puzzle.robots),
        "target": {"at": puzzle.target.at, "color": puzzle.target.color},
        "must_ricochet": puzzle.must_ricochet,
    }
    return json.dumps(record, separators=(",", ":"))
