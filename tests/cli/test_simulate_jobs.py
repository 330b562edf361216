"""Users' own bots, in the worker processes of `simulate --jobs`."""

import subprocess
import sys

BOTS = """
import multiprocessing, os

class Logger:
    log = None

    def __init__(self):
        assert not multiprocessing.current_process().daemon, "it could not start a process"
        Logger.log = Logger.log or open(f"{os.getpid()}.log", "w")
        Logger.log.write("x")

    def act(self, view, seat):
        return None

class Broken:
    def act(self, view, seat):
        return 1 / 0
"""


def simulate(folder, bot):
    (folder / "mybots.py").write_text(BOTS)
    flags = f"simulate rally --bots mybots:{bot},random --games 3 --max-turns 1 --jobs 2".split()
    return subprocess.run(
        [sys.executable, "-m", "robotable", *flags], cwd=folder, capture_output=True, text=True
    )


def test_what_a_bot_has_written_to_an_open_file_is_kept(tmp_path):
    done = simulate(tmp_path, "Logger")
    assert (done.returncode, done.stderr) == (0, "")
    assert "".join(log.read_text() for log in tmp_path.glob("*.log")) == "xxx"


def test_a_bots_error_is_one_line_that_names_the_place(tmp_path):
    done = simulate(tmp_path, "Broken")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "ZeroDivisionError" in done.stderr
    assert "mybots.py, line 17" in done.stderr
