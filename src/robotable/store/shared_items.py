"""What members share with their club: titled items of text, in named lists."""

from typing import NamedTuple

import sqlalchemy as sa

from robotable.store.schema import players, shared_items


class SharedItem(NamedTuple):
    club: str
    id: str
    player: str
    name: str  # Of its list.
    title: str
    shared_at: float
    value: str


def read_shared(db: sa.Connection, **which: str) -> list[tuple[SharedItem, str]]:
    """Those with these fields, newest first, each with the name of its player."""
    query = (
        shared_items.select()
        .filter_by(**which)
        .add_columns(players.c.name.label("player_name"))
        .join(players, players.c.id == shared_items.c.player)
        .order_by(shared_items.c.shared_at.desc())
    )
    return [(SharedItem(*row[:-1]), row[-1]) for row in db.execute(query)]


def write_shared(item: SharedItem, most_items: int, most_characters: int, db: sa.Connection) -> bool:
    """It replaces its player's item of that title. Returns False, and changes nothing, past a limit."""
    columns = shared_items.c
    replaced = (columns.player == item.player) & (columns.name == item.name) & (columns.title == item.title)
    sizes = sa.select(sa.func.length(columns.value)).where(columns.club == item.club, ~replaced)
    kept = list(db.scalars(sizes))
    if len(kept) >= most_items or sum(kept) + len(item.value) > most_characters:
        return False
    db.execute(shared_items.delete().where(columns.club == item.club, replaced))
    db.execute(shared_items.insert(), item._asdict())
    return True


def delete_shared(club: str, name: str, item: str, player: str | None, db: sa.Connection) -> None:
    """Only if it is this player's. With None, whosever it is."""
    delete = shared_items.delete().filter_by(club=club, name=name, id=item)
    db.execute(delete.filter_by(player=player) if player else delete)
