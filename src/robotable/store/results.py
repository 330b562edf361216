"""The results of finished games: written with the commit that ends one, and read a page at a time."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from robotable.store.schema import games, places, results
from robotable.store.standings import add_to_standings

DELETED_NAME = "?"  # In the place of a player who has deleted themselves.


@dataclass(frozen=True)
class Place:
    name: str
    robot: int | None
    player: str | None
    place: int | None  # None for a seat that was empty throughout.
    won: bool
    team: int | None
    bot: bool  # A bot played most of it, so no person is credited.
    figures: Mapping[str, float]


@dataclass(frozen=True)
class Result:
    game_id: str
    game: str
    options: Mapping[str, Any]
    finished_at: float | None
    club: str | None
    counts: bool  # Whether people played against each other.
    places: tuple[Place, ...]  # By seat.
    has_replay: bool = True
    season: int | None = None  # Its club's. It is settled as the result is written.

    @property
    def seats(self) -> dict[str, int]:
        """The seat of each player who took part. For one who left and joined again, it is the later."""
        return {each.player: seat for seat, each in enumerate(self.places) if each.player and each.place}


def write_result(result: Result, seq: int, db: sa.Connection) -> None:
    row = {name: getattr(result, name) for name in ("game_id", "game", "finished_at", "club", "counts")}
    season = add_to_standings(result, db)
    db.execute(results.insert(), {**row, "seq": seq, "options": json.dumps(result.options), "season": season})
    listed = result.seats.values()
    rows = [
        vars(place)
        | {"game_id": result.game_id, "seat": seat, "figures": json.dumps(place.figures)}
        | {"listed_at": result.finished_at if seat in listed else None}
        | {"level": place.figures.get("level") if seat in listed and not place.bot else None}
        for seat, place in enumerate(result.places)
    ]
    db.execute(places.insert(), rows)


def read_results(game_ids: list[str], db: sa.Connection) -> list[Result]:
    """In the order given."""
    seats: defaultdict[str, list[Place]] = defaultdict(list)
    for row in db.execute(places.select().where(places.c.game_id.in_(game_ids)).order_by(places.c.seat)):
        figures = json.loads(row.figures)
        seats[row.game_id].append(
            Place(row.name, row.robot, row.player, row.place, row.won, row.team, row.bot, figures)
        )
    kept = set(db.scalars(sa.select(games.c.id).where(games.c.id.in_(game_ids))))
    found = {
        row.game_id: Result(
            row.game_id,
            row.game,
            json.loads(row.options),
            row.finished_at,
            row.club,
            row.counts,
            tuple(seats[row.game_id]),
            has_replay=row.game_id in kept,
            season=row.season,
        )
        for row in db.execute(results.select().where(results.c.game_id.in_(game_ids)))
    }
    return [found[game_id] for game_id in game_ids]


def find_result(game_id: str, db: sa.Connection) -> Result | None:
    finished = db.scalars(sa.select(results.c.game_id).filter_by(game_id=game_id))
    return next(iter(read_results(list(finished), db)), None)


def results_of_player(player: str, before: str | None, most: int, db: sa.Connection) -> list[Result]:
    """Newest first, from the one after the game `before`."""
    query = sa.select(places.c.game_id).where(places.c.player == player, places.c.listed_at.is_not(None))
    if before is not None:
        # The player is matched here, or SQLite would search their whole history by its index.
        rows = db.execute(sa.select(places.c.player, places.c.listed_at).filter_by(game_id=before)).all()
        listed_at = next((row.listed_at for row in rows if row.player == player and row.listed_at), None)
        if listed_at is None:
            return []
        query = query.where(sa.tuple_(places.c.listed_at, places.c.game_id) < (listed_at, before))
    query = query.order_by(places.c.listed_at.desc(), places.c.game_id.desc()).limit(most)
    return read_results(list(db.scalars(query)), db)


def results_of_table(code: str, before: str | None, most: int, db: sa.Connection) -> list[Result]:
    """As `results_of_player`. They are found through the table's games, since a code may be used again."""
    query = sa.select(results.c.game_id).join(games, games.c.id == results.c.game_id).filter_by(code=code)
    if before is not None:
        last = results.alias()
        seq = sa.select(last.c.seq).where(last.c.game_id == before).scalar_subquery()
        query = query.where(results.c.seq < seq)
    return read_results(list(db.scalars(query.order_by(results.c.seq.desc()).limit(most))), db)


def results_of_club(club: str, before: str | None, most: int, db: sa.Connection) -> list[Result]:
    """As `results_of_player`."""
    query = sa.select(results.c.game_id).filter_by(club=club)
    if before is not None:
        last = db.execute(sa.select(results.c.club, results.c.finished_at).filter_by(game_id=before)).first()
        if last is None or last.club != club:
            return []
        at = results.c.finished_at
        query = query.where(at <= last.finished_at, (at < last.finished_at) | (results.c.game_id < before))
    query = query.order_by(results.c.finished_at.desc(), results.c.game_id.desc()).limit(most)
    return read_results(list(db.scalars(query)), db)


def anonymise(player: str, db: sa.Connection) -> None:
    """Take a player's name out of every result and replay. The others keep their games."""
    theirs = sa.select(games.c.id, games.c.names, places.c.seat).join(places, places.c.game_id == games.c.id)
    names: dict[str, list[str]] = {}
    # Locked, in case another of the game's players is being deleted too.
    locked = theirs.where(places.c.player == player).order_by(games.c.id).with_for_update(of=games)
    for game in db.execute(locked):
        names.setdefault(game.id, json.loads(game.names))[game.seat] = DELETED_NAME
    if names:
        rows = [{"game_id": game_id, "names": json.dumps(each)} for game_id, each in names.items()]
        db.execute(games.update().where(games.c.id == sa.bindparam("game_id")), rows)
    db.execute(
        places.update().filter_by(player=player).values(player=None, listed_at=None, name=DELETED_NAME)
    )
