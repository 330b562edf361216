"""`robotable rally`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from robotable.cli.files import naming, read_file
from robotable.cli.games.course_flag import MAX_COURSE_MB
from robotable.cli.manifest import Manifest
from robotable.core.errors import BadInput

app = typer.Typer(help="RoboRally.", no_args_is_help=True)
MANIFEST = Manifest(
    game="rally",
    title="RoboRally",
    commands=app,
    simulate_example="--bots hard,random --variant holdem --option course=rush-hour",
)


@app.command()
def resolve(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Turns as JSON Lines; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each turn.")] = False,
) -> None:
    """Referee each given turn, through the same code as a live game."""
    from rich.console import Console
    from rich.progress import track

    from robotable.rally.turn_files.report import report
    from robotable.rally.turn_files.resolve import resolve_all

    text, source = read_file(file)
    with naming(source):
        # All are refereed before any is printed, so that a bad file gives an error and nothing else.
        errors = Console(stderr=True)
        turns = track(
            resolve_all(text), "Refereeing", console=errors, transient=True, disable=not errors.is_terminal
        )
        resolutions = list(turns)
    if not resolutions:
        raise BadInput("there is no turn in it", source)
    for resolution in resolutions:
        print(json.dumps(resolution.as_json(), separators=(",", ":")) if as_json else report(resolution))


@app.command()
def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A course file, a Tiled map or a shipped course's id; - is standard input."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    measure: Annotated[
        bool, typer.Option("--measure", help="Race bots on it for a few seconds, to measure its difficulty.")
    ] = False,
) -> None:
    """Draw a course, score its flags, and refuse it if it cannot be finished."""
    from robotable.rally.courses import shipped_file
    from robotable.rally.courses.check_report import review

    shipped = shipped_file(file)
    text, source = (shipped, file) if shipped and not Path(file).is_file() else read_file(file, MAX_COURSE_MB)
    with naming(source):
        result = review(text, file)
    if measure and not result.refusal:
        from robotable.rally.design import measuring

        result = replace(result, measured=measuring.measure(result.course))
    print(json.dumps(result.as_json(), separators=(",", ":")) if as_json else result, flush=True)
    if result.refusal:
        raise result.refusal.at(source)


@app.command()
def make(
    players: Annotated[int, typer.Option(metavar="N", help="From 2 to 12.")] = 4,
    length: Annotated[str, typer.Option(help="short, medium or long: about 6, 11 or 20 turns.")] = "medium",
    difficulty: Annotated[str, typer.Option(help="easy, medium or hard.")] = "medium",
    seed: Annotated[str | None, typer.Option(help="The same seed makes the same course.")] = None,
) -> None:
    """Lay out boards and flags, try them with bots, and print the course file."""
    from pydantic import TypeAdapter

    from robotable.core.reading import checked
    from robotable.rally.design.layouts import Wish

    given = {"players": players, "length": length, "difficulty": difficulty, "seed": seed}
    wish = checked(TypeAdapter(Wish), given, place="--{}".format)

    from robotable.rally.design.making import make_course  # After the check, since it may have to compile.

    print(make_course(wish), end="")
