"""The work of `robotable ricochet solve`, apart from its flags so that `--help` need not import it."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import typer

from robotable.cli.games.ricochet.display import Page, json_line
from robotable.cli.games.ricochet.jobs import Limits, WorkerLost, solve_all
from robotable.cli.games.ricochet.progress import ProgressBar
from robotable.cli.games.ricochet.puzzle_argument import load_puzzles
from robotable.cli.output import require_distinct, require_writable, write_file
from robotable.core.errors import BadInput
from robotable.ricochet.notation.svg import solution_svg, to_svg


def run(
    file: str,
    limits: Limits,
    *,
    must_ricochet: bool,
    as_json: bool,
    jobs: int | None,
    svg: Path | None,
    route: bool,
) -> None:
    if not route and not svg:
        raise BadInput("--no-route leaves the route out of a picture; give --svg too")
    puzzles = load_puzzles(file)
    if must_ricochet:
        puzzles = [replace(puzzle, must_ricochet=True) for puzzle in puzzles]
    pictures = _picture_paths(svg, len(puzzles), file) if svg else []
    page, progress_bar = Page(), ProgressBar(len(puzzles))
    try:
        with (
            progress_bar.shown(),
            closing(solve_all(puzzles, limits, jobs, progress_bar.reached)) as solutions,
        ):
            for index, puzzle in enumerate(puzzles):
                solution = next(solutions)
                progress_bar.wait_for(index + 1)
                with progress_bar.hidden():
                    if as_json:
                        print(json_line(puzzle, solution), flush=True)
                    else:
                        page.show(puzzle, solution)
                if pictures:
                    write_file(pictures[index], solution_svg(puzzle, solution) if route else to_svg(puzzle))
    except WorkerLost:
        advice = "if memory ran out, use fewer --jobs or a --memory-limit"
        print(f"robotable: a worker process ended before it had answered; {advice}", file=sys.stderr)
        raise typer.Exit(1) from None
    page.sum_up()


def _picture_paths(svg: Path, count: int, file: str) -> list[Path]:
    """Numbered by place in the file: an `id` may be missing, repeated or no fit name for a file."""
    require_writable(svg, "--svg")
    digits = len(str(count))
    paths = [svg.with_name(f"{svg.stem}-{number:0{digits}}{svg.suffix}") for number in range(1, count + 1)]
    paths = paths if count > 1 else [svg]
    require_distinct(paths, file, "--svg", "puzzle file")
    return paths
