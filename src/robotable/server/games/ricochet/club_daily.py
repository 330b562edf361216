"""Who in a club has solved a daily puzzle, from what the members' browsers keep for them."""

import datetime
import json
from collections.abc import Iterator
from contextlib import suppress

import sqlalchemy as sa
from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, ValidationError

from robotable.server.membership import ClubReader
from robotable.server.rate_limits import CLIENT, Turns
from robotable.server.requests import never_cached
from robotable.store.belongings import values_for_key
from robotable.store.clubs import Member, read_members
from robotable.store.database import Database


class DailyResult(BaseModel):
    moves: int = Field(ge=1, le=100_000)
    hints: int = Field(0, ge=0, le=100_000)
    shown: bool = False
    """Whether they had seen the solver's answer."""


class DailySolver(DailyResult):
    player: str
    name: str
    robot: int


class ClubDaily(BaseModel):
    solved: int
    """How many members have."""
    solvers: list[DailySolver] | None
    """Best first. Null until the asker has tried the puzzle."""


def _rank(result: DailyResult) -> tuple[bool, int, int]:
    return result.shown, result.moves, result.hints


def _results(items: list[str], day: str) -> Iterator[DailyResult]:
    """A belonging can hold anything, so what is no result is passed over."""
    for item in items:
        with suppress(ValidationError):
            yield DailyResult.model_validate(json.loads(item)[day])


def _read(club: str, asker: str, day: str, db: sa.Connection) -> tuple[dict[Member, list[str]], bool]:
    """Each member's items for the day, and whether the asker has made a move in its puzzle."""
    items = {each: values_for_key(each.player, "daily", day, db) for each in read_members(club, db)}
    return items, bool(values_for_key(asker, "daily-tried", day, db))


def routes(database: Database) -> APIRouter:
    router = APIRouter(prefix="/api/clubs", dependencies=[Depends(never_cached)])
    readers = Turns(1)  # They use the thread that commits every action.

    @router.get("/{club}/daily/{date}")
    async def club_daily(member: ClubReader, date: datetime.date) -> ClubDaily:
        """Who has solved the puzzle of a day, and in how many moves."""
        day, asker = date.isoformat(), member.player.id
        async with readers.of(CLIENT.get()):
            items, tried = await database.run(lambda db: _read(member.club.id, asker, day, db))
        solvers = [
            DailySolver(player=each.player, name=each.name, robot=each.robot, **dict(best))
            for each, theirs in items.items()
            if (best := min(_results(theirs, day), key=_rank, default=None))
        ]
        tried = tried or any(solver.player == asker for solver in solvers)
        return ClubDaily(solved=len(solvers), solvers=sorted(solvers, key=_rank) if tried else None)

    return router
