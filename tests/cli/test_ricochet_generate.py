import json
import signal
import subprocess
import sys
import time

import pytest

from robotable.cli import main
from robotable.cli.games.ricochet import hardest
from robotable.ricochet import deal, hardest_puzzles, read_puzzles, solve, to_code

CODE = to_code(deal("a board"))


@pytest.fixture
def generate(monkeypatch, capsys):
    def run(flags, command="generate"):
        monkeypatch.setattr(sys, "argv", ["robotable", "ricochet", command, *flags.split()])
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
        assert puzzle.play(json.loads(line)["moves"]).solved
        assert 5 <= json.loads(line)["optimal"] == len(solve(puzzle).moves) <= 6
    assert read_puzzles(generate("-n 2 --min 5 --max 6 --seed club --codes")[1]) == puzzles[:2]
    assert read_puzzles(generate("-n 2 --min 5 --max 6")[1]) != puzzles[:2]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--min 9 --max 3", "9 to 3 moves is no range"),
        (f"--board {CODE} --barriers", "does not go with --board"),
        ("--board nothing.txt", "nothing.txt: cannot be read"),
        ("--min 40", "within 1 to 25"),
        ("--min 25 --tries 30 --seed a", "turned up in 30 tries. Wrote 0 of 10"),
    ],
)
def test_a_range_that_cannot_be_filled_is_explained(generate, flags, cause):
    status, output, errors = generate(flags)
    assert (status, output) == (2, "")
    assert cause in errors


def checked(line):
    """The puzzle on a line of output, whose route must be a shortest one."""
    [puzzle], notes = read_puzzles(line), json.loads(line)
    assert puzzle.play(notes["moves"]).solved
    assert notes["optimal"] == len(notes["moves"]) == len(solve(puzzle).moves)
    return puzzle


@pytest.mark.parametrize(
    ("command", "flags"), [("generate", "-n 1 --min 7"), ("hardest", "--time-limit 0.3 --json")]
)
def test_a_given_board_is_used(generate, command, flags):
    status, output, _ = generate(f"--board {CODE} {flags}", command)
    assert (status, checked(output).board) == (0, read_puzzles(CODE)[0].board)


def test_hardest_shows_its_best_at_ctrl_c_and_has_kept_it(tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text(f"1 {CODE}\n")
    line = [sys.executable, "-m", "robotable", "ricochet", "hardest", "--json", "--keep", kept]
    with subprocess.Popen(
        line,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and kept.read_text().count("\n") < 3:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        output = process.communicate()[0]
    assert process.returncode == 0
    assert checked(output) in read_puzzles(kept.read_text())
    assert kept.read_text().startswith(f"{json.loads(output)['optimal']} ")
    assert f"1 {CODE}\n" in kept.read_text()


def test_hardest_does_not_write_over_a_file_that_is_not_its_own(generate, tmp_path):
    (tmp_path / "notes.txt").write_text("My notes")
    status, _, errors = generate(f"--keep {tmp_path / 'notes.txt'} --time-limit 0.1", "hardest")
    assert (status, (tmp_path / "notes.txt").read_text()) == (2, "My notes")
    assert "line 1: --keep needs a new file" in errors


def test_the_collection_is_printed_with_its_routes(generate, monkeypatch):
    last = hardest_puzzles()[-1]
    monkeypatch.setattr(hardest, "hardest_puzzles", lambda: [last])
    assert checked(generate("--collection --json", "hardest")[1]) == last
