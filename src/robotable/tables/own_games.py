"""Who may read a seat's private events of a finished game: only someone who held the seat when they came."""

import json
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

from robotable.core.encoding import to_json
from robotable.store.seat_log import Row, Seating
from robotable.tables.errors import Forbidden
from robotable.tables.table import read_table


@dataclass(frozen=True)
class Tenure:
    seat: int
    after: int  # The `seq` at which its holder came, or 0 if that was before the game.


def not_your_game() -> Forbidden:
    return Forbidden("not_your_game", "Only someone who played in this game may see that.")


def _tenure(seating: Seating, seat: int, keeps: Container[str | None]) -> Tenure:
    """`keeps` are the kinds of move that do not end it. An older log does not say which kind a move was."""
    changes = (
        seq
        for seq, events in seating.notices
        for event in (told["event"] for told in json.loads(events))
        if event["type"] == "notice" and event["seat"] == seat
        if event["what"] == "joined" or (event["what"] == "moved" and event.get("holder") not in keeps)
    )
    return Tenure(seat, max(changes, default=0))


def tenure_of(seating: Seating, token: str | None, player: str | None) -> Tenure:
    """By a token that works at the table now, or by the player whose result it is. Raises `Forbidden`."""
    table = read_table(seating.settings)
    found = []
    for seat in (seat for seat, holder in seating.players.items() if holder == player):
        # The result is theirs whoever has had the seat since.
        notices = [row for row in seating.notices if row[0] <= seating.last_seq]
        found.append(_tenure(replace(seating, notices=notices), seat, ("same", "guest")))
    if token and (number := table.seat_of(token)) is not None:
        by_token = _tenure(seating, number, ("same",))
        if by_token.after < seating.last_seq:
            found = [by_token, *(each for each in found if each.seat == number)]
    if not found:
        raise not_your_game()
    return min(found, key=lambda tenure: tenure.after)


def encoded_events(tenure: Tenure, rows: Iterable[Row]) -> bytes:
    """The public events and the holder's own, as a JSON list."""
    told = (
        to_json(each["event"])
        for seq, events in rows
        for each in json.loads(events)
        if each["audience"] is None or (each["audience"] == tenure.seat and seq > tenure.after)
    )
    return b"[%b]" % b",".join(told)
