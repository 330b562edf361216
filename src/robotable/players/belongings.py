"""What belongs to a player, such as lessons passed and drafts: lists of JSON items that browsers keep here.

An item never changes, and has an id that its device chose. So the changes of two devices never conflict:
what either adds is kept, and an item goes only when a device that has seen it removes it.
"""

import json
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, Field

from robotable.core.errors import diagnosis
from robotable.core.reading import Message
from robotable.store.belongings import Item

LIST_NAME = r"^[A-Za-z0-9._-]{1,64}$"
ItemId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]


class Belonging(Message):
    """One item of one of a player's lists."""

    id: ItemId
    """Chosen at random by the device that adds it."""
    name: str = Field(pattern=LIST_NAME)
    """The name of its list."""
    value: Any
    """Any JSON."""


class BelongingsChange(Message):
    """It can be sent twice, and has its effect once."""

    add: list[Belonging] = Field(default_factory=list)
    """Newest first."""
    remove: list[ItemId] = Field(default_factory=list)
    """The ids of the items to remove."""


class Revision(BaseModel):
    revision: int
    """The number of changes that have been made to the player's belongings."""


class Belongings(Revision):
    """All that a player keeps."""

    items: list[Belonging]
    """Newest first."""


def encoded_value(value: object) -> str:
    """In ASCII, so that a size in characters is one in bytes, and any database can hold it."""
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)
    except ValueError:
        raise diagnosis("endless_number", "a number is too large").within("value") from None


def as_items(belongings: Iterable[Belonging]) -> list[Item]:
    return [Item(each.id, each.name, encoded_value(each.value)) for each in belongings]


def encoded_belongings(revision: int, items: Iterable[Item]) -> str:
    """The JSON of `Belongings`. The values are JSON already, and ids and names need no escapes."""
    listed = ",".join(f'{{"id":"{item.id}","name":"{item.name}","value":{item.value}}}' for item in items)
    return f'{{"revision":{revision},"items":[{listed}]}}'
