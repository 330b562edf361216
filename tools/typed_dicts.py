"""A Python module of `TypedDict`s for the plain dicts that the RoboRally library returns."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from textwrap import fill

from robotable.rally.views.values import CARD_FIELDS
from robotable.server.schemas import Schema
from tools.schema_types import Components, Notation, needed

_HEAD = '''"""The types of the dicts that the library returns, for type checkers and editors."""

from typing import Any, Literal, NotRequired, TypedDict

from robotable.rally.views.values import Card
'''

_spell = Notation(
    name=lambda name: name.split(".")[-1],
    literals=lambda values: f"Literal{values!r}",
    words={"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "None"},
    any_value="object",
    either=" | ",
    # A JSON array is a list, whose items cannot each have a type of their own.
    tuple_of=lambda items: f"list[{items[0] if len(set(items)) == 1 else 'Any'}]",
    list_of="list[{}]",
    mapping_of="dict[str, {}]",
    keyed_mapping_of="dict[{}, {}]",
)
_spell_cards = replace(_spell, words={**_spell.words, "integer": "Card"})


def module(components: Components) -> str:
    actions = needed(components, ["Rally.Action"])
    lines = [_HEAD]
    for name in needed(components, ["Rally.PlayerView", "Rally.PublicEvent", "Rally.Action"]):
        # A player may put a bare number in an action.
        lines += _definition(name, components[name], card_fields=() if name in actions else CARD_FIELDS)
    return "\n".join(lines)


def _docstring(schema: Schema) -> list[str]:
    if "description" not in schema:
        return []
    summary = schema["description"].splitlines()[0]
    return [fill(f'"""{summary}"""', 110, initial_indent="    ", subsequent_indent="    ")]


def _definition(component: str, schema: Schema, card_fields: Collection[str]) -> Iterator[str]:
    name = _spell.name(component)
    if "anyOf" in schema or "enum" in schema:
        yield f"{name} = {_spell(schema)}"
        return
    yield f"class {name}({', '.join(map(_spell, schema.get('allOf', ()))) or 'TypedDict'}):"
    yield from _docstring(schema)
    for key, field in schema.get("properties", {}).items():
        kind = _spell_cards(field) if key in card_fields else _spell(field)
        yield f"    {key}: {kind if key in schema['required'] else f'NotRequired[{kind}]'}"
        yield from _docstring(field)
