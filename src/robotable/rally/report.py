"""A refereed turn as plain text: who ran what, the board afterwards, and each robot's result."""

from collections.abc import Iterator
from string import ascii_uppercase

from robotable.core.grid import Cell, Direction
from robotable.core.reading import printable
from robotable.rally.cards import KINDS
from robotable.rally.course import Course
from robotable.rally.events import Beat
from robotable.rally.notation import ARROWS, MARKS
from robotable.rally.resolve import Resolution
from robotable.rally.robot import Robot

_ARROW = {way: arrow for arrow, way in ARROWS.items()}
_HOW = {"card": "", "flop_card": " from the flop", "trump_card": " as a trump"}
_KEY = "# pit, > belt, >> express, r l gears, + * sites, F flag, p> pusher, != laser, A> robot"


def _marks(course: Course) -> dict[Cell, str]:
    marks = {(x, y): "!" + ("=" if way in "EW" else '"') for x, y, way, _ in course.lasers}
    for mark, (part, rest) in MARKS.items():
        marks |= {element[:2]: mark for element in getattr(course, part) if element[2:] == rest}
    marks |= {(x, y): "p" + _ARROW[way] for x, y, way, _ in course.pushers}
    return marks | {cell: f"F{number}" for number, cell in enumerate(course.flags, 1)}


def _draw(course: Course, marks: dict[Cell, str]) -> Iterator[str]:
    columns = range(course.width)
    yield "    " + "".join(f"{x:^4}" for x in columns)
    for y in range(course.height + 1):
        yield "   +" + "".join("---+" if course.walled((x, y), Direction.N) else "   +" for x in columns)
        if y < course.height:
            sides = ["|" if course.walled((x, y), Direction.W) else " " for x in range(course.width + 1)]
            yield f"{y:>2} " + "".join(f"{sides[x]}{marks.get((x, y), ''):^3}" for x in columns) + sides[-1]


def _result(robot: Robot) -> str:
    if robot.wreck:
        return "destroyed"
    result = f"at {list(robot.at)} facing {robot.facing}, damage {robot.damage}, flags {robot.flags}"
    return f"{result}, archive {list(robot.archive)}" + (", wins" if robot.place else "")


def report(resolution: Resolution) -> str:
    race, names = resolution.race, [printable(name) for name in resolution.given.names]
    lines = [f"Turn {printable(str(resolution.given.id or ''))}"]
    for beat in resolution.events:
        if isinstance(beat, Beat) and beat.type in _HOW and beat.card and beat.seat is not None:
            card = f"{KINDS[beat.card]} ({beat.card}){_HOW[beat.type]}"
            lines.append(f"  register {beat.register}: {names[beat.seat]} runs {card}")
    robots = {
        r.at: ascii_uppercase[seat] + _ARROW[r.facing] for seat, r in race.robots.items() if not r.wreck
    }
    lines += ["", *_draw(race.setup.course, _marks(race.setup.course) | robots), _KEY, ""]
    lines += [f"  {ascii_uppercase[s]}  {names[s]}: {_result(robot)}" for s, robot in race.robots.items()]
    if race.button is not None:
        lines.append(f"  {names[race.button]} holds the Button")
    return "\n".join(line.rstrip() for line in lines) + "\n"
