"""`robotable join`, against a real server."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from robotable import rally
from tests.kit.server import PATIENCE, Player, Server, until

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("join") / "tables.sqlite") as running:
        yield running


@contextmanager
def joined(url, code, *flags, folder=EXAMPLES):
    command = [sys.executable, "-m", "robotable", "join", url, code, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": os.environ | {"no_proxy": "*"}}
    with subprocess.Popen(command, text=True, cwd=folder, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def play_out(host, reply):
    def over():
        update = host.look()
        if host.seat in update["view"]["awaited"] and (action := reply(update["view"])):
            host.send(**action)
        return update["status"] == "finished" and update["table"]["game_id"]

    return until(over)


def test_a_bot_that_searches_races_to_the_end_across_a_restart(server):
    host = Player.create(server, "rally", variant="holdem", turn_cap=1)
    with joined(server.url, host.code.lower(), "--bot", "bots:Lookahead") as bot:
        assert bot.stdout.readline() == "Seated as seat 1.\n"
        server.kill()
        server.start()
        host.act("start")
        game_id = play_out(host, lambda view: next(iter(rally.legal_actions(view, host.seat)), None))
        out, err = bot.communicate(timeout=PATIENCE)
    assert (bot.returncode, err, out[:8]) == (0, "", "Game 1: ")
    replay = server.http.get(f"/api/replays/{game_id}").json()
    assert replay["names"][1] == "Lookahead"
    assert "timed_out" not in {event["type"] for event in replay["events"]}


def test_a_bot_stays_for_a_second_game(server):
    host = Player.create(server, "ricochet", chips_to_win=1)
    with joined(server.url, host.code, "--bot", "bots:Oracle", "--games", "2") as bot:
        bot.stdout.readline()
        for number, beginning in enumerate(("start", "rematch"), 1):
            host.act(beginning)
            play_out(host, lambda view: view["phase"] in ("bidding", "review") and {"type": "done"})
            assert bot.stdout.readline() == f"Game {number}: won.\n"
        assert bot.wait(PATIENCE) == 0


def test_an_illegal_action_is_named_and_the_bot_leaves(server, tmp_path):
    (tmp_path / "bad.py").write_text(
        "class Bot:\n    def act(self, view, seat):\n        return {'type': 'declare', 'card': 10}\n"
    )
    host = Player.create(server, "rally")
    with joined(server.url, host.code, "--bot", "bad:Bot", folder=tmp_path) as bot:
        bot.stdout.readline()
        host.act("start")
        _, err = bot.communicate(timeout=PATIENCE)
    assert (bot.returncode, err.count("\n")) == (2, 1)
    assert "the bot bad:Bot, in game 1: sent {'type': 'declare', 'card': 10} while programming" in err
    assert "out" in {robot["condition"] for robot in host.look()["view"]["robots"]}


def test_a_wrong_code_or_address_gets_one_line(server):
    for url, words in ((server.url, "table"), ("ftp://localhost", "is no server's address")):
        with joined(url, "ZZZZZ", "--bot", "bots:Wanderer") as bot:
            _, err = bot.communicate(timeout=PATIENCE)
        assert (bot.returncode, err.count("\n")) == (2, 1) and words in err
