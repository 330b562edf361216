"""JSON for what every action stores and sends."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any

import pydantic_core
from pydantic import TypeAdapter

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object, include: set[str] | None = None) -> bytes:
    """Encode the value, or only its fields in `include`. A dataclass is quickest by its declared types."""
    if is_dataclass(value):
        return _adapter(type(value)).dump_json(value, include=include)
    return pydantic_core.to_json(value, include=include)
