"""A program written from a release's manual keeps working: no name, argument, route or field is lost."""

from typing import Annotated

import pytest
import typer
from fastapi import FastAPI
from pydantic import create_model
from typer.main import get_command

from tests.released.surface import (
    breaks,
    command_facts,
    documented,
    promised,
    python_facts,
    route_facts,
    surface,
)


def test_all_that_a_released_manual_showed_is_still_there():
    """To break a promise on purpose, delete its line and give the upgrade step in CHANGELOG.md."""
    assert breaks(promised(), surface()) == []


def test_only_what_the_manual_shows_is_promised():
    page = "`deal(seed, length=)` takes a hint.\n| `--port` | 80 |\n```pycon\n>>> import robotable\n```"
    shown = {
        "robotable.deal takes seed at 0",
        "robotable.deal takes length",
        "$ robotable has --port=80 by default",
    }
    unshown = {
        "robotable.deal takes length at 1",
        "robotable.deal takes hint",
        "$ robotable takes --host VALUE",
    }
    assert documented(shown | unshown, [page]) == shown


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
