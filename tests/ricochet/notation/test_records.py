import json
from dataclasses import replace

import pytest

from robotable import BadInput
from robotable.ricochet import read_puzzles, to_json
from tests.ricochet.notation.samples import JSON, SMALL

RECORD = json.loads(JSON)


def line(**fields):
    return json.dumps(RECORD | fields)


def test_pretty_objects_and_lists_are_read():
    assert read_puzzles(2 * json.dumps(RECORD, indent=2)) == [SMALL, SMALL]
    assert read_puzzles(json.dumps([RECORD, RECORD], indent=2)) == [SMALL, SMALL]


def test_notes_and_null_options_change_nothing():
    notes = {"optimal": 9, "source": "me", "sections": ["1A"], "checked": True, "weight": 3}
    assert read_puzzles(line(**notes, blocked=None, barriers=None, must_ricochet=None)) == [SMALL]


def test_a_note_may_resemble_a_rule_that_is_given():
    assert read_puzzles(line(ricochets=2, must_ricochet=True))[0].must_ricochet


@pytest.mark.parametrize("name", ["Mixed Case", 7, "7", None, "\x1b[31m\ud800"])
def test_the_id_is_kept_exactly(name):
    assert read_puzzles(to_json(replace(SMALL, id=name)))[0].id == name


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"barrier": []}, "did you mean 'barriers'"),
        ({"must_richochet": True}, "did you mean 'must_ricochet'"),
        ({"mustRicochet": True}, "did you mean 'must_ricochet'"),
        ({"ricochet": True}, "did you mean 'must_ricochet'"),
        ({"blocks": []}, "did you mean 'blocked'"),
        ({"target": RECORD["target"] | {"must_ricochet": True}}, "belongs beside the target"),
        ({"WIDTH": 4}, "'width' is given twice"),
        ({"robots": {"red": [0, 0], "Red": [1, 1]}}, "'red' is given twice"),
        ({"robots": {"red": [0, 0], "blue": [0, 0]}}, "red and blue robots are both on [0, 0]"),
        ({"robots": {"blue": [0, 0]}}, "no robot of that colour"),
        ({"robots": {"red": [0, True]}}, "robots.red.1: expected a whole number"),
        ({"robots": {"red": [0, 1.5]}}, "robots.red.1"),
        ({"walls": [[3, 0, "E"]]}, "the wall at [3, 0] is off the 3x3 board"),
        ({"walls": [[1, 0]]}, "walls.0: expected [x, y, side]"),
        ({"width": 33}, "sides run from 2 to 32"),
        ({"id": [1]}, "id: expected text or a whole number"),
    ],
)
def test_a_fault_gets_its_line_and_cause(fields, cause):
    with pytest.raises(BadInput) as caught:
        read_puzzles(f"{JSON}\n{line(**fields)}\n")
    assert caught.value.line == 3
    assert cause in caught.value.cause
