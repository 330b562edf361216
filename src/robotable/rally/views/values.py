"""The library's cards and views: an `int` and a `dict` in every way, but readable at the prompt."""

from typing import Any, Self, SupportsIndex

from robotable.core.errors import BadInput
from robotable.rally.board.cards import KINDS

# In a view or an event, every number under one of these keys is a program card.
CARD_FIELDS = frozenset(
    {
        "card",
        "default_card",
        "draft",
        "flop",
        "hand",
        "moves",
        "pencils",
        "played",
        "program",
        "registers",
        "stored",
        "turns",
    }
)


def card_name(card: int) -> str:
    """What the card of this priority does, such as `"Move 2"`."""
    if not isinstance(card, SupportsIndex) or card not in KINDS:
        raise BadInput(f"there is no card {card!r}; priorities run from 10 to 840 in tens")
    return KINDS[card].value


class Card(int):
    """A program card. It is the `int` of its priority, and its `repr` also shows its name."""

    __slots__ = ()

    def __new__(cls, priority: int) -> Self:
        card_name(priority)  # Refuses a number that is no card.
        return super().__new__(cls, priority)

    @property
    def name(self) -> str:
        """Such as `"Move 2"`."""
        return card_name(self)

    def __repr__(self) -> str:
        return f"<{self.name}: {self}>"

    def __str__(self) -> str:
        return int.__repr__(self)


class ReadableView(dict[str, Any]):
    """A view whose `repr` is a summary. `print` shows every field."""

    def __repr__(self) -> str:
        shown = (f"{key}={self[key]!r}" for key in ("turn", "phase", "hand", "flop") if self.get(key))
        return f"<View {', '.join([*shown, f'{len(self)} fields'])}>"

    def __str__(self) -> str:
        return dict.__repr__(self)


_CARDS = {priority: Card(priority) for priority in KINDS}


def with_cards(value: Any, *, holds_cards: bool = False) -> Any:
    """Plain JSON, with a `Card` in place of each number that is one."""
    if isinstance(value, dict):
        return {
            # A course is most of a view, and has no cards.
            key: part if key == "course" else with_cards(part, holds_cards=holds_cards or key in CARD_FIELDS)
            for key, part in value.items()
        }
    if isinstance(value, list):
        return [with_cards(item, holds_cards=holds_cards) for item in value]
    return _CARDS.get(value, value) if holds_cards else value
