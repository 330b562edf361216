"""Private: the courses that come with Robotable, and the boards that any course may place."""

from collections import OrderedDict
from collections.abc import Callable
from functools import cache, lru_cache
from hashlib import blake2b
from importlib.resources import files

from robotable.rally.board.course import Course
from robotable.rally.courses.assembly import board_names, parse_course

# In the order that the lobby lists them.
_SHIPPED = (
    "first-shift",
    "rush-hour",
    "long-haul",
    "fast-lane",
    "bottleneck",
    "clockwork",
    "white-water",
    "toll-road",
    "metronome",
    "mind-the-gap",
    "grand-tour",
    "free-for-all",
)
# Each is made for one team game, or for SuperBot. It serves for a race too.
_FOR_TEAMS = ("relay", "escort-duty", "two-yards", "switchboard", "scrap-heap", "king-of-the-ring")
_COUNTED_COURSES = 50_000
_docks: OrderedDict[bytes, int] = OrderedDict()


@cache
def _text(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def read_course(text: str | bytes) -> Course:
    """The course that a course file describes. Raises `BadInput`, with the line where there is one."""
    return parse_course(text, _text("boards.txt"))


def read_draft(text: str | bytes) -> Course:
    """As `read_course`, for a course that may still lack its flags and docks."""
    return parse_course(text, _text("boards.txt"), draft=True)


@cache
def shipped_boards() -> tuple[Course, ...]:
    """Each as a draft that bears its name."""
    names = board_names(_text("boards.txt"))
    return tuple(read_draft(f"course {name}\nplace {name} at 0,0") for name in names)


@lru_cache(maxsize=64)
def hosted_course(text: str, *, draft: bool = False) -> Course:
    """The course that a host has sent with a table's options."""
    return read_draft(text) if draft else read_course(text)


def hosted_docks(text: str, game: str, count: Callable[[], int]) -> int:
    """How many robots it starts in a game. A table asks whenever its seats change, so many are kept."""
    key = blake2b(f"{game} {text}".encode(errors="surrogatepass"), digest_size=16).digest()
    docks = _docks.pop(key, None) or count()
    _docks[key] = docks  # Last, as the most recently used. Each step is safe between threads.
    if len(_docks) > _COUNTED_COURSES:
        _docks.popitem(last=False)
    return docks


@cache
def shipped_courses() -> dict[str, Course]:
    return {name: read_course(_text(f"{name}.course")) for name in _SHIPPED}


@cache
def team_courses() -> dict[str, Course]:
    return {name: read_course(_text(f"{name}.course")) for name in _FOR_TEAMS}


def shipped_file(course_id: str) -> str | None:
    return _text(f"{course_id}.course") if course_id in _SHIPPED + _FOR_TEAMS else None
