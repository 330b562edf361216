"""A few rounds of the kill harness, and the proof that it can fail."""

import subprocess
import sys
from pathlib import Path

import pytest

HARNESS = Path(__file__).parents[2] / "benchmarks" / "kills"


def harness(*flags):
    return subprocess.run([sys.executable, HARNESS, *flags], capture_output=True, text=True)


def test_nothing_is_lost_or_applied_twice(database_url):
    kills, servers = ("1", "2") if database_url.startswith("postgres") else ("3", "1")
    done = harness("--kills", kills, "--servers", servers, "--db", database_url)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{kills} kills, 12 tables, 0 faults" in done.stdout


@pytest.mark.parametrize(
    ("fault", "finding"), [("lose", "are not in the log"), ("repeat", "were never acknowledged")]
)
def test_the_harness_catches_a_faulty_server(fault, finding):
    done = harness("--kills", "1", "--fault", fault)
    assert (done.returncode, finding in done.stdout) == (1, True), done.stdout + done.stderr
