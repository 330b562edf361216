"""Nothing that was meant to change a puzzle is passed over, or given to another puzzle."""

import json
from dataclasses import replace

import pytest

from robotable import BadInput
from robotable.ricochet import read_puzzles, to_drawing
from tests.ricochet.notation.samples import DRAWING, JSON, PDDL, SMALL

RECORD = json.loads(JSON) | {"blocked": [], "barriers": [], "must_ricochet": False}
YES, NO, TARGET = "must ricochet: yes\n", "must ricochet: no\n", "target: red\n"
BOARD = DRAWING.removesuffix(TARGET)


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"blocked_cells": [[1, 1]]}, "blocked_cells"),
        ({"obstacles": [[1, 1]]}, "obstacles"),
        ({"obstacles": [4]}, "obstacles"),
        ({"obstacles": ["b2"]}, "obstacles"),
        ({"Lava": [{"X": 1, "Y": 1}]}, "lava"),
        ({"lava": ["1,1"]}, "lava"),
        ({"silver": [1, 1]}, "silver"),
        ({"grid": [[0, 0, 1], [0, 0, 0], [0, 0, 0]]}, "grid"),
        ({"wals": [[1, 1, "E"]]}, "wals"),
        ({"barrier": [[1, 1, "/", "red"]]}, "barrier"),
        ({"stops": [{"at": [0, 1], "color": "blue"}]}, "stops.at"),
        ({"board": {"extra": {"blocked": [[1, 1]]}}}, "board.extra.blocked"),
        ({"target": RECORD["target"] | {"via": [1, 1]}}, "target.via"),
        ({"rules": {"must_ricochet": True}}, "rules"),
        ({"rules": "a robot has to bounce"}, "rules"),
        ({"options": {"Must_Ricochet": 1}}, "options.Must_Ricochet"),
        ({"variants": ["must-ricochet"]}, "variants"),
        ({"must_richochet": True}, "must_richochet"),
        ({"mustTurn": "yes"}, "mustturn"),
        ({"allow_direct": False}, "allow_direct"),
        ({"wrap": True}, "wrap"),
    ],
)
def test_an_unknown_key_with_cells_or_rules_is_refused_by_name(fields, name):
    with pytest.raises(BadInput, match=f"line 1: the key '{name}' is unknown, and holds"):
        read_puzzles(json.dumps(RECORD | fields))


def test_plain_notes_stay_notes():
    notes = {
        "optimal": 2,
        "source": {"book": "Ricochet rules", "pages": [3, 4]},
        "notes": {"tried": [[1, 1]]},
        "moves": [["red", "E"], ["red", "S"]],
        "solution": [{"robot": "red", "to": [1, 0]}],
        "sections": ["1A", "2B"],
        "meta": {"author": "Ada", "checked": True, "years": [2019, 2023], "times": [1, 2, 3]},
        "robots_used": ["red"],
        "rule": "Q4",
        "wall_count": 2,
        "tags": ["easy", "ricochet"],
        "target": RECORD["target"] | {"symbol": "moon"},
    }
    assert read_puzzles(json.dumps(RECORD | notes)) == [SMALL]


def test_json_may_have_comments_and_any_fence():
    assert read_puzzles(f"# Two of them\n```JSON5\n{JSON}```\n~~~\n  # Again\n{JSON}~~~") == [SMALL, SMALL]


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("(:constraints (always (free cell-2-2)))", r"\(:constraints ...\) is unknown"),
        ("(:metric maximize (total-cost))", "only moves are counted"),
    ],
)
def test_a_pddl_section_that_changes_the_problem_is_refused(section, cause):
    with pytest.raises(BadInput, match=f"line 3: {cause}"):
        read_puzzles(PDDL.replace("(:init", f"{section}\n(:init"))


@pytest.mark.parametrize(
    ("parts", "rules"),
    [
        ([DRAWING, "\n", YES, DRAWING], [False, True]),
        ([DRAWING, "# The second\n", YES, DRAWING], [False, True]),
        ([DRAWING, "\n", YES, "id: b\n", DRAWING], [False, True]),
        ([DRAWING, "id: b\n", YES, DRAWING], [False, True]),
        ([DRAWING, YES, "\n", DRAWING], [True, False]),
        ([DRAWING, YES, "id: b\n", DRAWING], [True, False]),
        ([BOARD, YES, TARGET, DRAWING], [True, False]),
        ([DRAWING, NO, YES, DRAWING], [False, True]),
        ([DRAWING, NO, DRAWING], [False, False]),
        ([NO, DRAWING, YES, DRAWING, NO, DRAWING], [False, True, False]),
        ([DRAWING, YES, DRAWING, NO, DRAWING, YES], [True, False, True]),
        ([TARGET, BOARD, TARGET, YES, BOARD], [False, True]),
        ([TARGET, BOARD, "\n", YES, TARGET, BOARD], [False, True]),
    ],
)
def test_a_rule_between_drawings_goes_with_the_one_that_it_was_written_for(parts, rules):
    assert read_puzzles("".join(parts)) == [replace(SMALL, must_ricochet=rule) for rule in rules]


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_drawings_that_we_wrote_can_be_joined(line_end):
    puzzles = [replace(SMALL, must_ricochet=rule) for rule in (True, False, True, True, False)]
    assert read_puzzles("".join(map(to_drawing, puzzles)).replace("\n", line_end)) == puzzles


@pytest.mark.parametrize(("gap", "line"), [("", 9), ("\n", 10)])
def test_a_rule_that_could_be_either_drawings_is_refused(gap, line):
    with pytest.raises(BadInput, match=f"line {line}: 'must ricochet' could be meant for the board above"):
        read_puzzles(DRAWING + gap + YES + gap + DRAWING)
