"""Fields of the JSON files that people type: any letter case, and errors that show the right shape."""

import json
from typing import Annotated, Any

from pydantic import BeforeValidator

from robotable.core.errors import diagnosis
from robotable.core.grid import Direction
from robotable.core.reading import repeated_key


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise diagnosis("boolean_for_number", "expected a whole number, not {found}", found=json.dumps(value))
    return value


def lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def upper(value: object) -> object:
    return value.strip().upper() if isinstance(value, str) else value


def record_id(value: object) -> object:
    if value is None or type(value) in (str, int):
        return value
    raise diagnosis("not_an_id", "expected text or a whole number")


def shaped(*parts: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != len(parts):
            raise diagnosis("wrong_shape", "expected [{parts}]", parts=", ".join(parts))
        return value

    return BeforeValidator(check)


def lower_keys(value: object) -> dict[Any, object]:
    if not isinstance(value, dict):
        raise diagnosis("not_an_object", "expected a JSON object")
    fields: dict[object, object] = {}
    for key, field in value.items():
        if lower(key) in fields:
            raise repeated_key(lower(key))
        fields[lower(key)] = field
    return fields


Number = Annotated[int, BeforeValidator(_not_boolean)]
Side = Annotated[Direction, BeforeValidator(upper)]
TypedCell = Annotated[tuple[Number, Number], shaped("x", "y")]
TypedWall = Annotated[tuple[Number, Number, Side], shaped("x", "y", "side")]
