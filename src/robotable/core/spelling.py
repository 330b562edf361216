"""Fields of the JSON files that people type: any letter case, and errors that show the right shape."""

import json
from typing import Annotated, Any

from pydantic import BeforeValidator

from robotable.core.grid import Direction


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"expected a whole number, not {json.dumps(value)}")
    return value


def lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


def record_id(value: object) -> object:
    if value is None or type(value) in (str, int):
        return value
    raise ValueError("expected text or a whole number")


def shaped(*parts: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != len(parts):
            raise ValueError(f"expected [{', '.join(parts)}]")
        return value

    return BeforeValidator(check)


def lower_keys(value: object) -> dict[Any, object]:
    if not isinstance(value, dict):
        raise ValueError("expected a JSON object")
    fields: dict[object, object] = {}
    for key, field in value.items():
        if lower(key) in fields:
            raise ValueError(f"the key {lower(key)!r} is given twice")
        fields[lower(key)] = field
    return fields


Number = Annotated[int, BeforeValidator(_not_boolean)]
Side = Annotated[Direction, BeforeValidator(upper)]
TypedCell = Annotated[tuple[Number, Number], shaped("x", "y")]
TypedWall = Annotated[tuple[Number, Number, Side], shaped("x", "y", "side")]
