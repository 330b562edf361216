"""What `robotable rally check` says of a course file."""

from dataclasses import asdict, dataclass
from typing import Any

from robotable.core.errors import BadInput
from robotable.core.reading import printable
from robotable.rally.board.course import Course
from robotable.rally.board.drawing import draw_map, map_key
from robotable.rally.courses import read_course
from robotable.rally.courses.inspection import Inspection, inspect_course
from robotable.rally.courses.notation import marker_lines
from robotable.rally.courses.tiled import named_after


@dataclass(frozen=True)
class Review:
    """`refusal` names the first fault, with the line of its flag or dock where that has one."""

    course: Course
    found: Inspection
    refusal: BadInput | None

    def as_json(self) -> dict[str, Any]:
        course = self.course
        sizes = {"width": course.width, "height": course.height, "docks": len(course.docks)}
        found = asdict(self.found)
        for kind in ("faults", "advice"):  # Their codes and parameters are for the browser.
            found[kind] = [{"message": finding["message"], "at": finding["at"]} for finding in found[kind]]
        return {"name": course.name, **sizes, "flags": course.flags, **found}

    def __str__(self) -> str:
        course, found = self.course, self.found
        lines = [f"{printable(course.name)}: {course.width}x{course.height}, {len(course.docks)} docks"]
        lines += [printable(course.about)] if course.about else []
        lines += ["", *draw_map(course), map_key(course), ""]
        for number, ((x, y), score) in enumerate(zip(course.flags, found.scores, strict=True), 1):
            lines.append(f"Flag {number} at {x},{y} scores {score}")
        lines.append(f"Difficulty {found.difficulty:.1f}, where 3 is hard for experts")
        lines += [f"Advice: {finding.message}" for finding in found.advice]
        lines += [f"Fault: {finding.message}" for finding in found.faults]
        return "\n".join(lines if found.faults else [*lines, "Playable: every flag can be reached."])


def review(text: str, file: str = "") -> Review:
    """Raises `BadInput` if the text is no course at all."""
    course = named_after(read_course(text), file)
    found = inspect_course(course)
    if not found.faults:
        return Review(course, found, None)
    first, *others = found.faults
    cause = first.message + (f" (and {len(others)} more)" if others else "")
    return Review(course, found, BadInput(cause, line=first.at and marker_lines(text).get(first.at)))
