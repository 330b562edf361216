import json
import sys

import pytest

from robotable.cli import main
from robotable.ricochet import read_puzzles, solve


@pytest.fixture
def generate(monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr(sys, "argv", ["robotable", "ricochet", "generate", *flags.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_it_writes_a_puzzle_file_that_its_seed_repeats(generate):
    status, output, errors = generate("-n 4 --min 5 --max 6 --seed club")
    puzzles = read_puzzles(output)
    assert (status, errors) == (0, "")
    assert [puzzle.id for puzzle in puzzles] == ["club-1", "club-2", "club-3", "club-4"]
    for line, puzzle in zip(output.splitlines(), puzzles, strict=True):
        assert 5 <= json.loads(line)["optimal"] == len(solve(puzzle).moves) <= 6
    assert read_puzzles(generate("-n 2 --min 5 --max 6 --seed club --codes")[1]) == puzzles[:2]
    assert read_puzzles(generate("-n 2 --min 5 --max 6")[1]) != puzzles[:2]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--min 9 --max 3", "9 to 3 moves is no range"),
        ("--min 40", "within 1 to 25"),
        ("--min 25 --tries 30 --seed a", "turned up in 30 tries. Wrote 0 of 10"),
    ],
)
def test_a_range_that_cannot_be_filled_is_explained(generate, flags, cause):
    status, output, errors = generate(flags)
    assert (status, output) == (2, "")
    assert cause in errors
