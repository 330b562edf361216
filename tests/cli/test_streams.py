"""Files that are too long, outputs that fail, and outputs that are inputs."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from robotable.cli import files, main
from robotable.cli.games.course_flag import read_courses
from robotable.core.errors import BadInput

COURSE = "course Ралли\nplace a at 0,0\nflag 1 at 2,0\nboard a\nd1 d2 .\n"
ROBOT = {"name": "Жук", "at": [0, 0], "facing": "E", "powered_down": True}
TURN = json.dumps({"board": {"width": 3, "height": 3}, "robots": [ROBOT]})


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Run a command in this process, beside `own.course` and `turn.json`; gives its status and errors."""
    monkeypatch.chdir(tmp_path)
    Path("own.course").write_text(COURSE, "utf-8")
    Path("turn.json").write_text(TURN)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["robotable", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("ricochet solve", 256),
        ("rally resolve", 256),
        ("rally check", 1),
        ("simulate rally --bots easy --course", 1),
    ],
)
def test_a_file_past_the_limit_is_refused(command, line, limit):
    with Path("huge").open("wb") as file:
        file.truncate(limit * 2**20 + 1)
    assert command(f"{line} huge") == (2, f"robotable: huge: it is larger than the limit of {limit} MB\n")


def test_a_pipe_is_read_to_its_end_or_to_the_limit(monkeypatch):
    def pipe(megabytes):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"x" * megabytes * 2**20)))

    pipe(2)
    assert len(files.read_file("-", 2)[0]) == 2 * 2**20
    pipe(9)
    with pytest.raises(BadInput, match="standard input: it is larger than the limit of 2 MB"):
        files.read_file("-", 2)
    assert sys.stdin.buffer.tell() <= 3 * 2**20


def test_a_closed_input_and_a_lack_of_memory_get_one_line(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert command("rally resolve -") == (2, "robotable: standard input: cannot be read: it is closed\n")
    monkeypatch.setattr(files, "decode", lambda data: bytes(sys.maxsize // 2))
    status, errors = command("rally resolve turn.json")
    assert (status, errors.count("\n"), "not enough memory" in errors) == (1, 1, True)


@pytest.mark.parametrize("line", ["rally check own.course", "rally resolve turn.json"])
def test_what_the_output_cannot_spell_is_escaped(command, monkeypatch, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252"))
        assert command(line) == (0, "")
    assert rb"\u04" in output.buffer.getvalue()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "errors"),
    [
        (
            "rally resolve turn.json >/dev/full",
            1,
            "robotable: the output cannot be written: No space left on device\n",
        ),
        ("--help >/dev/full", 1, "robotable: the output cannot be written: No space left on device\n"),
        ("rally resolve turn.json >&-", 0, ""),
        ("rally resolve none 2>/dev/full", 2, ""),
        ("rally resolve turn.json 2>&-", 0, ""),
    ],
)
def test_a_full_or_closed_output_gives_no_traceback(command, line, status, errors):
    shell = ["sh", "-c", f'"$0" -m robotable {line}', sys.executable]
    run = subprocess.run(shell, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    assert (run.returncode, run.stderr) == (status, errors)


@pytest.mark.parametrize("output", ["own.course", "./own.course", "symbolic", "hard"])
def test_a_replay_is_not_written_over_the_course(command, monkeypatch, output):
    Path("symbolic").symlink_to("own.course")
    Path("hard").hardlink_to("own.course")
    with Path("own.course").open() as redirected:
        monkeypatch.setattr(sys, "stdin", redirected)
        for course in ("own.course", "-"):
            status, errors = command(f"simulate rally --bots easy,easy --course {course} --replay {output}")
            assert (status, "--replay would overwrite the course file" in errors) == (2, True)
    assert Path("own.course").read_text("utf-8") == COURSE


def test_a_replay_is_not_written_over_a_bot(command, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    Path("kept_bot.py").write_text("class Bot:\n    def act(self, view, seat): ...\n")
    status, errors = command("simulate rally --bots easy,kept_bot:Bot --replay kept_bot.py")
    assert (status, "would overwrite the source of the bot" in errors) == (2, True)


def test_no_course_file_takes_the_place_of_a_shipped_course_at_a_server(command):
    Path("own.course").rename("clockwork.course")
    with pytest.raises(BadInput, match="already a course called 'clockwork'"):
        read_courses(["clockwork.course"])
    assert command("simulate rally --bots easy,easy --games 1 --jobs 1 --course clockwork.course") == (0, "")
