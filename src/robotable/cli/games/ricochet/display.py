"""The answers of `robotable ricochet solve`, for people or as JSON."""

import json
from collections import Counter

from rich.console import Console
from rich.text import Text

from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.drawing import draw
from robotable.ricochet.notation.outcome import outcome
from robotable.ricochet.pictures.glyphs import BOXED, PLAIN
from robotable.ricochet.pictures.text import Role, Stroke
from robotable.ricochet.pieces import TargetColor
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Solution
from robotable.ricochet.solver.solution import Status

# The terminal's own colours, which suit its background. Black would vanish on a dark one.
_INKS: dict[TargetColor | None, str] = {
    "red": "red",
    "green": "green",
    "blue": "bright_blue",
    "yellow": "yellow",
    "any": "magenta",
}
_STYLES: dict[Role, str] = {"faint": "dim", "robot": "bold reverse", "target": "bold", "mark": "bold"}
_MOVES_IN_A_LINE = 5


def json_line(puzzle: Puzzle, solution: Solution) -> str:
    line: dict[str, object] = {"id": puzzle.id, "status": solution.status}
    if solution.status == "optimal":
        line |= {"length": len(solution.moves), "moves": solution.moves}
    elif solution.status == "gave_up":
        line["lower_bound"] = solution.lower_bound
    return json.dumps(line | {"cpu_ms": round(solution.cpu_ms, 3)}, separators=(",", ":"))


class Page:
    """Answers for people. All but the drawings are `#` notes, so that the output is a puzzle file too."""

    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)
        boxed = self._console.is_terminal and self._console.encoding.startswith("utf")
        self._glyphs = BOXED if boxed else PLAIN
        self._statuses: Counter[Status] = Counter()
        self._cpu_ms = 0.0

    def show(self, puzzle: Puzzle, solution: Solution) -> None:
        lines: list[list[Stroke]] = [[]] if self._statuses else []
        lines += draw(puzzle, self._glyphs, puzzle.play(solution.moves).slides)
        lines.append([("# Board code: ", "faint", None), (to_code(puzzle), "plain", None)])
        time = f" ({_duration(solution.cpu_ms)})"
        lines.append([("# ", "faint", None), (outcome(solution), "mark", None), (time, "faint", None)])
        for start in range(0, len(solution.moves), _MOVES_IN_A_LINE):
            lines.append([("#", "faint", None)])
            for number, (color, way) in enumerate(
                solution.moves[start : start + _MOVES_IN_A_LINE], start + 1
            ):
                lines[-1] += [(f"{number:>4}. ", "plain", None), (f"{color:<6} {way}", "mark", color)]
        self._print(lines)
        self._statuses[solution.status] += 1
        self._cpu_ms += solution.cpu_ms

    def sum_up(self) -> None:
        if (total := self._statuses.total()) > 1:
            counts = ", ".join(
                f"{count} {status.replace('_', ' ')}" for status, count in self._statuses.items()
            )
            self._print([[], [(f"# {total} puzzles: {counts} ({_duration(self._cpu_ms)})", "plain", None)]])

    def _print(self, lines: list[list[Stroke]]) -> None:
        if self._console.color_system:
            self._console.print(*(Text.assemble(*map(self._styled, line)) for line in lines), sep="\n")
        else:  # Rich would take longer over a board than the solver does.
            print("\n".join("".join(stroke[0] for stroke in line) for line in lines), flush=True)

    def _styled(self, stroke: Stroke) -> tuple[str, str]:
        text, role, color = stroke
        return text, f"{_STYLES.get(role, '')} {_INKS.get(color, '')}".strip()


def _duration(cpu_ms: float) -> str:
    return f"{cpu_ms:.1f} ms of CPU time" if cpu_ms < 1000 else f"{cpu_ms / 1000:.1f} s of CPU time"
