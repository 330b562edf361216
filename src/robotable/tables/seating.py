"""Taking a seat, leaving it, and moving it to another device."""

from robotable.core.errors import Refusal
from robotable.core.fields import MAX_SEATS
from robotable.core.game import Joined, Left, StartingLevel
from robotable.store.results import DELETED_NAME
from robotable.tables.change import Change, Holder
from robotable.tables.errors import Forbidden, NotFound, Unauthorized
from robotable.tables.names import distinct
from robotable.tables.table import ROBOTS, Binding, Seat, hashed, new_secret


def require_seat(change: Change, number: int) -> Seat:
    if number not in change.table.seated:
        raise NotFound("no_such_seat", f"Nobody sits in seat {number}.")
    return change.table.seats[number]


def require_host(change: Change, seat: int) -> None:
    if seat != change.table.host:
        raise Forbidden("not_host", "Only the host may do that.")


def require_owner(change: Change, seat: int) -> None:
    require_host(change, seat)
    if seat != change.table.owner:
        raise Forbidden(
            "not_host",
            "You are standing in for the host, so you can only keep the game going.",
            case="stand_in",
        )


def table_size(change: Change) -> tuple[int, int]:
    return change.game.table_size(change.game.options(change.table.options))


def _full(most: int) -> Refusal:
    return Refusal("table_full", f"The table is full: it seats {most} with these options.", most=most)


def join_refusal(change: Change, *, bot: bool = False) -> Refusal | None:
    table, most = change.table, table_size(change)[1]
    if table.locked and not bot and any(seat.person for seat in table.seats):
        return Refusal("table_locked", "The host has closed this table to newcomers. You can watch.")
    if table.status == "playing" and not change.game.late_joiners:
        return Refusal("game_started", "This game has begun. You can watch, and join when it ends.")
    if len(table.seated) >= most or (table.status != "lobby" and len(table.seats) >= MAX_SEATS):
        return _full(most)
    return None


def _distinct(change: Change, name: str) -> str:
    return distinct(name, (seat.name for seat in change.table.seats if not seat.left))


def _give_robot(change: Change, number: int, wanted: int) -> None:
    """The robot that is wanted or, if someone else has it, the next that nobody has. A player's
    choice comes before a robot that was only handed out, as to a bot.
    """
    table = change.table
    others = {table.robot(other): other for other in table.seated if other != number}
    free = next(
        (robot % ROBOTS for robot in range(wanted, wanted + ROBOTS) if robot % ROBOTS not in others), wanted
    )
    holder = others.get(wanted)
    if holder is not None and table.seats[number].player and not table.seats[holder].player:
        change.set_seat(holder, robot=free)
        free = wanted
    change.set_seat(number, robot=free)


