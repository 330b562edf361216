"""What `robotable rally check` says of a course file."""

from dataclasses import asdict, dataclass
from typing import Any

from robotable.core.errors import BadInput
from robotable.core.reading import printable
from robotable.rally.board.course import Course
from robotable.rally.board.drawing import draw_map, map_key
from robotable.rally.courses import read_course
from robotable.rally.courses.inspection import Inspection, inspect_course
from robotable.rally.courses.measures import Measure, stored_measure
from robotable.rally.courses.notation import marker_lines
from robotable.rally.courses.tiled import named_after


@dataclass(frozen=True)
class Review:
    """`refusal` names the first fault, with the line of its flag or dock where that has one."""

    course: Course
    found: Inspection
    refusal: BadInput | None
    measured: Measure | None = None

    def as_json(self) -> dict[str, Any]:
        course = self.course
        sizes = {"width": course.width, "height": course.height, "docks": len(course.docks)}
        found = asdict(self.found)
        for kind in ("faults", "advice"):  # Their codes and parameters are for the browser.
            found[kind] = [{"message": finding["message"], "at": finding["at"]} for finding in found[kind]]
        measured = asdict(self.measured) if self.measured else None
        return {"name": course.name, **sizes, "flags": course.flags, **found, "measured": measured}

    def __str__(self) -> str:
        course, found = self.course, self.found
        lines = [f"{printable(course.name)}: {course.width}x{course.height}, {len(course.docks)} docks"]
        lines += [printable(course.about)] if course.about else []
        lines += ["", *draw_map(course), map_key(course), ""]
        for number, ((x, y), score) in enumerate(zip(course.flags, found.scores, strict=True), 1):
            lines.append(f"Flag {number} at {x},{y} scores {score}")
        lines.append(f"Difficulty {found.difficulty:.1f}, where 3 is hard for experts")
        lines += [] if found.faults else [_measured_line(self.measured)]
        lines += [f"Advice: {finding.message}" for finding in found.advice]
        lines += [f"Fault: {finding.message}" for finding in found.faults]
        return "\n".join(lines if found.faults else [*lines, "Playable: every flag can be reached."])


def _measured_line(measured: Measure | None) -> str:
    if not measured:
        return "That judges the flags alone. Add --measure to race bots on the whole course."
    length = f"a race takes about {measured.turns} turns" if measured.turns else "most races have no winner"
    return (
        f"Measured difficulty {measured.difficulty:.1f} of 5: "
        f"an easy bot loses {measured.lives_lost:.2f} lives in ten turns, and {length}"
    )


def review(text: str, file: str = "") -> Review:
    """Raises `BadInput` if the text is no course at all."""
    course = named_after(read_course(text), file)
    found = inspect_course(course)
    if not found.faults:
        return Review(course, found, None, stored_measure(course))
    first, *others = found.faults
    cause = first.message + (f" (and {len(others)} more)" if others else "")
    return Review(course, found, BadInput(cause, line=first.at and marker_lines(text).get(first.at)))
