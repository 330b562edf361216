"""A Python module of `TypedDict`s for the plain dicts that a game's library returns."""

from collections.abc import Iterator
from textwrap import fill

from robotable.server.schemas import Schema
from tools.schema_types import Components, Notation, needed

_HEAD = '''"""The types of the dicts that the library returns, for type checkers and editors."""

from typing import Any, Literal, NotRequired, TypedDict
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


def module(components: Components, game: str) -> str:
    names = needed(components, (f"{game}.{part}" for part in ("PlayerView", "PublicEvent", "Action")))
    return "\n".join([_HEAD, *(line for name in names for line in _definition(name, components[name]))])


def _docstring(schema: Schema) -> list[str]:
    if "description" not in schema:
        return []
    summary = schema["description"].splitlines()[0]
    return [fill(f'"""{summary}"""', 110, initial_indent="    ", subsequent_indent="    ")]


def _definition(component: str, schema: Schema) -> Iterator[str]:
    name = _spell.name(component)
    if "allOf" in schema:
        yield f"class {name}({', '.join(map(_spell, schema['allOf']))}): ..."
    elif "properties" in schema:
        yield f"class {name}(TypedDict):"
        yield from _docstring(schema)
        for key, field in schema["properties"].items():
            yield f"    {key}: " + (
                _spell(field) if key in schema["required"] else f"NotRequired[{_spell(field)}]"
            )
            yield from _docstring(field)
    else:
        yield f"{name} = {_spell(schema)}"
