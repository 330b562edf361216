"""What the generators share: walking the OpenAPI components, and spelling a schema as a type."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from robotable.server.schemas import Schema, name_of

Components = dict[str, Schema]


def references(value: Any) -> Iterator[str]:
    """The name of every component that a schema mentions."""
    if isinstance(value, dict):
        if "$ref" in value:
            yield name_of(value)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from references(item)


def needed(components: Components, names: Iterable[str]) -> list[str]:
    """These components and all that they mention, each after those that it mentions."""
    order: list[str] = []
    for name in names:
        order += [*needed(components, references(components[name])), name]
    return list(dict.fromkeys(order))


def choices(schema: Schema) -> list[Any]:
    """The values that a schema lists, also in the members of a union."""
    own = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return [*own, *(value for member in schema.get("anyOf", ()) for value in choices(member))]


@dataclass(frozen=True)
class Notation:
    """How a language writes types. Calling it spells a schema. Each `{}` stands for the inner types."""

    name: Callable[[str], str]
    """Spells the name of a component."""
    literals: Callable[[list[Any]], str]
    words: Mapping[str, str]
    """JSON Schema's names for types, where the language has others."""
    any_value: str
    either: str
    tuple_of: Callable[[list[str]], str]
    list_of: str
    mapping_of: str
    """An object with any keys."""
    keyed_mapping_of: str
    """An object with some of the keys of a type."""

    def __call__(self, schema: Schema | bool) -> str:
        if isinstance(schema, bool):
            return self.any_value
        match schema:
            case {"$ref": _}:
                return self.name(name_of(schema))
            case {"anyOf": members} | {"oneOf": members}:
                return self.either.join(dict.fromkeys(map(self, members)))
            case {"const": _} | {"enum": _}:
                return self.literals(choices(schema))
            case {"prefixItems": items}:
                return self.tuple_of([self(item) for item in items])
            case {"items": item}:
                return self.list_of.format(self(item))
            case {"propertyNames": keys, "additionalProperties": values}:
                return self.keyed_mapping_of.format(self(keys), self(values))
            case {"additionalProperties": values}:
                return self.mapping_of.format(self(values))
            case {"type": str(word)}:
                return self.words.get(word, word)
        return self.any_value
