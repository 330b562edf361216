"""The generated files are current, and the manual describes everything that a client sends or is sent."""

import re
import subprocess
import sys

import pytest

from tests.kit.manual import PAGES, ROOT


@pytest.fixture
def openapi(room):
    return room.http.get("/openapi.json").json()


def test_no_generated_file_is_stale():
    done = subprocess.run(
        [sys.executable, "-m", "tools.generate", "--check"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_every_route_is_named(openapi):
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    routes = {f"{method.upper()} {path}" for path, methods in openapi["paths"].items() for method in methods}
    assert routes == set(re.findall(r"`((?:GET|POST) /[^`?\s]*)", manual))
