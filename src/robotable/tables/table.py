"""A table as plain data: its seats, its clock and the game on it."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt, TypeAdapter

from robotable.core.game import DEFAULT_LEVEL

Status = Literal["lobby", "playing", "finished"]

ROBOTS = 12  # The robots that players choose from, numbered from 0. A number never changes its robot.
Robot = Annotated[StrictInt, Field(ge=0, lt=ROBOTS)]
_LONGEST_OPTION = 64  # Characters. A longer one is a file.


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_link_key() -> str:
    """Too long to guess, and short enough to keep a QR code coarse."""
    return secrets.token_hex(8)


def hashed(secret: str) -> str:
    """A fast hash is enough: the secret is random, so there is nothing to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Binding:
    """The player for whom a seat is taken, the key that they showed, and the robot that they would like."""

    player: str
    key_id: str
    robot: int
    limited: bool = False  # The key came from an organiser's link.
    level: int | None = None  # Where their last game with levels left them.


@dataclass(frozen=True)
class Seat:
    name: str
    token_hash: str | None = None  # None for a seat that has always been a bot's, and for an empty one.
    bot: bool = False  # A bot plays it, for good or until its owner returns.
    left: bool = False
    away_since: float | None = None
    invite_hash: str | None = None
    own_invite: bool = False  # The seat's owner asked for the invitation, and not the host.
    level: str = DEFAULT_LEVEL  # The bot level that was asked for. `Change.level` gives the one in use.
    starting_level: int | None = None  # For a game with levels: as chosen, or as the last one left it.
    helped: bool = False  # It may ask for a suggested move, in a game that has a helper.
    seated_at: float = 0.0
    removed_hash: str | None = None  # The token of a player whom the host has removed, and may bring back.
    player: str | None = None  # Whose history its games go into. It stays when they leave.
    key_id: str | None = None  # The player's key with which its token was got.
    robot: int | None = None  # `Table.robot` gives the one in use.
    bot_chapters: tuple[
        int, ...
    ] = ()  # The rounds or turns of this game in which a bot moved for its person.

    @property
    def person(self) -> bool:
        return self.token_hash is not None

    @property
    def here(self) -> bool:
        return self.token_hash is not None and self.away_since is None


@dataclass(frozen=True)
class Table:
    """A seat's times are server time. Table time is server time less `offset`, or `stopped_at` if set."""

    code: str
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...] = ()
    owner: int = 0  # The host by right; `host` stands in while the owner is away.
    host: int = 0
    status: Status = "lobby"
    game_id: str | None = None
    offset: float = 0.0
    stopped_at: float | None = None
    paused: bool = False  # The host has paused the game.
    locked: bool = False  # The host has closed it to newcomers.
    reactions_muted: bool = False  # The host has turned them off.
    ended_by: int | None = None  # Who cut the last game short, until the next begins.
    link_key: str | None = None  # The secret in the table's link. An older table gets one when it is opened.
    club: str | None = None  # The club that its results belong to.
    secret_options: dict[str, Any] = field(default_factory=dict)  # Those that are set. Nobody is shown them.

    @property
    def seated(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.left]

    def time(self, server_time: float) -> float:
        return server_time - self.offset if self.stopped_at is None else self.stopped_at

    def seat_of(self, token: str) -> int | None:
        return self.seat_of_hash(hashed(token))

    def seat_of_hash(self, token_hash: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def seat_of_player(self, player: str) -> int | None:
        return next((number for number in self.seated if self.seats[number].player == player), None)

    def robot(self, number: int) -> int:
        robot = self.seats[number].robot
        return number % ROBOTS if robot is None else robot

    @property
    def short_options(self) -> dict[str, Any]:
        """The options apart from files, for a list of games."""
        return {name: value for name, value in self.options.items() if len(str(value)) <= _LONGEST_OPTION}

    @property
    def here(self) -> frozenset[int]:
        return frozenset([number for number, seat in enumerate(self.seats) if seat.here])

    @property
    def away(self) -> dict[int, float]:
        """Since when each person who is not here has been away."""
        return {n: seat.away_since for n, seat in enumerate(self.seats) if seat.away_since is not None}

    @property
    def bots(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if seat.bot)


_TABLES = TypeAdapter(Table)


def read_table(settings: str) -> Table:
    """From the text that the store keeps."""
    return _TABLES.validate_python(json.loads(settings))
