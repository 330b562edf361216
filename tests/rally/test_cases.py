"""Turns with known outcomes, each named after its clause."""

import json
from pathlib import Path

import pytest

from robotable.rally.turn_files.resolve import resolve_all

CASES = [
    pytest.param(line, id=f"{case['rule'].lower()}-{case['id']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
    for case in [json.loads(line)]
]


@pytest.mark.parametrize("line", CASES)
def test_clause(line):
    case = json.loads(line)
    expected = case.pop("expect")
    [resolution] = resolve_all(json.dumps(case))
    assert json.loads(json.dumps(resolution.as_json())) == {"id": case["id"], **expected}


def test_a_turn_copied_with_its_fence_and_a_comment_resolves_the_same():
    [line] = CASES[0].values
    assert list(resolve_all(f"```json\n# A turn\n{line}\n```\n")) == list(resolve_all(line))
