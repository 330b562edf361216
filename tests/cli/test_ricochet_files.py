"""`sheet`, `convert`, and what `solve` does for other programs' files."""

import json
import sys
from dataclasses import replace

import pytest

from robotable.cli import main
from robotable.ricochet import Board, Puzzle, Target, read_puzzles, to_dump, to_json
from tests.ricochet.notation.samples import JSON, ROBOYARD, SMALL

ONE_SLIDE = Puzzle(Board(3, 3), {"red": (0, 0)}, Target((2, 0), "red"))


@pytest.fixture
def ricochet(monkeypatch, capsys, tmp_path):
    """Run a command in this process, beside a file `p.txt`; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=JSON):
        (tmp_path / "p.txt").write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["robotable", "ricochet", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_an_answer_that_driftingdroids_would_not_give_says_so(ricochet):
    dump = to_dump(ONE_SLIDE)
    assert "# DriftingDroids would not count this route" in ricochet("solve", dump)[1]
    assert "--must-ricochet" in json.loads(ricochet("solve", dump, "--json")[1])["note"]
    turning = json.loads(ricochet("solve", dump, "--json", "--must-ricochet")[1])
    assert (turning["length"], "note" in turning) == (3, False)
    assert "DriftingDroids" not in ricochet("solve", "p.txt", text=to_json(ONE_SLIDE))[1]


def test_a_picture_can_leave_the_route_out(ricochet, tmp_path):
    ricochet("solve", "p.txt", "--svg", "with.svg")
    ricochet("solve", "p.txt", "--svg", "without.svg", "--no-route")
    for sign in ("polyline", "red E", "2 moves"):
        assert sign in (tmp_path / "with.svg").read_text("utf-8")
        assert sign not in (tmp_path / "without.svg").read_text("utf-8")


def test_convert_writes_every_puzzle_or_none(ricochet):
    for wanted in ("json", "code", "drawing"):
        assert read_puzzles(ricochet("convert", "p.txt", "--to", wanted, text=2 * ROBOYARD)[1]) == [
            SMALL,
            SMALL,
        ]
    status, output, errors = ricochet("convert", "p.txt", "--to", "dump", text=to_json(ONE_SLIDE) + JSON)
    assert (status, output) == (2, "")
    assert "p.txt, puzzle 2: a dump needs the green robot" in errors


def test_a_sheet_has_its_answers_last_and_keeps_text_as_text(ricochet, tmp_path):
    unsolvable = replace(ONE_SLIDE, target=Target((1, 1), "red"))
    text = to_json(replace(SMALL, id="<script>\ud800")) + 4 * to_json(unsolvable)
    assert ricochet("sheet", "p.txt", "--out", "s.html", "--title", "A <b>", text=text)[0] == 0
    page = (tmp_path / "s.html").read_text("utf-8")
    puzzles, answers = page.split('<section class="paper answers">')
    assert (puzzles.count("<section"), puzzles.count("<svg"), "→" in puzzles) == (2, 5, False)
    assert "<span>R→</span> <span>R↓</span>" in answers
    assert answers.count("Unsolvable") == 4
    assert "<script" not in page and "A &lt;b&gt;" in page
    ricochet("sheet", "p.txt", "--out", "s.html", "--no-answers")
    assert "Answers" not in (tmp_path / "s.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sheet", "p.txt", "--out", "p.txt"], "would overwrite"),
        (["sheet", "p.txt", "--out", "s.html", "--per-page", "3"], "choose from 1, 4, 6"),
        (["convert", "p.txt", "--to", "pdf"], "choose from json"),
        (["solve", "p.txt", "--no-route"], "give --svg too"),
    ],
)
def test_a_bad_flag_is_refused(ricochet, tmp_path, arguments, cause):
    status, _, errors = ricochet(*arguments)
    assert (status, cause in errors, (tmp_path / "p.txt").read_text()) == (2, True, JSON)
