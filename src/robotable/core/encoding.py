"""JSON for what every action stores and sends."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args

import pydantic_core
from pydantic import TypeAdapter

from robotable.core.wire_types import WireTypes

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object, include: set[str] | None = None) -> bytes:
    """Encode the value, or only its fields in `include`."""
    if is_dataclass(value):  # Its declared types are about three times as fast as inferred ones.
        return _adapter(type(value)).dump_json(value, include=include)
    return pydantic_core.to_json(value, include=include)


def prepare_encoders(types: WireTypes) -> None:
    """Build a game's encoders now. Its first table would otherwise hold up the others for up to 40 ms."""
    for kind in (types.public_view, types.private_view, *get_args(types.event)):
        _adapter(kind)
