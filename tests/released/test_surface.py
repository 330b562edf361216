"""A program written against a release keeps working: no name, argument, default, route or field is lost."""

from pathlib import Path
from typing import Annotated

import pytest
import typer
from fastapi import FastAPI
from pydantic import create_model
from typer.main import get_command

from tests.released.surface import breaks, command_facts, python_facts, route_facts, surface

RECORDS = sorted(Path(__file__).parent.glob("*/surface.txt"))
# Changed on purpose. Each has its upgrade step in CHANGELOG.md.
CHANGED = {"$ robotable serve has --keep-days=30 by default"}


def test_every_release_still_has_its_whole_surface():
    present = surface() | CHANGED
    found = {file.parent.name: breaks(set(file.read_text("utf-8").splitlines()), present) for file in RECORDS}
    assert found == {"0.1": []} | {release: [] for release in found}


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        (lambda a, b=1, c=2: 0, []),
        (lambda a=0, b=1: 0, []),
        (lambda a: 0, ["gone: f has b=1 by default", "gone: f takes b", "gone: f takes b at 1"]),
        (lambda a, *, b=1: 0, ["gone: f takes b at 1"]),
        (lambda a, b: 0, ["gone: f has b=1 by default", "new: f requires b"]),
        (lambda a, b=1, *, c: 0, ["new: f requires c"]),
        (lambda a, b=2: 0, ["gone: f has b=1 by default"]),
    ],
)
def test_the_guard_sees_a_broken_signature(changed, expected):
    assert breaks(set(python_facts("f", lambda a, b=1: 0)), set(python_facts("f", changed))) == expected


def test_the_guard_sees_a_renamed_flag():
    def facts(flag):
        def command(port: Annotated[int, typer.Option(flag)] = 0): ...

        (app := typer.Typer(add_completion=False)).command()(command)
        return set(command_facts("serve", get_command(app)))

    assert breaks(facts("--port"), facts("--at")) == [
        "gone: serve has --port=0 by default",
        "gone: serve takes --port VALUE",
    ]


def test_the_guard_sees_a_lost_field_and_a_new_demand():
    def facts(**fields):
        model, app = create_model("Seat", **fields), FastAPI()

        @app.post("/seats")
        def join(seat: model) -> model: ...

        return set(route_facts(app.openapi()))

    assert breaks(facts(name=(str, ...)), facts(title=(str, ...))) == [
        "gone: POST /seats 200.name",
        "gone: POST /seats body.name",
        "new: POST /seats body requires title",
    ]
