"""What browsers keep for a player: items of text in named lists. Each function is work for `Database.run`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.players import lock_player
from robotable.store.schema import belongings, players

SEARCHED_ITEMS = 400
_SHORT = 500  # Characters.
_VERSIONS = 5  # Of one key's value, each from another device.


class Item(NamedTuple):
    id: str
    name: str  # Of its list.
    value: str


class Written(NamedTuple):
    revision: int
    growth: int  # In characters.


def read_items(player: str, db: sa.Connection) -> tuple[int, list[Item]]:
    """The revision, and the items newest first. They are at least as new as the revision."""
    revision = db.scalar(sa.select(players.c.revision).filter_by(id=player)) or 0
    query = (
        sa.select(belongings.c.id, belongings.c.name, belongings.c.value)
        .filter_by(player=player)
        .order_by(belongings.c.revision.desc(), belongings.c.position)
    )
    return revision, [Item(*row) for row in db.execute(query)]


# Only a list's latest items are searched, so that the cost does not grow with it.
_LATEST = (
    sa.select(belongings.c.value)
    .filter_by(player=sa.bindparam("player"), name=sa.bindparam("name"))
    .order_by(belongings.c.revision.desc())
    .limit(SEARCHED_ITEMS)
    .subquery()
)
_MATCHING = (
    sa.select(_LATEST.c.value)
    .where(_LATEST.c.value.like(sa.bindparam("pattern")), sa.func.length(_LATEST.c.value) < _SHORT)
    .limit(_VERSIONS)
)


def values_for_key(player: str, name: str, key: str, db: sa.Connection) -> list[str]:
    """The short items `{key: value}` of a list. The key must need no escapes, in JSON or for LIKE."""
    return list(db.scalars(_MATCHING, {"player": player, "name": name, "pattern": f'{{"{key}":%'}))


def change_items(
    player: str,
    added: Sequence[Item],
    removed: Collection[str],
    most_items: int,
    most_characters: int,
    db: sa.Connection,
) -> Written | None:
    """Add items, given newest first, unless they are there already, and remove others by their ids.

    Returns None, and changes nothing, if that would pass a limit or there is no such player.
    """
    if not lock_player(player, db):
        return None
    query = sa.select(belongings.c.id, sa.func.length(belongings.c.value)).filter_by(player=player)
    before = {row[0]: row[1] for row in db.execute(query)}
    gone = before.keys() & removed
    new = {item.id: item for item in added if item.id not in before and item.id not in removed}
    growth = sum(len(item.value) for item in new.values()) - sum(before[item_id] for item_id in gone)
    if len(before) + len(new) - len(gone) > most_items or sum(before.values()) + growth > most_characters:
        return None
    db.execute(players.update().filter_by(id=player).values(revision=players.c.revision + 1))
    revision: int = db.execute(sa.select(players.c.revision).filter_by(id=player)).scalar_one()
    db.execute(belongings.delete().where(belongings.c.player == player, belongings.c.id.in_(gone)))
    if new:
        rows = [
            {"player": player, "revision": revision, "position": position, **item._asdict()}
            for position, item in enumerate(new.values())
        ]
        db.execute(belongings.insert(), rows)
    return Written(revision, growth)
