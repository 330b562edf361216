"""Views, events and actions as the protocol has them: plain dicts, lists, text and numbers."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from robotable.core.errors import BadInput
from robotable.core.game import Event, Game
from robotable.core.reading import checked

Data = dict[str, Any]


def plain_view(public: object, own: object | None) -> Data:
    view: Data = to_jsonable_python(public)
    return view | to_jsonable_python(own or {})  # type: ignore[no-any-return]


def plain_events(events: Iterable[Event]) -> list[Data]:
    """Only those that everyone may hear of."""
    told: list[Data] = to_jsonable_python([event for event in events if event.audience is None])
    return told


def _unboxed(value: object) -> object:
    """With NumPy's numbers and arrays as Python's, since learners compute their actions with them."""
    if isinstance(value, dict):
        return {key: _unboxed(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_unboxed(inner) for inner in value]
    return value.tolist() if hasattr(value, "tolist") else value


def checked_action(game: Game[Any], action: object) -> Any:
    if not isinstance(action, Mapping) or "type" not in action:
        raise BadInput(f"an action is a dict with a 'type', and this is {action!r:.80}")
    return checked(game.actions, _unboxed(dict(action)))
