"""Instances of the ASP Competition: `dim`, `barrier` (a wall), `pos` and `target` facts."""

import re
from collections.abc import Iterator

from robotable.core.errors import BadInput
from robotable.ricochet.notation.competition import Instance, compass, sized
from robotable.ricochet.pieces import COLORS, Color
from robotable.ricochet.puzzle import Puzzle

ASP = re.compile(r"%|(dim|barrier|pos|target|length|robot)\s*\(", re.IGNORECASE)

_COMMENT = re.compile(r"%\*.*?(\*%|\Z)|%[^\n]*", re.DOTALL)
_FACT = re.compile(r"(\w+)\s*\(([^()]*)\)\s*\.|\S")
_NUMBER = r"(-?[0-9]{1,6})"
_SHAPES = {
    "dim": ("dim(N) or dim(1..N)", rf"{_NUMBER}(?:\.\.{_NUMBER})?"),
    "barrier": ("barrier(X,Y,DIRECTION)", rf"{_NUMBER},{_NUMBER},(\w+)"),
    "pos": ("pos(ROBOT,X,Y)", rf"(\w+),{_NUMBER},{_NUMBER}"),
    "target": ("target(ROBOT,X,Y)", rf"(\w+),{_NUMBER},{_NUMBER}"),
}
_NOTES = ("length", "robot")  # `length` is a planner's horizon, not the optimum.
_ROBOTS: dict[str, Color] = {**{color: color for color in COLORS}, "silver": "black"}

_Fact = tuple[int, str, tuple[str, ...]]


def read_asp(text: str) -> Iterator[Puzzle]:
    facts = list(_facts(text))
    instance = _grid([fact for fact in facts if fact[1] == "dim"])
    for line, name, terms in facts:
        try:
            _add(instance, line, name, terms)
        except BadInput as error:
            raise error.at(line=line) from None
    yield instance.puzzle()


def _facts(text: str) -> Iterator[_Fact]:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text.lower())
    line, counted = 1, 0
    for fact in _FACT.finditer(text):
        line, counted = line + text.count("\n", counted, fact.start()), fact.start()
        name = fact[1]
        if name is None:
            raise BadInput("expected a fact that ends in a full stop, such as pos(red,1,1).", line=line)
        if name in _NOTES:
            continue
        if name not in _SHAPES:
            raise BadInput(f"the fact {name[:40]!r} is unknown; use {', '.join(_SHAPES)}", line=line)
        shape, pattern = _SHAPES[name]
        terms = re.fullmatch(pattern, re.sub(r" ?(,|\.\.) ?", r"\1", " ".join(fact[2].split())))
        if not terms:
            raise BadInput(f"expected {shape}", line=line)
        yield line, name, tuple(filter(None, terms.groups()))


def _grid(dims: list[_Fact]) -> Instance:
    if not dims:
        raise BadInput("there is no dim fact to give the board's size")
    spans = [(int(terms[0]), int(terms[-1]), line) for line, _, terms in dims]
    side, line = max((last, line) for _, last, line in spans)
    instance = sized(side, side, line)
    for first, _, first_line in spans:
        if first < 1:
            raise BadInput("dim counts from 1", line=first_line)
    for number in range(1, side):
        if not any(first <= number <= last for first, last, _ in spans):
            raise BadInput(f"dim({number}) is missing; write dim(1..{side}) for the whole side", line=line)
    return instance


def _add(instance: Instance, line: int, name: str, terms: tuple[str, ...]) -> None:
    match name, *terms:
        case "barrier", x, y, side:
            instance.walls.append((*instance.cell(int(x), int(y)), compass(side)))
        case "pos", robot, x, y:
            instance.place(_robot(robot), instance.cell(int(x), int(y)))
        case "target", robot, x, y:
            instance.aim(_robot(robot), instance.cell(int(x), int(y)), line)


def _robot(name: str) -> Color:
    if name not in _ROBOTS:
        raise BadInput(f"there is no {name[:40]!r} robot; the colours are {', '.join(_ROBOTS)}")
    return _ROBOTS[name]
