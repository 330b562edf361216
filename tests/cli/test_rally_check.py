import io
import json
import sys
from pathlib import Path

import pytest

from robotable.cli import main
from robotable.cli.games.course_flag import read_courses
from robotable.rally import courses, read_course
from tests.kit.tiled import SMALL_MAP

YARD = "course Yard\nplace yard at 0,0\nflag 1 at 2,0\nboard yard\nd1 . .\nd2 . #\n"
WALLED = YARD + "wall 2,0 W\n"


@pytest.fixture
def check(monkeypatch, capsys, tmp_path):
    """Gives the status, output and errors. `content` is in `y.course` and on standard input."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, content=""):
        content = content.encode() if isinstance(content, str) else content
        Path("y.course").write_bytes(content)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        monkeypatch.setattr(sys, "argv", ["robotable", "rally", "check", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", courses.shipped_courses())
def test_every_shipped_course_passes_by_its_file_and_by_its_id(check, name):
    status, out, err = check(Path(courses.__file__).with_name(f"{name}.course"))
    assert (status, err) == (0, "")
    assert check(name) == (0, out, "")


def test_a_file_comes_before_a_shipped_course_of_its_name(check):
    Path("clockwork").write_text(YARD)
    assert check("clockwork")[1].startswith("Yard")


def test_people_get_the_map_the_scores_and_the_advice(check):
    status, out, _ = check("y.course", content=YARD.replace("Yard", "\x1b[2J"))
    assert status == 0
    assert out.startswith("\\x1b[2J: 3x2, 2 docks\n")
    assert "\n 0  d1      F1\n" in out
    assert "Flag 1 at 2,0 scores 8\nDifficulty 8.0" in out
    assert "Advice: flag 1 at 2,0 is in a corner\nPlayable" in out


def test_programs_get_one_object(check):
    assert json.loads(check("-", "--json", content=YARD)[1]) == {
        **{"name": "Yard", "width": 3, "height": 2, "docks": 2, "flags": [[2, 0]], "faults": []},
        **{"advice": [{"message": "flag 1 at 2,0 is in a corner", "at": [2, 0]}]},
        **{"scores": [8], "difficulty": 8, "measured": None},
    }


def test_a_shipped_course_comes_measured_and_a_file_is_measured_on_request(check):
    assert "Measured difficulty 1.9 of 5" in check("first-shift")[1]
    assert "Add --measure" in check("y.course", content=YARD)[1]
    measured = json.loads(check("y.course", "--measure", "--json", content=YARD)[1])["measured"]
    assert (measured["difficulty"], measured["turns"]) == (5, 1)  # Every step leads off the edge.


def test_a_tiled_map_is_checked_and_served_under_its_files_name(check):
    Path("old_yard.tmx").write_text(SMALL_MAP)
    assert check("old_yard.tmx")[1].startswith("Old Yard: 2x3, 2 docks")
    assert read_courses(["old_yard.tmx"])["old_yard"].name == "Old Yard"


@pytest.mark.parametrize("text", [YARD, WALLED])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_is_saved(check, text, encoding):
    saved = text.replace("\n", " \t\r\n").encode(encoding)
    assert check("y.course", content=saved) == check("y.course", content=text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WALLED, "y.course, line 3: flag 1 at 2,0 is unreachable from any dock"),
        (YARD + "dock 3 at 2,1 N", "y.course, line 7: dock 3 is on a pit or off the course, at 2,1"),
        (YARD + "wall 0,1 N E", "y.course: flag 1 at 2,0 is unreachable from dock 2 at 0,1"),
        (
            WALLED + ". . .\nflag 2 at 2,2\nwall 2,2 W",
            "y.course, line 3: flag 1 at 2,0 is unreachable from any dock (and 1 more)",
        ),
        ("", "y.course: the course has no name; start with a line like: course First Shift"),
    ],
)
def test_a_refusal_is_one_message_that_names_the_place(check, text, message):
    status, out, err = check("y.course", content=text)
    assert (status, err) == (2, f"robotable: {message}\n")
    assert "Playable" not in out


def test_a_course_that_the_checker_refuses_still_reads():
    assert read_course(WALLED).flags == ((2, 0),)


def test_a_hosts_file_is_offered_under_its_name_which_no_other_may_have(tmp_path):
    (file := tmp_path / "yard.course").write_text(YARD)
    assert read_courses([str(file)])["yard"].name == "Yard"
    with pytest.raises(ValueError, match="already a course called 'yard'"):
        read_courses([str(file)] * 2)