async def join(change: Change, name: str, token: str | None, binding: Binding | None = None) -> int:
    """Seat a person, or without a token a bot. A player who has a seat already gets that one back."""
    if token and binding and (own := change.table.seat_of_player(binding.player)) is not None:
        if binding.limited and change.table.seats[own].key_id != binding.key_id:  # It would show their hand.
            raise Forbidden("key_limited", "Ask the table's host to move your seat here.", case="seat")
        _move(change, own, token, binding.key_id, "same")
        return own
    if refusal := join_refusal(change, bot=not token):
        raise refusal
    table = change.table
    # A game's record names its players by seat, so an empty one is given out again only in the lobby.
    empty = (n for n, seat in enumerate(table.seats) if seat.left and table.status == "lobby")
    number = next(empty, len(table.seats))
    seat = Seat(_distinct(change, name), token and hashed(token), bot=not token, seated_at=change.server_time)
    change.set(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    if binding:
        change.set_seat(number, player=binding.player, key_id=binding.key_id, starting_level=binding.level)
    _give_robot(change, number, binding.robot if binding else number % ROBOTS)
    change.notice("joined", number)
    await change.notify(Joined(number))
    if binding and binding.level:
        await change.notify(StartingLevel(number, binding.level))
    return number


def _note_bots_play(change: Change, number: int) -> None:
    """For a seat that is about to stop being a bot's: all of the game so far was the bot's play."""
    if not require_seat(change, number).person:
        change.set_seat(number, bot_chapters=tuple(range(1, change.chapter + 1)))


async def leave(change: Change, number: int) -> None:
    _note_bots_play(change, number)
    change.set_seat(number, left=True, bot=False, token_hash=None, invite_hash=None, away_since=None)
    change.notice("left", number)
    await change.notify(Left(number))


async def remove(change: Change, number: int) -> None:
    """Remove a player as if they had left, except that `restore` can undo it."""
    change.set_seat(number, removed_hash=require_seat(change, number).token_hash)
    await leave(change, number)


async def restore(change: Change, number: int) -> None:
    """Give a removed player their seat back. Their token works again, and the game returns what they had."""
    table = change.table
    if number not in range(len(table.seats)) or not (seat := table.seats[number]).removed_hash:
        raise NotFound(
            "no_such_seat",
            f"Nobody has been removed from seat {number} since this game began.",
            case="not_removed",
        )
    if len(table.seated) >= (most := table_size(change)[1]):
        raise _full(most)
    name = _distinct(change, seat.name)
    change.set_seat(number, name=name, left=False, token_hash=seat.removed_hash, removed_hash=None)
    change.notice("restored", number)
    await change.notify(Joined(number))


def _require_movable(seat: Seat, *, own_wish: bool) -> None:
    """Only its owner may move a seat that is in use, since the next holder sees its secrets."""
    if seat.here and not own_wish:
        raise Forbidden(
            "seat_in_use", f"{seat.name} is here, so only they can move their seat.", name=seat.name
        )


def invite(change: Change, asker: int, number: int, secret: str) -> None:
    """Let whoever shows `secret` take over a seat: one's own or, for the host, one that nobody is at."""
    if asker != number:
        require_owner(change, asker)
    _require_movable(require_seat(change, number), own_wish=asker == number)
    change.set_seat(number, invite_hash=hashed(secret), own_invite=asker == number)


def _move(change: Change, number: int, token: str, key_id: str | None, holder: Holder) -> None:
    """Give the seat to `token`. Its old token stops working, and so does any invitation."""
    _note_bots_play(change, number)
    if not change.table.seats[number].person:
        change.set_seat(number, seated_at=change.server_time)
    change.set_seat(
        number, token_hash=hashed(token), key_id=key_id, invite_hash=None, bot=False, away_since=None
    )
    change.notice("moved", number, holder)


def accept_invite(change: Change, secret: str, token: str, binding: Binding | None = None) -> int:
    """A seat keeps its player. One that has none is bound to whoever accepts, unless they sit elsewhere."""
    for number, seat in enumerate(change.table.seats):
        if seat.invite_hash == hashed(secret):
            _require_movable(seat, own_wish=seat.own_invite)
            if binding and not seat.player and change.table.seat_of_player(binding.player) is None:
                change.set_seat(number, player=binding.player)
            own = binding and binding.player == change.table.seats[number].player
            holder: Holder = "new" if not seat.player else "same" if own else "guest"
            # Otherwise the seat's old key stays, so that revoking a device also undoes its invitations.
            _move(change, number, token, binding.key_id if binding and own else seat.key_id, holder)
            return number
    raise Unauthorized("bad_invite", "This link has been used or replaced. Ask the host for a new one.")


async def change_robot(change: Change, player: str, robot: int) -> None:
    if (number := change.table.seat_of_player(player)) is not None:
        _give_robot(change, number, robot)


async def revoke(change: Change, player: str, key_id: str) -> None:
    """Make useless the tokens that were got with a key. The seat stays the player's."""
    for number, seat in enumerate(change.table.seats):
        if (seat.player, seat.key_id) == (player, key_id):
            unknown = hashed(new_secret())
            tokens = {
                "token_hash": seat.token_hash and unknown,
                "removed_hash": seat.removed_hash and unknown,
            }
            change.set_seat(number, key_id=None, invite_hash=None, **tokens)


async def forget(change: Change, player: str) -> None:
    """A player who deletes themselves leaves, and so does their name."""
    for number, seat in enumerate(change.table.seats):
        if seat.player == player:
            change.set_seat(number, name=DELETED_NAME, player=None, key_id=None, removed_hash=None)
            if not seat.left:
                await leave(change, number)
