"""Finished games, and the tables at which a player is playing now."""

import json
import time
from collections.abc import Iterable
from functools import partial
from typing import Any

from pydantic import BaseModel

from robotable.store.database import Database
from robotable.store.results import Result
from robotable.store.seats import current_snapshots
from robotable.tables.expiry import DAY
from robotable.tables.table import Status, read_table

MOST_CURRENT_TABLES = 50


class PastSeat(BaseModel):
    """How one seat did."""

    place: int | None
    """From 1. Seats may share one. Null if the seat was empty throughout."""
    team: int | None
    """Its team, or null in a game without teams."""
    robot: int | None
    """Its robot, or null in a game of a release before 0.3."""
    bot: bool
    """Whether a bot played most of it, so that no person is credited."""
    figures: dict[str, float]
    """What the game reports of it, such as `chips`."""


class PastGame(BaseModel):
    """A finished game."""

    game_id: str
    """Also the id of its replay."""
    game: str
    """The name of the game."""
    options: dict[str, Any]
    """The table's options, apart from files."""
    finished_at: float | None
    """In seconds since 1970. Null for a game of a release before 0.3, which stored no date."""
    names: list[str]
    """By seat."""
    winners: list[int]
    """The seats that won. There may be several, or none."""
    seats: list[PastSeat]
    """By seat."""
    seat: int | None
    """In a player's history, their seat. Otherwise null."""
    counts: bool
    """Whether at least two people played against each other."""
    has_replay: bool
    """False once its table has been deleted."""


class CurrentTable(BaseModel):
    """A table at which a player has a seat."""

    code: str
    """The table's code."""
    game: str
    """The name of the game."""
    options: dict[str, Any]
    """The table's options, apart from files."""
    status: Status
    """As in an update."""
    names: list[str]
    """Of the others who are seated."""
    seat: int
    """The player's seat."""
    my_turn: bool
    """Whether the game is waiting for a move of theirs."""


def past_game(result: Result, player: str | None = None) -> PastGame:
    """It names no player's id and no club, since anyone with a table's code may see it."""
    return PastGame(
        game_id=result.game_id,
        game=result.game,
        options=dict(result.options),
        finished_at=result.finished_at,
        names=[place.name for place in result.places],
        winners=[seat for seat, place in enumerate(result.places) if place.won],
        seats=[PastSeat.model_validate(place, from_attributes=True) for place in result.places],
        seat=result.seats.get(player) if player else None,
        counts=result.counts,
        has_replay=result.has_replay,
    )


async def snapshots_of(database: Database, player: str) -> list[tuple[str, str]]:
    """Of their running games, and of their other tables at which someone joined or played in the last day."""
    return await database.run(partial(current_snapshots, player, time.time() - DAY, MOST_CURRENT_TABLES))


def current_tables(player: str, snapshots: Iterable[tuple[str, str]]) -> list[CurrentTable]:
    """Those that wait for the player come first. No game is restored, so a table need not be in memory."""
    found = []
    for settings, snapshot in snapshots:
        table, awaited = read_table(settings), json.loads(snapshot)["awaited"]
        if (seat := table.seat_of_player(player)) is not None:
            current = CurrentTable(
                code=table.code,
                game=table.game,
                options=table.short_options,
                status=table.status,
                names=[table.seats[other].name for other in table.seated if other != seat],
                seat=seat,
                my_turn=seat in awaited and not (table.paused or table.seats[seat].bot),
            )
            found.append(current)
    return sorted(found, key=lambda table: not table.my_turn)
