"""Running a few lines of JavaScript, for checks of the client that need no browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run_node(script, given=None):
    """What the script prints. It can read `given`, as JSON, from its standard input."""
    if not shutil.which("node") or not (ROOT / "node_modules").exists():
        pytest.skip("This needs Node.js, and `npm install`.")
    command = ["node", "--eval", script]
    done = subprocess.run(command, input=json.dumps(given), cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
