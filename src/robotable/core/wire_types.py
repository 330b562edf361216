"""How a game declares what it sends and takes. OpenAPI and every generated file are built from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import WithJsonSchema

SCHEMA_NAME = "x-schema"


@dataclass(frozen=True)
class WireTypes:
    """Each is a class, or a union of classes. The docstring under a field is its description."""

    options: object
    action: object
    public_view: object
    private_view: object
    public_event: object
    event: object
    """The public events, and those that only one seat hears of."""
    enums: Mapping[str, object] = field(default_factory=dict)
    """Long `Literal` types by name, so that they are not spelled out wherever they are used."""
    secret_options: tuple[str, ...] = ()
    """The options that a table never shows, such as puzzles that are still to come. Null leaves one unset."""


def described_as(name: str) -> WithJsonSchema:
    """Annotate a field that holds plain JSON with the name of its schema, such as `View` or `Rally.View`.

    Shared code cannot import the type of a view, because it depends on the table's game.
    """
    return WithJsonSchema({SCHEMA_NAME: name})
