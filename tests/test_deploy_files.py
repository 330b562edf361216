"""The systemd unit and the Docker files agree with the command that they run."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from robotable.cli import app

ROOT = Path(__file__).parents[1]
UNIT = (ROOT / "deploy/robotable.service").read_text("utf-8")


def test_serve_takes_the_flags_that_they_give():
    lines = [
        shlex.split(re.search(r"ExecStart=\S+ (.*)", UNIT)[1]),
        json.loads(re.search(r"CMD (.*)", (ROOT / "Dockerfile").read_text("utf-8"))[1]),
        shlex.split(re.search(r"command: (.*)", (ROOT / "deploy/compose.yaml").read_text("utf-8"))[1]),
    ]
    for name, *flags in lines:
        assert get_command(app).commands[name].make_context(name, flags).params["backup_dir"]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "robotable.service"
    unit.write_text(UNIT.replace("/opt/robotable/bin/robotable", sys.executable), "utf-8")
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert result.returncode == 0 and "robotable.service" not in result.stderr, result.stderr
