"""Taking a seat, leaving it, and moving it to another device."""

from itertools import chain, count

from robotable.core.errors import Refusal
from robotable.core.fields import MAX_SEATS
from robotable.core.game import Joined, Left
from robotable.tables.actions import MAX_NAME
from robotable.tables.change import Change
from robotable.tables.errors import Forbidden, NotFound, Unauthorized
from robotable.tables.table import Seat, hashed


def require_seat(change: Change, number: int) -> Seat:
    if number not in change.table.seated:
        raise NotFound("no_such_seat", f"Nobody sits in seat {number}.")
    return change.table.seats[number]


def require_host(change: Change, seat: int) -> None:
    if seat != change.table.host:
        raise Forbidden("not_host", "Only the host may do that.")


def table_size(change: Change) -> tuple[int, int]:
    return change.game.table_size(change.game.options(change.table.options))


def join_refusal(change: Change) -> Refusal | None:
    table, most = change.table, table_size(change)[1]
    if table.status == "playing" and not change.game.late_joiners:
        return Refusal("game_started", "This game has begun. You can watch, and join when it ends.")
    if len(table.seated) >= most or (table.status != "lobby" and len(table.seats) >= MAX_SEATS):
        return Refusal("table_full", f"The table is full: it seats {most} with these options.")
    return None


def _distinct(name: str, taken: set[str]) -> str:
    numbered = (f"{name[: MAX_NAME - 4]} {number}" for number in count(2))
    return next(candidate for candidate in chain([name], numbered) if candidate.casefold() not in taken)


def join(change: Change, name: str, token: str | None) -> int:
    """Seat a person, or without a token a bot."""
    if refusal := join_refusal(change):
        raise refusal
    table = change.table
    name = _distinct(name, {table.seats[number].name.casefold() for number in table.seated})
    # A game's record names its players by seat, so an empty one is given out again only in the lobby.
    empty = (n for n, seat in enumerate(table.seats) if seat.left and table.status == "lobby")
    number = next(empty, len(table.seats))
    seat = Seat(name, hashed(token)) if token else Seat(name, bot=True)
    change.set(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    change.notice("joined", number)
    change.notify(Joined(number))
    return number


def leave(change: Change, number: int) -> None:
    require_seat(change, number)
    change.set_seat(number, left=True, bot=False, token_hash=None, invite_hash=None, away_since=None)
    change.notice("left", number)
    change.notify(Left(number))


def invite(change: Change, asker: int, number: int, secret: str) -> None:
    """Let whoever shows `secret` take over a seat. The host may do this for any, others for their own."""
    if asker != number:
        require_host(change, asker)
    require_seat(change, number)
    change.set_seat(number, invite_hash=hashed(secret))


def accept_invite(change: Change, secret: str, token: str) -> int:
    """The old token stops working, and so does the invitation."""
    for number, seat in enumerate(change.table.seats):
        if seat.invite_hash == hashed(secret):
            change.set_seat(number, token_hash=hashed(token), invite_hash=None, bot=False, away_since=None)
            change.notice("moved", number)
            return number
    raise Unauthorized("bad_invite", "This link has been used or replaced. Ask the host for a new one.")
