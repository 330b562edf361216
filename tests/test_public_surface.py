"""The public Python names: few, documented, and cheap to import."""

import importlib
import pkgutil
import re
import subprocess
import sys

import pytest

import robotable
from tests.kit.manual import page

LIGHT = ["robotable", "robotable.ricochet", "robotable.rally"]
PUBLIC = [*LIGHT, "robotable.envs"]
USE = "str(robotable.ricochet.deal().play()), str(robotable.rally.start().step_bot('random'))"


@pytest.mark.parametrize("package", PUBLIC)
def test_the_docs_list_exactly_the_public_names(package):
    row = re.search(
        rf"^\| `{re.escape(package)}` \|(.*)", page("reference/library").read_text("utf-8"), re.MULTILINE
    )
    assert sorted(re.findall(r"`(\w+)`", row[1])) == sorted(importlib.import_module(package).__all__)


@pytest.mark.parametrize("package", PUBLIC)
def test_public_classes_and_functions_have_docstrings(package):
    module = importlib.import_module(package)
    values = {name: getattr(module, name) for name in module.__all__}
    # A dataclass without a docstring is given its signature as one.
    bare = [n for n, v in values.items() if callable(v) and (v.__doc__ or f"{n}(").startswith(f"{n}(")]
    assert bare == []


def test_no_other_package_offers_names():
    packages = [
        f"robotable.{found.name}" for found in pkgutil.iter_modules(robotable.__path__) if found.ispkg
    ]
    offering = {name for name in packages if getattr(importlib.import_module(name), "__all__", None)}
    assert offering == set(PUBLIC[1:])


def test_playing_with_them_loads_neither_the_server_nor_numba():
    script = f"import sys, {', '.join(LIGHT)}; {USE}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    heavy = {"numba", "fastapi", "uvicorn", "sqlalchemy", "robotable.server", "robotable.tables"}
    assert set(LIGHT) <= loaded
    assert not heavy & loaded
