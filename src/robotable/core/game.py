"""What a table needs from a game. A game is a pure state machine: time and seeds are inputs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import TypeAdapter

from robotable.core.fields import Seat
from robotable.core.lanes import TABLE_SEARCHES, Lane
from robotable.core.placings import Placing
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.core.wire_types import WireTypes

S = TypeVar("S")


class Event:
    """Something that happened. Subclasses are frozen dataclasses with a `type`."""

    @property
    def audience(self) -> int | None:
        """The only seat that may hear of it, or None for everyone."""
        return None


@dataclass(frozen=True)
class Finished(Event):
    """The game is over."""

    winners: tuple[Seat, ...]
    """The seats that have won. There may be several, or none."""
    standings: tuple[Seat, ...]
    """Every seat, best first."""
    stopped: bool = False
    """True only in the replay of a simulation that was cut short."""
    type: Literal["finished"] = "finished"


@dataclass(frozen=True)
class Step(Generic[S]):
    state: S
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Wait:
    """Whom a game waits for. The clock runs from `opens`, when the playback ends, to `deadline`.

    `key` differs between any two questions of one game, so that a late answer can be told apart.
    `hurries` says that the last seat to answer is put on a short clock.
    `watched` asks the table to report in `Presence.silent` when an awaited seat loses its connection.
    """

    key: str
    seats: tuple[int, ...]
    opens: float
    deadline: float
    hurries: bool = False
    watched: bool = False
    reviewing: bool = False  # The round or turn is over, and the next has not begun.

    @property
    def last_moment(self) -> float:
        """The latest that a bot answers, with time to spare for a busy server."""
        return max(self.opens, self.deadline - 3)


Cancelled = Callable[[], bool]


@dataclass(frozen=True)
class Job:
    """Slow work for another process: `work(*arguments, cancelled)`, which must be picklable."""

    key: str
    work: Callable[..., object]
    arguments: tuple[object, ...] = ()
    lane: Lane = TABLE_SEARCHES
    before_bots: bool = False  # Of a warm-up: bots wait for it, so that it does not count against their time.


@dataclass(frozen=True)
class Joined:
    seat: int


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class Presence:
    """Who is at the table. A game hears this again and again, and only while its clock runs."""

    seats: frozenset[int]  # Not away. A seat that a bot plays is never away.
    just_left: frozenset[int] = frozenset()  # Away, but for less than a minute.
    silent: frozenset[int] = frozenset()  # Awaited by a `watched` wait, and away or not heard for seconds.


@dataclass(frozen=True)
class Restarted:
    """The server has been down. No clock ran meanwhile, but every player lost their connection."""


@dataclass(frozen=True)
class MoreTime:
    seconds: float


@dataclass(frozen=True)
class StartingLevel:
    """The level at which a seat wants to begin. It comes right after the start, and whenever it changes."""

    seat: int
    level: int


@dataclass(frozen=True)
class JobDone:
    """A game that has no use for the result yet returns its state as it is.

    It is offered the result again at its next question, and after another fact has changed its state.
    """

    key: str
    result: object


Fact = Joined | Left | Presence | Restarted | MoreTime | StartingLevel | JobDone


@dataclass(frozen=True)
class Decision:
    """What a bot will do, `delay` seconds after the question opens."""

    actions: tuple[Message, ...]
    delay: float
    then: "Decision | None" = None  # What it does later on, if the question is still open.
    pondering: bool = False  # The delay only imitates thought, and is cut once every person has answered.
    at_once: bool = False  # It waits neither for the delay nor for the playback before the question.

    def due(self, wait: Wait) -> float:
        return 0.0 if self.at_once else min(wait.last_moment, wait.opens + self.delay)


# A picklable function of the public view, the private view and the seat.
Bot = Callable[[Any, Any, int, Dice], Decision]
DEFAULT_LEVEL = "medium"


class Game(Protocol[S]):
    """A state is a frozen dataclass whose `setup` field never changes, and so is stored only once."""

    @property
    def name(self) -> str: ...

    @property
    def chapter(self) -> str:
        """Such as `round`: the event that opens one, and the field of states and actions that numbers it."""

    @property
    def late_joiners(self) -> bool: ...

    @property
    def states(self) -> TypeAdapter[S]: ...

    @property
    def actions(self) -> TypeAdapter[Any]: ...

    @property
    def public_events(self) -> TypeAdapter[Any]:
        """The schema of a replay's list of events."""

    @property
    def wire_types(self) -> WireTypes: ...

    @property
    def bots(self) -> Mapping[str, Bot]:
        """The bots by level, weakest first. Every game has `DEFAULT_LEVEL`."""

    @property
    def warm_up(self) -> Job | None:
        """Work that makes the first real job quick."""

    def options(self, given: object) -> Message:
        """The options with their defaults. Raises `BadInput`."""

    def table_size(self, options: Any) -> tuple[int, int]:
        """The fewest and the most players."""

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        """The JSON of a state saved in an older format, as `states` reads it today.

        `setup` is included, but is never saved again: `states` must go on reading the old set-ups.
        """

    def start(self, options: Any, seats: Sequence[int], seed: str, now: float) -> Step[S]: ...

    def apply(self, state: S, seat: int, action: Any, now: float) -> Step[S]:
        """Raises `Refusal` if the rules forbid the action."""

    def expire(self, state: S, now: float) -> Step[S]:
        """The deadline has passed: everyone still awaited gets the default."""

    def notify(self, state: S, fact: Fact, now: float) -> Step[S]: ...

    def waiting(self, state: S) -> Wait | None:
        """Whom the game is waiting for, or None once it is over."""

    def placings(self, state: S) -> Mapping[int, Placing]:
        """How each seat that took part did, once the game is over."""

    def jobs(self, state: S) -> tuple[Job, ...]:
        """The slow work that the game wants done. It changes only with the question, or after a fact."""

    def public_view(self, state: S) -> object:
        """A dataclass of what anyone may know."""

    def private_view(self, state: S, seat: int) -> object | None:
        """A dataclass of what only this seat may know. A field of the public view that it has too is
        replaced, in that seat's view.
        """
