"""Puzzles as JSON: one record each, on a line, pretty-printed or in a list."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, TypeAdapter

from robotable.core.errors import BadInput
from robotable.core.markdown import without_comments
from robotable.core.reading import Checked, checked, json_records
from robotable.core.spelling import Number, TypedCell, TypedWall, lower, lower_keys, record_id, shaped
from robotable.ricochet.board import Board
from robotable.ricochet.notation.instance import several_targets
from robotable.ricochet.notation.unknown_keys import require_notes
from robotable.ricochet.pieces import Color, Slant, Target
from robotable.ricochet.puzzle import Puzzle, require_puzzle

_Color = Annotated[Color, BeforeValidator(lower)]
_Barrier = Annotated[tuple[Number, Number, Slant, _Color], shaped("x", "y", "slant", "color")]


class _Target(Checked):
    at: TypedCell
    color: Annotated[Literal[Color, "any"], BeforeValidator(lower)]


class _Record(Checked):
    id: Annotated[Any, BeforeValidator(record_id)] = None
    width: Number
    height: Number
    walls: list[TypedWall]
    blocked: list[TypedCell] | None = None
    barriers: list[_Barrier] | None = None
    robots: Annotated[dict[Color, TypedCell], BeforeValidator(lower_keys)]
    target: Annotated[_Target, BeforeValidator(lower_keys)]
    must_ricochet: bool | None = None


def _lists_targets(fields: dict[Any, object]) -> bool:
    given = [fields[key] for key in ("target", "targets", "goals") if key in fields]
    listed = [each for value in given for each in (value if isinstance(value, list) else [value])]
    return sum(isinstance(each, dict) for each in listed) > 1


def _checked_keys(value: object) -> object:
    fields = lower_keys(value)
    if _lists_targets(fields):
        raise several_targets()
    require_notes(fields, _Record.model_fields)
    if isinstance(target := fields.get("target"), dict):
        require_notes(lower_keys(target), _Target.model_fields, within="target")
    return fields


_RECORD: TypeAdapter[_Record] = TypeAdapter(Annotated[_Record, BeforeValidator(_checked_keys)])


def from_record(value: object) -> Puzzle:
    """The puzzle in one parsed JSON object. An unknown key is a note, unless it holds cells or rules."""
    record = checked(_RECORD, value)
    parts = tuple(record.walls), tuple(record.blocked or ()), tuple(record.barriers or ())
    board = Board(record.width, record.height, *parts)
    target = Target(record.target.at, record.target.color)
    return Puzzle(board, record.robots, target, bool(record.must_ricochet), record.id)


def read_records(text: str) -> Iterator[Puzzle]:
    for line, value in json_records(without_comments(text)):
        try:
            yield from_record(value)
        except BadInput as error:
            raise error.at(line=line) from None


def to_json(puzzle: Puzzle) -> str:
    """The puzzle as one line of a puzzle file, without the line end."""
    require_puzzle(puzzle, "to_json")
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
