"""The browser's declarations of everything that the server sends or takes."""

import json
from collections.abc import Iterator
from itertools import groupby
from textwrap import indent

from robotable.server.schemas import Schema
from tools.schema_types import Components, Notation

_spell = Notation(
    name="Wire.{}".format,
    literals=lambda values: " | ".join(map(json.dumps, values)),
    words={"integer": "number"},
    any_value="unknown",
    either=" | ",
    tuple_of=lambda items: f"[{', '.join(items)}]",
    list_of="Array<{}>",
    mapping_of="Record<string, {}>",
    keyed_mapping_of="Partial<Record<{}, {}>>",
)


def declarations(components: Components) -> str:
    """The table's types are in the namespace `Wire`, and a game's in one such as `Wire.Rally`."""
    blocks = []
    for namespace, names in groupby(sorted(components, key=_namespace), _namespace):
        body = "\n\n".join("\n".join(_declaration(name.split(".")[-1], components[name])) for name in names)
        blocks.append(f"declare namespace {namespace} {{\n{indent(body, '  ')}\n}}\n")
    return "\n".join(blocks)


def _namespace(name: str) -> str:
    return f"Wire.{name}".rpartition(".")[0]


def _comment(schema: Schema) -> list[str]:
    """The first paragraph of the description. The reference has the rest."""
    return [f"/** {schema['description'].splitlines()[0]} */"] if "description" in schema else []


def _declaration(name: str, schema: Schema) -> Iterator[str]:
    yield from _comment(schema)
    bases = [_spell(base) for base in schema.get("allOf", ())]
    if "properties" not in schema:
        yield f"type {name} = {' & '.join(bases) or _spell(schema)};"
        return
    yield f"type {name} = {' & '.join([*bases, '{'])}"
    for key, field in schema["properties"].items():
        yield from (f"  {line}" for line in _comment(field))
        yield f"  {key}{'' if key in schema['required'] else '?'}: {_spell(field)};"
    yield "};"
