"""JSON for what every action stores and sends."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args

import pydantic_core
from pydantic import TypeAdapter

from robotable.core.wire_types import WireTypes


@cache
def _encoder(kind: type) -> Callable[..., bytes]:
    """A dataclass's declared types are about three times as fast as inferred ones."""
    return TypeAdapter(kind).serializer.to_json if is_dataclass(kind) else pydantic_core.to_json


def to_json(value: object, include: set[str] | None = None) -> bytes:
    """Encode the value, or only its fields in `include`."""
    kind: Any = type(value)
    return _encoder(kind)(value, include=include)


def prepare_encoders(types: WireTypes) -> None:
    """Build a game's encoders now. Its first table would otherwise hold up the others for up to 40 ms."""
    for union in (types.public_view, types.private_view, types.event):
        for kind in get_args(union) or (union,):
            _encoder(kind)
