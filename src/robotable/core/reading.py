"""Turning people's files and messages into checked values, or into an error that names the cause."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, SchemaValidator

from robotable.core.errors import BadInput, diagnosis
from robotable.core.field_faults import field_fault

T = TypeVar("T")

MAX_NESTING = 64
_LONGEST_CAUSE = 300

_SPACE = re.compile(r"[\s\ufeff]*")  # Joined files carry a byte-order mark in the middle.
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


def _failing_fast(schema: Any) -> Any:
    """A copy of a pydantic schema in which every list and mapping stops at its first bad item.

    Only the first error is ever shown, and building them all takes hundreds of times the input's size.
    """
    if type(schema) in (list, tuple):
        return type(schema)(map(_failing_fast, schema))
    if type(schema) is not dict:
        return schema
    kind = schema.get("type")
    # In a schema, these keys hold plain values. In a mapping of fields, they would be fields' names.
    values = ("default", "metadata") if isinstance(kind, str) else ()
    copy = {key: part if key in values else _failing_fast(part) for key, part in schema.items()}
    return copy | {"fail_fast": True} if kind in ("list", "tuple", "set", "frozenset", "dict") else copy


class Checked(BaseModel):
    """A model whose own lists stop at their first error, which `checked` cannot arrange from outside."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema: CoreSchema = _failing_fast(handler(source))
        return schema


class Message(Checked):
    """Something a client sends. An unknown field is an error, since it is most likely a typo."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def decode(data: bytes | str) -> str:
    """Text with plain line ends, from a file as any editor or shell saves it."""
    if isinstance(data, bytes):
        utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            data = data.decode("utf-16" if utf16 else "utf-8")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise diagnosis("not_text", "this is not UTF-8 text; save the file as UTF-8", line=line) from None
    if not isinstance(data, str):
        raise BadInput(f"give a file's content, such as path.read_bytes(), and not {type(data).__name__}")
    return data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def repeated_key(key: object) -> BadInput:
    return diagnosis("repeated_key", "the key {key} is given twice", key=repr(key))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise repeated_key(key)
        fields[key] = value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _located_values(text: str) -> Iterator[tuple[int, int, Any]]:
    """Each JSON value in the text, after the line and the place at which it starts."""
    start, end, line = 0, 0, 1
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line += text.count("\n", start, space.end())
        start = space.end()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise _not_json(error, text, start, line) from None
        except BadInput as error:
            raise error.at(line=line) from None
        except RecursionError:
            raise _nested_too_deep(line) from None
        except ValueError:
            raise diagnosis("json_long_number", "the JSON has too long a number", line=line) from None
        if text.count("[", start, end) + text.count("{", start, end) > MAX_NESTING and _too_deep(value):
            raise _nested_too_deep(line)
        yield line, start, value


def _nested_too_deep(line: int) -> BadInput:
    return diagnosis("json_too_deep", "the JSON is nested more than {most} deep", most=MAX_NESTING, line=line)


def _too_deep(value: Any) -> bool:
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        members = (member for part in level for member in (part.values() if isinstance(part, dict) else part))
        if not (level := [member for member in members if isinstance(member, (dict, list))]):
            return False
    return True


def _not_json(error: json.JSONDecodeError, text: str, start: int, line: int) -> BadInput:
    # A cut-off line is only noticed where the next one begins.
    found = text[error.pos : error.pos + 1]
    if not found or (error.pos > start and error.colno == 1 and found == "{" and text[start] == "{"):
        return diagnosis("json_cut_off", "the JSON that starts here is cut off", line=line)
    cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
    cause = f"not valid JSON at column {error.colno}: {cause}"
    return diagnosis(
        "not_json", "not valid JSON at column {column}", column=error.colno, line=error.lineno, english=cause
    )


def json_records(text: str) -> Iterator[tuple[int, Any]]:
    """The records of JSON Lines, of pretty-printed objects, or of one list of them."""
    for line, start, value in _located_values(text):
        if isinstance(value, list):
            yield from zip(_item_lines(text, start, line), value, strict=True)
        else:
            yield line, value


def _item_lines(text: str, start: int, line: int) -> Iterator[int]:
    """The line on which each item begins, of the valid list that opens at `start` on `line`."""
    decoder, end = json.JSONDecoder(), start + 1
    while (gap := _BETWEEN_ITEMS.match(text, end)) and text[gap.end()] != "]":
        line += text.count("\n", start, gap.end())
        start = gap.end()
        end = decoder.raw_decode(text, start)[1]
        yield line


def one_json_value(data: bytes | str) -> Any:
    """The only JSON value in `data`. A key that is given twice, or nesting past the limit, is refused."""
    values = list(_located_values(decode(data)))
    if len(values) != 1:
        raise diagnosis("json_count", "expected one JSON object, and found {count}", count=len(values))
    return values[0][2]


@lru_cache(maxsize=64)
def _validator(schema: TypeAdapter[Any]) -> SchemaValidator:
    return SchemaValidator(_failing_fast(schema.core_schema))


def checked(schema: TypeAdapter[T], value: object, *, place: Callable[[str], str] = str) -> T:
    """`value` as the schema's type, or a `BadInput` that names the first field at fault.

    If `value` is only a part of the input, `place` gives that field's path in the whole.
    """
    try:
        valid: T = _validator(schema).validate_python(value)
        return valid
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        field = place(printable(".".join(str(part) for part in fault["loc"]))[:_LONGEST_CAUSE])
        refusal = field_fault(fault).within(field) if field else field_fault(fault)
        raise BadInput(printable(refusal.cause)[:_LONGEST_CAUSE], None, None, **refusal.params) from None


def printable(text: str) -> str:
    """Users' text with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
