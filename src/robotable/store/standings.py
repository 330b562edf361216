"""A club's standings and its members' progress: running totals, changed by the commit that ends a game."""

from collections.abc import Collection, Hashable
from typing import TYPE_CHECKING, NamedTuple

import sqlalchemy as sa

from robotable.store.ratings import Entrant, Skill, rated
from robotable.store.schema import clubs, members, players, progress, standings

if TYPE_CHECKING:
    from robotable.store.results import Result

ALL_TIME = 0  # In the place of a season's number.


class Record(NamedTuple):
    games: int = 0
    wins: int = 0
    skill: Skill = Skill()


class Line(NamedTuple):
    player: str
    name: str
    robot: int
    record: Record


class Step(NamedTuple):
    finished_at: float
    won: bool
    rating: int | None  # None if the game did not count.
    level: int | None  # None if it had no levels.


def _record(row: sa.Row[tuple[object, ...]]) -> Record:
    return Record(row.games, row.wins, Skill(row.mu, row.sigma))


def read_records(
    club: str, game: str, season: int, of: Collection[str], db: sa.Connection
) -> dict[str, Record]:
    """Of those of these players who have one."""
    query = standings.select().filter_by(club=club, game=game, season=season)
    return {row.player: _record(row) for row in db.execute(query.where(standings.c.player.in_(of)))}


def _entrants(result: "Result", records: dict[str, Record]) -> dict[int, Entrant]:
    """By seat. A guest counts as a newcomer. So does a bot in a team with people; other bots are left out."""
    seats = result.seats
    played: dict[int, tuple[Hashable, int]] = {
        seat: (seat if each.team is None else ("team", each.team), each.place)
        for seat, each in enumerate(result.places)
        if each.place and (not each.player or seats[each.player] == seat)
    }
    with_people = {side for seat, (side, _) in played.items() if not result.places[seat].bot}
    if len(with_people) < 2:
        return {}
    skills = {seats[player]: record.skill for player, record in records.items()}
    return {
        seat: Entrant(side, place, skills.get(seat, Skill()))
        for seat, (side, place) in played.items()
        if side in with_people
    }


def _count(result: "Result", season: int, counted: set[str], db: sa.Connection) -> dict[str, Record]:
    """Add the game to these players' records of one season, and return the new records."""
    assert result.club
    before = read_records(result.club, result.game, season, counted, db)
    if not (entrants := _entrants(result, before)):
        return {}
    skills, after = dict(zip(entrants, rated(list(entrants.values())), strict=True)), {}
    for player, seat in result.seats.items():
        if player in counted:
            games, wins, _ = before.get(player, Record())
            after[player] = Record(games + 1, wins + result.places[seat].won, skills[seat])
    which = {"club": result.club, "game": result.game, "season": season}
    db.execute(standings.delete().filter_by(**which).where(standings.c.player.in_(before)))
    rows = [
        {**which, "player": player, "games": games, "wins": wins, **skill._asdict()}
        for player, (games, wins, skill) in after.items()
    ]
    db.execute(standings.insert(), rows)
    return after


def _add_step(club: str | None, player: str, game: str, step: Step, db: sa.Connection) -> None:
    which = {"club": club, "player": player, "game": game}
    last = db.scalar(sa.select(sa.func.max(progress.c.number)).filter_by(**which)) or 0
    db.execute(progress.insert(), {**which, "number": last + 1, **step._asdict()})


def add_to_standings(result: "Result", db: sa.Connection) -> int | None:
    """Returns the season that the game falls in, or None if it is no club's.

    The club's row is locked, so that two games which end at once on two servers are rated in turn.
    """
    if not result.club or result.finished_at is None:
        return None
    season: int | None = db.scalar(sa.select(clubs.c.season).filter_by(id=result.club).with_for_update())
    if season is None:
        return None
    credited = {player: result.places[n] for player, n in result.seats.items() if not result.places[n].bot}
    theirs = sa.select(members.c.player).filter_by(club=result.club).where(members.c.player.in_(credited))
    # Those who have left the club keep their record, so leaving it during a game avoids no loss.
    counted = {*db.scalars(theirs), *read_records(result.club, result.game, ALL_TIME, credited, db)}
    records = {}
    if result.counts and counted:
        _count(result, season, counted, db)
        records = _count(result, ALL_TIME, counted, db)
    for player in counted:
        place, record = credited[player], records.get(player)
        level = round(place.figures["level"]) if "level" in place.figures else None
        if record or level is not None:
            step = Step(result.finished_at, place.won, record.skill.rating if record else None, level)
            _add_step(result.club, player, result.game, step, db)
    return season


def read_standings(club: str, game: str, season: int, db: sa.Connection) -> list[Line]:
    """The members who have played a game that counts, best first."""
    query = (
        sa.select(standings, players.c.name, players.c.robot)
        .filter_by(club=club, game=game, season=season)
        .join(members, (members.c.club == standings.c.club) & (members.c.player == standings.c.player))
        .join(players, players.c.id == standings.c.player)
    )
    lines = (Line(row.player, row.name, row.robot, _record(row)) for row in db.execute(query))
    return sorted(lines, key=lambda line: (-line.record.skill.rating, -line.record.wins, line.name))


def read_progress(club: str, player: str, game: str, most: int, db: sa.Connection) -> list[Step]:
    """The latest steps, oldest first."""
    query = sa.select(*progress.c[Step._fields]).filter_by(club=club, player=player, game=game)
    return [Step(*row) for row in db.execute(query.order_by(progress.c.number.desc()).limit(most))][::-1]


def records_of(player: str, db: sa.Connection) -> dict[tuple[str, str, int], Record]:
    """By club, game and season, even for clubs that the player has left."""
    query = standings.select().filter_by(player=player).order_by(*standings.primary_key)
    return {(row.club, row.game, row.season): _record(row) for row in db.execute(query)}
