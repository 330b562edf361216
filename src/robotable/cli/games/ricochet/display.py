"""The answers of `robotable ricochet solve`, for people or as JSON."""

import json
from collections import Counter

from rich.console import Console
from rich.text import Text

from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.drawing import draw
from robotable.ricochet.notation.driftingdroids import TURN_NOTE, asks_for_a_turn
from robotable.ricochet.notation.outcome import outcome
from robotable.ricochet.pictures.glyphs import BOXED, PLAIN
from robotable.ricochet.pictures.text import Role, Stroke
from robotable.ricochet.pieces import Move, TargetColor
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Routes, Solution
from robotable.ricochet.solver.solution import Status
from robotable.ricochet.study.assessment import Assessment, assessment_of, lists_every_way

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
    if asks_for_a_turn(puzzle, solution.moves):
        line["note"] = TURN_NOTE
    if isinstance(solution, Routes):
        line |= {
            "routes": solution.routes,
            "route_count": solution.route_count,
            "complete": solution.complete,
        }
        line["ways"] = [vars(way) for way in solution.ways]
        line |= assessment_fields(assessment_of(puzzle, solution))
    return json.dumps(line | {"cpu_ms": round(solution.cpu_ms, 3)}, separators=(",", ":"))


def assessment_fields(assessment: Assessment | None) -> dict[str, object]:
    return {"themes": assessment.themes, "difficulty": assessment.difficulty} if assessment else {}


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
        lines += (
            _ways(solution) if isinstance(solution, Routes) and solution.moves else _moves(solution.moves)
        )
        if isinstance(solution, Routes) and (assessment := assessment_of(puzzle, solution)):
            lines.append(_note(f"Themes: {', '.join(assessment.themes).replace('_', ' ') or 'none'}"))
            lines.append(_note(f"Difficulty: {assessment.difficulty}, by a model's estimate"))
        if asks_for_a_turn(puzzle, solution.moves):
            lines.append(_note(TURN_NOTE))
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


def _moves(moves: tuple[Move, ...]) -> list[list[Stroke]]:
    lines: list[list[Stroke]] = []
    for index, (color, direction) in enumerate(moves):
        if index % _MOVES_IN_A_LINE == 0:
            lines.append([("#", "faint", None)])
        lines[-1] += [(f"{index + 1:>4}. ", "plain", None), (f"{color:<6} {direction}", "mark", color)]
    return lines


def _ways(found: Routes) -> list[list[Stroke]]:
    lines = [_note(_summary(found))]
    for number, way in enumerate(found.ways, 1):
        orders = f", in any of {way.orders:,} orders" if way.orders > 1 else ""
        lines.append(
            _note(f"Way {number}: {_counted(way.robots, 'robot')}, {_counted(way.cells, 'cell')}{orders}")
        )
        lines += _moves(way.moves)
    return lines


def _summary(found: Routes) -> str:
    if found.route_count is None:
        return "Time or memory ran out before the other routes were found"
    if found.route_count == 1:
        return "There is no other"
    ways = "1 way" if len(found.ways) == 1 else f"{len(found.ways):,} different ways"
    if not lists_every_way(found):
        return f"{found.route_count:,} routes, of which --max-routes lets through {ways}"
    return f"{found.route_count:,} routes, in {ways}"


def _note(text: str) -> list[Stroke]:
    return [("# ", "faint", None), (text, "plain", None)]


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _duration(cpu_ms: float) -> str:
    return f"{cpu_ms:.1f} ms of CPU time" if cpu_ms < 1000 else f"{cpu_ms / 1000:.1f} s of CPU time"
