"""`robotable ricochet`."""

from pathlib import Path
from typing import Annotated

import typer

from robotable.cli.manifest import Manifest

app = typer.Typer(help="Ricochet Robots: solve, generate and print puzzles.", no_args_is_help=True)
MANIFEST = Manifest(
    game="ricochet",
    title="Ricochet Robots",
    commands=app,
    simulate_example="--bots easy,medium,hard --variant race",
)

_Puzzles = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A file of puzzles, - for standard input, or a board code, link, game ID or dump itself.",
    ),
]
_Board = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="Use the board of this code, or of a puzzle file, and no other."),
]
_Barriers = Annotated[bool, typer.Option("--barriers", help="Deal sections with barriers.")]
_MustRicochet = Annotated[
    bool, typer.Option("--must-ricochet", help="The robot that scores must turn a corner.")
]


def _seconds(value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise typer.BadParameter("give a number of seconds above 0")
    return value


@app.command()
def solve(
    file: _Puzzles,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each puzzle.")] = False,
    every_route: Annotated[
        bool, typer.Option("--all", help="Give every shortest route, grouped into different ways.")
    ] = False,
    max_routes: Annotated[
        int, typer.Option(metavar="N", min=1, help="With --all, list at most N routes for a puzzle.")
    ] = 10_000,
    must_ricochet: Annotated[
        bool,
        typer.Option("--must-ricochet", help="In each puzzle, the robot that scores must turn."),
    ] = False,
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
    no_route: Annotated[bool, typer.Option("--no-route", help="Leave the route out of the picture.")] = False,
) -> None:
    """Find the proven shortest route for each puzzle.

    Reads JSON, board codes, text drawings, DriftingDroids game IDs and dumps, Roboyard levels, PDDL and ASP.
    """
    from robotable.cli.games.ricochet.jobs import Limits
    from robotable.cli.games.ricochet.solve import run

    limits = Limits(time_limit, memory_limit, max_routes if every_route else None)
    run(file, limits, must_ricochet=must_ricochet, as_json=as_json, jobs=jobs, svg=svg, route=not no_route)


@app.command()
def generate(
    count: Annotated[int, typer.Option("--count", "-n", metavar="N", min=1, help="How many puzzles.")] = 10,
    shortest: Annotated[
        int, typer.Option("--min", metavar="MOVES", help="The fewest moves that a puzzle may take.")
    ] = 1,
    longest: Annotated[int, typer.Option("--max", metavar="MOVES", help="The most, up to 25.")] = 25,
    seed: Annotated[
        str | None,
        typer.Option(
            metavar="S", help="The same seed and flags give the same puzzles. By default a new one."
        ),
    ] = None,
    board: _Board = None,
    barriers: _Barriers = False,
    must_ricochet: _MustRicochet = False,
    codes: Annotated[bool, typer.Option("--codes", help="Print board codes instead of JSON.")] = False,
    tries: Annotated[
        int,
        typer.Option(metavar="N", min=1, help="Stop if N deals, and N steps of climbing, miss the range."),
    ] = 20_000,
) -> None:
    """Write puzzles whose shortest routes have lengths in a range, each with such a route."""
    from robotable.cli.games.ricochet.generate import chosen_floor, run
    from robotable.ricochet.study.generate import Recipe

    recipe = Recipe(shortest, longest, barriers, must_ricochet, chosen_floor(board, barriers))
    run(recipe, count, seed, tries, codes=codes)


@app.command()
def hardest(
    board: _Board = None,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=_seconds, help="Stop after S seconds. By default at Ctrl-C."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the puzzle as a line of JSON.")] = False,
    barriers: _Barriers = False,
    must_ricochet: _MustRicochet = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", metavar="N", min=1, max=256, help="Use N cores. By default all."),
    ] = None,
    keep: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the 50 longest finds in FILE as they come, run after run."),
    ] = None,
    collection: Annotated[
        bool, typer.Option("--collection", help="Do not search: print the hardest that we have found.")
    ] = False,
) -> None:
    """Search the printed boards, or one board, for the four-robot puzzle with the longest shortest route."""
    from robotable.cli.games.ricochet.generate import chosen_floor
    from robotable.cli.games.ricochet.hardest import run, show_collection
    from robotable.ricochet.study.deals import Dealer

    if collection and any((board, time_limit, barriers, must_ricochet, jobs, keep)):
        raise typer.BadParameter("--collection goes only with --json")
    if collection:
        show_collection(as_json=as_json)
    else:
        dealer = Dealer(barriers, must_ricochet, chosen_floor(board, barriers))
        run(dealer, time_limit, jobs=jobs, keep=keep, as_json=as_json)


@app.command()
def sheet(
    file: _Puzzles,
    out: Annotated[
        Path, typer.Option(metavar="OUT.html", help="The page to write. Print it from a browser.")
    ],
    title: Annotated[str, typer.Option(metavar="TEXT", help="The heading of each page.")] = "Ricochet Robots",
    per_page: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="1, 4 or 6 puzzles on a page. By default 4, or 1 if a board is large."
        ),
    ] = None,
    no_answers: Annotated[bool, typer.Option("--no-answers", help="Leave the answers out.")] = False,
    must_ricochet: Annotated[
        bool, typer.Option("--must-ricochet", help="In each puzzle, the robot that scores must turn.")
    ] = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=_seconds, help="Give up on a puzzle's answer after S seconds."),
    ] = None,
) -> None:
    """Write a sheet of puzzles for A4 or Letter paper, with the answers on a separate page."""
    from robotable.cli.games.ricochet.sheet import run

    run(
        file,
        out,
        title=title,
        per_page=per_page,
        answers=not no_answers,
        must_ricochet=must_ricochet,
        time_limit=time_limit,
    )


@app.command()
def convert(
    file: _Puzzles,
    to: Annotated[
        str, typer.Option(metavar="FORMAT", help="json, code, drawing, or dump for DriftingDroids.")
    ] = "json",
) -> None:
    """Print the puzzles of a file in another format."""
    from robotable.cli.games.ricochet.convert import run

    run(file, to)
