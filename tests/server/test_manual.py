"""The generated files are current, and the manual describes everything that a client sends or is sent."""

import re
import subprocess
import sys

import pytest

from tests.kit.manual import PAGES, ROOT
from tools.schema_types import choices, needed


@pytest.fixture
def openapi(room):
    return room.http.get("/openapi.json").json()


def test_no_generated_file_is_stale():
    done = subprocess.run(
        [sys.executable, "-m", "tools.generate", "--check"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_every_field_of_every_message_has_a_description(openapi):
    components = openapi["components"]["schemas"]
    names = needed(components, ["ServerMessage", "ClientMessage", "Replay"])
    assert {"Rally.Beat", "Rally.Course", "Rally.TableOptions", "Ricochet.Bid", "Notice"} <= set(names)
    bare = []
    for name in names:
        for key, field in components[name].get("properties", {}).items():
            about = field.get("description", "")
            if key == "type" and "const" in field:
                about = components[name].get("description")
            elif key in ("type", "what") or (key == "phase" and name.endswith("View")):
                bare += [f"{name}.{key}: {value}" for value in choices(field) if f"`{value}`" not in about]
            if not about:
                bare.append(f"{name}.{key}")
    assert bare == [], "Write a docstring under each field, and name each kind of event and phase in it."


def test_every_route_is_named(openapi):
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    routes = {f"{method.upper()} {path}" for path, methods in openapi["paths"].items() for method in methods}
    assert routes == set(re.findall(r"`((?:GET|POST|PATCH|DELETE) /[^`?\s]*)", manual))
