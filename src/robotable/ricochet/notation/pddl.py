"""Problems of the `ricochet-robots` domain of the International Planning Competition 2023."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead, inside
from robotable.ricochet.notation.instance import COMPASS, Instance, compass, sized
from robotable.ricochet.pieces import Color
from robotable.ricochet.puzzle import Puzzle

PDDL = re.compile(r"[;(]")

_TOKEN = re.compile(r"[()]|[^\s()]+")
_CELL = re.compile(r"cell-([0-9]{1,6})-([0-9]{1,6})")
_COLORS: tuple[Color, ...] = ("red", "blue", "green", "yellow", "black")
_ROBOTS = {f"robot-{number}": color for number, color in enumerate(_COLORS, 1)}
_COSTS = {"go-cost": "1", "step-cost": "0", "stop-cost": "0", "total-cost": "0"}
_SECTIONS = ("problem", ":domain", ":requirements", ":objects", ":init", ":goal", ":metric")
_METRIC = (["minimize"], [["total-cost"]])
_SIDE_NAMES = {side: name for name, side in COMPASS.items()}


@dataclass
class _Form:
    """What stands between a pair of brackets."""

    line: int
    spelled: list[str] = field(default_factory=list)
    forms: list["_Form"] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return [word.lower() for word in self.spelled]

    def part(self, name: str) -> "_Form":
        parts = [form for form in self.forms if form.words[:1] == [name]]
        if len(parts) != 1:
            raise diagnosis(
                "pddl_section_count",
                "a PDDL problem needs exactly one ({section} ...)",
                section=name,
                line=self.line,
            )
        return parts[0]


def read_pddl(text: str) -> Iterator[Puzzle]:
    for problem in _parse(text):
        try:
            yield _read_problem(problem)
        except BadInput as error:
            raise error.at(line=problem.line) from None


def _parse(text: str) -> list[_Form]:
    stack = [_Form(1)]
    for number, line in enumerate(text.split("\n"), 1):
        for token in _TOKEN.findall(line.partition(";")[0]):
            if token == "(":
                stack[-1].forms.append(_Form(number))
                stack.append(stack[-1].forms[-1])
            elif len(stack) == 1:
                raise diagnosis(
                    "pddl_outside",
                    "{found} stands outside the PDDL problem",
                    found=repr(token[:40]),
                    line=number,
                )
            elif token == ")":
                stack.pop()
            else:
                stack[-1].spelled.append(token)
    if len(stack) > 1:
        raise diagnosis("pddl_unclosed", "the bracket that opens here is never closed", line=stack[-1].line)
    return stack[0].forms


def _read_problem(problem: _Form) -> Puzzle:
    if any(form.words[:1] == ["domain"] for form in problem.forms):
        raise diagnosis("pddl_domain", "this is a PDDL domain; give a problem file instead")
    for form in problem.forms:
        if (section := "".join(form.words[:1])) not in _SECTIONS:
            raise diagnosis(
                "pddl_unknown_section",
                "({section} ...) is unknown; use {choices}",
                section=section[:40],
                choices=", ".join(_SECTIONS),
                line=form.line,
            )
        if section == ":metric" and (form.words[1:], [part.words for part in form.forms]) != _METRIC:
            raise diagnosis(
                "pddl_metric", "only moves are counted: use (:metric minimize (total-cost))", line=form.line
            )
    name = " ".join(problem.part("problem").spelled[1:]) or None
    objects, init, goal = (problem.part(part) for part in (":objects", ":init", ":goal"))
    places = {word: (int(at[1]), int(at[2])) for word in objects.words if (at := _CELL.fullmatch(word))}
    if not places:
        raise diagnosis("pddl_no_cells", "there are no objects named like cell-1-1", line=objects.line)
    width, height = (max(axis) for axis in zip(*places.values(), strict=True))
    reader = _Reader(sized(width, height, objects.line))
    goals = [part for form in goal.forms for part in (form.forms if form.words == ["and"] else [form])]
    for facts, read in ((init.forms, reader.read_fact), (goals, reader.read_goal)):
        for fact in facts:
            try:
                read(fact)
            except BadInput as error:
                raise error.at(line=fact.line) from None
    reader.check_grid(init.line)
    return reader.instance.puzzle(name)


class _Reader:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self._steps: set[tuple[Cell, Direction]] = set()
        self._walls: dict[tuple[Cell, Direction], int] = {}
        self._free: dict[Cell, int] = {}

    def read_fact(self, fact: _Form) -> None:
        match fact.words:
            case "next", start, end, side:
                if ahead(self._cell(start), compass(side)) != self._cell(end):
                    raise diagnosis(
                        "pddl_not_next",
                        "{end} is not the cell {side} of {start}",
                        end=end,
                        side=side,
                        start=start,
                    )
                self._steps.add((self._cell(start), compass(side)))
            case "blocked", cell, side:
                self._walls[self._cell(cell), compass(side)] = fact.line
                self.instance.walls.append((*self._cell(cell), compass(side)))
            case "free", cell:
                self._free[self._cell(cell)] = fact.line
            case "at", robot, cell:
                self.instance.place(_robot(robot), self._cell(cell))
            case "=", cost:
                if [_COSTS.get(" ".join(form.words)) for form in fact.forms] != [cost]:
                    raise diagnosis(
                        "pddl_costs", "only moves are counted: go-cost must be 1, and every other cost 0"
                    )
            case ["nothing-is-moving"]:
                pass
            case _:
                raise diagnosis(
                    "pddl_fact",
                    "expected (next A B DIRECTION), (blocked A DIRECTION), (free A) or (at ROBOT A)",
                )

    def read_goal(self, fact: _Form) -> None:
        match fact.words:
            case "at", robot, cell:
                self.instance.aim(_robot(robot), self._cell(cell), fact.line)
            case ["nothing-is-moving"]:
                pass
            case _:
                raise diagnosis("pddl_goal", "expected the goal (at ROBOT CELL)")

    def check_grid(self, line: int) -> None:
        """PDDL can say things that no board can, and a planner would then find another optimum."""
        width, height = self.instance.width, self.instance.height
        held = self.instance.robots.values()
        for cell in ((x, y) for y in range(height) for x in range(width)):
            if cell in held and cell in self._free:
                raise diagnosis(
                    "pddl_free_and_held",
                    "{cell} is free, and also holds a robot",
                    cell=_name(cell),
                    line=self._free[cell],
                )
            if self._free and cell not in held and cell not in self._free:
                raise diagnosis(
                    "pddl_not_free", "{cell} is not free, and holds no robot", cell=_name(cell), line=line
                )
            for side in DIRECTIONS:
                if inside(ahead(cell, side), width, height):
                    self._check_edge(cell, side, line)

    def _check_edge(self, cell: Cell, side: Direction, line: int) -> None:
        beyond, back = ahead(cell, side), side.turned(2)
        if (cell, side) in self._walls:
            if (beyond, back) not in self._walls:
                missing = f"(blocked {_name(beyond)} {_SIDE_NAMES[back]})"
                raise diagnosis(
                    "pddl_one_way_wall",
                    "the wall is one-way: {missing} is missing",
                    missing=missing,
                    line=self._walls[cell, side],
                )
        elif self._steps and (cell, side) not in self._steps:
            raise diagnosis(
                "pddl_next_missing",
                "(next {start} {end} {side}) is missing",
                start=_name(cell),
                end=_name(beyond),
                side=_SIDE_NAMES[side],
                line=line,
            )

    def _cell(self, name: str) -> Cell:
        if not (at := _CELL.fullmatch(name)):
            raise diagnosis(
                "pddl_not_a_cell",
                "{found} is not a cell; cells are named like cell-1-1",
                found=repr(name[:40]),
            )
        return self.instance.cell(int(at[1]), int(at[2]))


def _name(cell: Cell) -> str:
    return f"cell-{cell[0] + 1}-{cell[1] + 1}"


def _robot(name: str) -> Color:
    if name not in _ROBOTS:
        raise diagnosis(
            "pddl_not_a_robot",
            "{found} is not a robot; they are named robot-1 to robot-{most}",
            found=repr(name[:40]),
            most=len(_ROBOTS),
        )
    return _ROBOTS[name]
