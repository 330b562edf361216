"""JSON Schemas of Python types, named by game and described by their docstrings."""

import ast
import inspect
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core.core_schema import DataclassSchema, ModelSchema

from robotable.core.reading import Message
from robotable.core.wire_types import SCHEMA_NAME

Schema = dict[str, Any]

_COMPONENTS = "#/components/schemas/"
_MODE: JsonSchemaMode = "validation"


def ref(name: str) -> Schema:
    return {"$ref": _COMPONENTS + name}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix(_COMPONENTS)


def qualified(game: str, name: str) -> str:
    """Such as `Rally.Started`. Two games may each have a type of one name."""
    return f"{game.title()}.{name}"


def schemas_of(
    types: Iterable[Any], games: Collection[str], enums: Mapping[str, Any]
) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """The schema of each type, and by name the components that those refer to."""
    inputs = [(kind, _MODE, TypeAdapter(kind).core_schema) for kind in dict.fromkeys(types)]
    found, definitions = _Generator(games).generate_definitions(inputs)
    names = {key: definition["title"] for key, definition in definitions.items()}
    if len(set(names.values())) < len(names):
        raise TypeError(f"two wire types have one name, among {sorted(names.values())}")
    choices = {name: {"type": "string", "enum": list(get_args(literal))} for name, literal in enums.items()}

    def linked(schema: Schema) -> Schema:
        if "$ref" in schema:
            return schema | ref(names[schema["$ref"]])
        if SCHEMA_NAME in schema:
            name = schema.pop(SCHEMA_NAME)
            return schema | ref(name)
        for name, choice in choices.items():
            if schema.get("enum") == choice["enum"]:
                return {key: value for key, value in schema.items() if key not in choice} | ref(name)
        schema.pop("discriminator", None)  # Its mapping has pydantic's names, and `type` says it all.
        return schema

    components = {names[key]: _mapped(definition, linked) for key, definition in definitions.items()}
    return {kind: _mapped(schema, linked) for (kind, _), schema in found.items()}, components | choices


def _mapped(value: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy in which `change` has been applied to every object, innermost first."""
    if isinstance(value, list):
        return [_mapped(item, change) for item in value]
    if isinstance(value, dict):
        return change({key: _mapped(item, change) for key, item in value.items()})
    return value


class _Generator(GenerateJsonSchema):
    def __init__(self, games: Collection[str]) -> None:
        super().__init__(ref_template="{model}")
        self._games = games

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: ModelSchema) -> Schema:
        return self._described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: DataclassSchema) -> Schema:
        return self._described(super().dataclass_schema(schema), schema["cls"])

    def _described(self, schema: Schema, cls: type) -> Schema:
        game = next((package for package in cls.__module__.split(".") if package in self._games), None)
        schema["title"] = qualified(game, cls.__name__) if game else cls.__name__
        if docstring := ast.get_docstring(_definition(cls)):
            schema["description"] = _unwrapped(docstring)
        fields = schema["properties"]
        for name, docstring in _field_docstrings(cls).items():
            if name in fields:
                fields[name]["description"] = _unwrapped(docstring)
        # A client may leave out a field that has a default, but for `type`. The server sends them all.
        needed = schema.get("required", ()) if issubclass(cls, Message) else fields
        schema["required"] = [name for name in fields if name in needed or name == "type"]
        return schema


def _definition(cls: type) -> ast.ClassDef:
    [definition] = ast.parse(inspect.getsource(cls)).body
    assert isinstance(definition, ast.ClassDef)
    return definition


def _field_docstrings(cls: type) -> dict[str, str]:
    """Pydantic can read these too, but only at import, which would slow every start."""
    docstrings = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("robotable."):
            for statements in pairwise(_definition(base).body):
                match statements:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                        docstrings[name] = inspect.cleandoc(text)
    return docstrings


def _unwrapped(docstring: str) -> str:
    """With each paragraph, and each item of a list, on one line."""
    return re.sub(r"(?<!\n)\n *(?![\n-])", " ", docstring)
