"""The programs in examples/ work."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from robotable import rally
from tests.kit.server import PATIENCE, Player, Server, until

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("examples") / "tables.sqlite") as running:
        yield running


def ricochet_reply(view, seat):
    return {"type": "done"} if view["phase"] in ("bidding", "review") else None


def rally_reply(view, seat):
    return next(iter(rally.legal_actions(view, seat)), None)


@pytest.mark.parametrize(
    ("game", "options", "reply", "ending"),
    [
        ("ricochet", {"chips_to_win": 1}, ricochet_reply, "I won."),
        ("rally", {"variant": "holdem", "turn_cap": 2}, rally_reply, "I "),
    ],
)
def test_the_example_takes_a_seat_and_plays_to_the_end(server, game, options, reply, ending):
    host = Player.create(server, game, **options)

    def over():
        update = host.look()
        if host.seat in update["view"]["awaited"] and (action := reply(update["view"], host.seat)):
            host.send(**action)
        return update["status"] == "finished" and update["table"]["game_id"]

    command = [sys.executable, EXAMPLES / "take_a_seat.py", server.url, host.code]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": os.environ | {"no_proxy": "*"}}
    with subprocess.Popen(command, text=True, **pipes) as example:
        try:
            assert example.stdout.readline() == "Seated.\n"
            host.act("start")
            game_id = until(over)
            out, err = example.communicate(timeout=PATIENCE)
        finally:
            example.kill()
    assert (example.returncode, err) == (0, "")
    assert out.startswith(ending)
    assert "timed_out" not in {
        event["type"] for event in server.http.get(f"/api/replays/{game_id}").json()["events"]
    }


def test_the_example_is_short():
    assert len((EXAMPLES / "take_a_seat.py").read_text("utf-8").splitlines()) < 60


def test_the_command_finds_a_bot_in_the_current_folder_from_every_worker():
    line = "simulate rally --bots bots:Wanderer,easy --games 2 --jobs 2 --max-turns 2 --json"
    # -P keeps the folder off the path, as the installed command does.
    out = subprocess.check_output([sys.executable, "-P", "-m", "robotable", *line.split()], cwd=EXAMPLES)
    assert json.loads(out).items() >= {"bots": ["bots:Wanderer", "easy"], "games": 2}.items()


def test_the_training_example_learns_and_plots_its_curve(tmp_path):
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, EXAMPLES / "train.py", "200"]
    lines = subprocess.check_output(command, cwd=tmp_path, text=True, env=environment).splitlines()
    first, last = (float(line.split()[2].rstrip("%")) for line in (lines[0], lines[-2]))
    assert last > first + 5
    assert (tmp_path / "curve.svg").read_text().count("<polyline") == 2
