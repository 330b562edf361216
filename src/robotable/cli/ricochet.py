"""`robotable ricochet`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Ricochet Robots: solve puzzles.", no_args_is_help=True)


def _seconds(value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise typer.BadParameter("give a number of seconds above 0")
    return value


@app.command()
def solve(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A file of puzzles, - for standard input, or a board code, link or game ID itself.",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each puzzle.")] = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=_seconds, help="Give up on a puzzle after S seconds."),
    ] = None,
    memory_limit: Annotated[
        int | None,
        typer.Option(metavar="MB", min=1, help="The most memory for one search. Each job may use this much."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            "--jobs",
            "-j",
            metavar="N",
            min=1,
            help="Solve N puzzles at a time. By default a file that takes long spreads over the cores, "
            "unless there is a --memory-limit.",
        ),
    ] = None,
    svg: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT.svg", help="Write a picture; for many puzzles, OUT-1.svg, OUT-2.svg and so on."
        ),
    ] = None,
) -> None:
    """Find the proven shortest route for each puzzle.

    Reads JSON, board codes, text drawings, DriftingDroids game IDs, and the PDDL and ASP competition files.
    """
    from robotable.cli.ricochet_jobs import Limits
    from robotable.cli.ricochet_solve import run

    run(file, Limits(time_limit, memory_limit), as_json=as_json, jobs=jobs, svg=svg)
