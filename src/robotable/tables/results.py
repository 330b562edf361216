"""What a commit adds to the players' history: the result of a game that it ends, and who sits where."""

import time

from robotable.core.placings import Placing
from robotable.store.results import Place, Result
from robotable.store.seats import BoundSeat
from robotable.tables.change import Change
from robotable.tables.table import Seat, Table


def bound_seats(table: Table) -> tuple[BoundSeat, ...]:
    return tuple(
        BoundSeat(number, seat.player, "left" if seat.left else table.status, table.club)
        for number, seat in enumerate(table.seats)
        if seat.player
    )


def _played_by_bot(seat: Seat, chapters: int) -> bool:
    """A person is credited unless a bot moved for them in more than half of the rounds or turns."""
    return (seat.bot and not seat.person) or 2 * len(seat.bot_chapters) > chapters


def _place(table: Table, number: int, placing: Placing | None, chapters: int) -> Place:
    seat = table.seats[number]
    return Place(
        seat.name,
        table.robot(number),
        seat.player,
        place=placing.place if placing else None,
        won=bool(placing and placing.won),
        team=placing.team if placing else None,
        bot=_played_by_bot(seat, chapters),
        figures=placing.figures if placing else {},
    )


def result_of(change: Change) -> Result:
    """It counts if at least two people were credited, and were not all in one team.

    A game with secret options does not, since its host knew what the others did not.
    """
    table, placings = change.table, change.game.placings(change.state)
    assert table.game_id
    places = tuple(_place(table, n, placings.get(n), change.chapter) for n in range(len(table.seats)))
    sides = {
        (each.player or number) if each.team is None else ("team", each.team)
        for number, each in enumerate(places)
        if each.place and not each.bot
    }
    counts = len(sides) > 1 and not table.secret_options
    return Result(table.game_id, table.game, table.short_options, time.time(), table.club, counts, places)
