"""A wheel holds everything, and hosts a table, solves and runs the environments away from the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.kit.server import Player, Server

ROOT = Path(__file__).parent.parent


STUDY = """
import gymnasium, robotable
from robotable import ricochet
from robotable.envs import rally_v0

env = gymnasium.make("robotable.envs:Ricochet-v0", length=4)
env.reset(seed=1)
for color, direction in ricochet.solve(env.unwrapped.position).moves:
    robot = ["red", "green", "blue", "yellow", "black"].index(color)
    solved = env.step(4 * robot + "NESW".index(direction))[2]
assert solved

for variant in ("classic", "holdem"):
    env = rally_v0.env(variant=variant, players=4, max_turns=2)
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else observation["action_mask"].argmax())
    assert env.unwrapped.race.turn > 1
print(robotable.__file__)
"""


def test_a_wheel_hosts_both_games_solves_a_puzzle_and_runs_both_environments(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("robotable-*-py3-none-any.whl")
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    imported = subprocess.check_output([sys.executable, "-c", STUDY], text=True)
    assert Path(imported.strip()).is_relative_to(site)
    assert (site / "robotable" / "py.typed").exists()

    package = ROOT / "src" / "robotable"
    with Server(tmp_path / "tables.sqlite", fresh=True) as server:
        for file in filter(Path.is_file, (package / "web").rglob("*")):
            path = file.relative_to(package)
            assert (site / "robotable" / path).read_bytes() == file.read_bytes()
            assert server.http.get(f"/{path.as_posix()}").status_code == 200
        for game, phase in (("ricochet", "thinking"), ("rally", "programming")):
            host = Player.create(server, game)
            Player.join(server, host.code, "Bo")
            host.act("start")
            assert host.view()["phase"] == phase
