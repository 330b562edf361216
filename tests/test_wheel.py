"""A wheel holds everything, and hosts a table away from the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.kit.server import Player, Server

ROOT = Path(__file__).parent.parent


def test_a_wheel_hosts_both_games_and_serves_every_file_of_the_client(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("robotable-*-py3-none-any.whl")
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    imported = subprocess.check_output(
        [sys.executable, "-c", "import robotable; print(robotable.__file__)"], text=True
    )
    assert Path(imported.strip()).is_relative_to(site)

    package = ROOT / "src" / "robotable"
    with Server(tmp_path / "tables.sqlite") as server:
        for file in filter(Path.is_file, (package / "web").rglob("*")):
            assert server.http.get(f"/{file.relative_to(package).as_posix()}").content == file.read_bytes()
        for game, phase in (("ricochet", "thinking"), ("rally", "programming")):
            host = Player.create(server, game)
            Player.join(server, host.code, "Bo")
            host.act("start")
            assert host.view()["phase"] == phase
