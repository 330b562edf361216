"""Instances of the ASP Competition: `dim`, `barrier` (a wall), `pos` and `target` facts.

An encoding in the same file is passed over, unless it would add to those facts.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import ahead
from robotable.ricochet.notation.asp_program import Fact, Program, Rule, parse_program
from robotable.ricochet.notation.instance import COMPASS, Instance, compass, several_targets, sized
from robotable.ricochet.pieces import COLORS, Color
from robotable.ricochet.puzzle import Puzzle

ASP = re.compile(r"%|(dim|barrier|pos|target|length|robot)\s*\(", re.IGNORECASE)
ASP_LINE = re.compile(r"^[^\S\n]*((dim|barrier|pos|target) *\(|#const +\w+ *=)", re.IGNORECASE | re.MULTILINE)

_NUMBER = r"(-?[0-9]{1,6})"
_SHAPES = {
    "dim": ("dim(1..N)", rf"{_NUMBER}(?:\.\.{_NUMBER})?"),
    "barrier": ("barrier(X,Y,DIRECTION)", rf"{_NUMBER},{_NUMBER},(\w+|(?:-?1,0|0,-?1))"),
    "pos": ("pos(ROBOT,X,Y)", rf"(\w+),{_NUMBER},{_NUMBER}"),
    "target": ("target(ROBOT,X,Y)", rf"(\w+),{_NUMBER},{_NUMBER}"),
}
_ARITIES = {"dim": (1,), "barrier": (3, 4), "pos": (3,), "target": (3,)}
_SYNONYMS = {"position": "pos"}
_NOTES = ("length", "robot", "dir", "direction", "step", "time")  # `length` is a horizon, not the optimum.
_ROBOTS: dict[str, Color] = {**{color: color for color in COLORS}, "silver": "black"}
_VECTORS = {",".join(map(str, ahead((0, 0), side))): name for name, side in COMPASS.items()}
_ATOM = re.compile(r"\b(\w+) ?\(([^()]*)\)")
_CONDITION = re.compile(r":[^;}]*")
_CELL = re.compile(r"(^|,)[1-9][0-9]*,[1-9][0-9]*(,|$)")


def read_asp(text: str) -> Iterator[Puzzle]:
    program = parse_program(text)
    _require_only_encoding(program.rules)
    facts = list(_instance_facts(program))
    instance = _grid([fact for fact in facts if fact.name == "dim"])
    for fact in facts:
        try:
            _add(instance, fact)
        except BadInput as error:
            raise error.at(line=fact.line) from None
    yield instance.puzzle()


def _require_only_encoding(rules: list[Rule]) -> None:
    made = [(rule.line, name) for rule in rules for name in _made_by(rule)]
    targets = [line for line, name in made if name == "target"]
    if len(targets) > 1:
        raise several_targets().at(line=targets[1])
    for line, name in made:
        raise diagnosis(
            "asp_rule",
            "this rule makes {fact} facts, and no rule is run; write them out",
            fact=name,
            line=line,
        )


def _made_by(rule: Rule) -> Iterator[str]:
    """The kinds of fact that the rule adds to the instance.

    Encodings copy each wall to the cell beyond it, and each position to another name, which adds nothing.
    """
    needed = {name for name, _ in _instance_atoms(rule.body)}
    for name, terms in _instance_atoms(_CONDITION.sub("", rule.head)):
        shifted = "+" in terms or "-" in terms
        if name not in needed or (name, shifted) not in (("barrier", True), ("pos", False)):
            yield name


def _instance_atoms(text: str) -> Iterator[tuple[str, str]]:
    for spelt, terms in _ATOM.findall(text):
        name = _SYNONYMS.get(spelt, spelt)
        if terms.count(",") + 1 in _ARITIES.get(name, ()):
            yield name, terms


def _instance_facts(program: Program) -> Iterator[Fact]:
    for line, spelt, given in program.facts:
        name = _SYNONYMS.get(spelt, spelt)
        terms = ",".join("..".join(map(program.value, term.split(".."))) for term in given)
        if name in _SHAPES:
            shape, pattern = _SHAPES[name]
            if not (parts := re.fullmatch(pattern, terms)):
                raise diagnosis(
                    "asp_shape",
                    "expected {shape}, with whole numbers or constants that #const gives",
                    shape=shape,
                    line=line,
                )
            yield Fact(line, name, tuple(filter(None, parts.groups())))
        elif name not in _NOTES and (not program.rules or _looks_like_instance(name, terms)):
            raise diagnosis(
                "asp_unknown_fact",
                "the fact {fact} is unknown; use {choices}",
                fact=repr(name[:40]),
                choices=", ".join(_SHAPES),
                line=line,
            )


def _looks_like_instance(name: str, terms: str) -> bool:
    return bool(_CELL.search(terms) or get_close_matches(name[:40], _SHAPES, cutoff=0.75))


def _grid(dims: list[Fact]) -> Instance:
    if not dims:
        raise diagnosis("asp_no_dim", "there is no dim fact to give the board's size")
    spans = [(int(terms[0]), int(terms[-1]), line) for line, _, terms in dims]
    side, line = max((last, line) for _, last, line in spans)
    instance = sized(side, side, line)
    for first, _, first_line in spans:
        if first < 1:
            raise diagnosis("asp_dim_from_one", "dim counts from 1", line=first_line)
    for number in range(1, side):
        if not any(first <= number <= last for first, last, _ in spans):
            raise diagnosis(
                "asp_dim_missing",
                "dim({number}) is missing; write dim(1..{side}) for the whole side",
                number=number,
                side=side,
                line=line,
            )
    return instance


def _add(instance: Instance, fact: Fact) -> None:
    match fact.name, *fact.terms:
        case "barrier", x, y, side:
            instance.walls.append((*instance.cell(int(x), int(y)), compass(_VECTORS.get(side, side))))
        case "pos", robot, x, y:
            instance.place(_robot(robot), instance.cell(int(x), int(y)))
        case "target", robot, x, y:
            instance.aim(_robot(robot), instance.cell(int(x), int(y)), fact.line)


def _robot(name: str) -> Color:
    if name not in _ROBOTS:
        raise diagnosis(
            "unknown_robot",
            "there is no {found} robot; the colours are {choices}",
            found=repr(name[:40]),
            choices=", ".join(_ROBOTS),
        )
    return _ROBOTS[name]
