"""Running a few lines of JavaScript, for checks of the client that need no browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def has_node():
    return bool(shutil.which("node")) and (ROOT / "node_modules").exists()


def bundle(web, copy):
    """Make a copy of the client whose pages load with a quarter of the requests, and return its folder."""
    subprocess.run(["node", Path(__file__).with_name("bundle.js"), web, copy], check=True)
    return copy


def run_node(script, given=None):
    """What the script prints. It can read `given`, as JSON, from its standard input."""
    if not has_node():
        pytest.skip("This needs Node.js, and `npm install`.")
    command = ["node", "--eval", script]
    done = subprocess.run(command, input=json.dumps(given), cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
