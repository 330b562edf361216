"""The work of `robotable ricochet sheet`: one HTML file to print, in the style of the page `/sheet`."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from importlib.resources import files
from pathlib import Path

from robotable.cli.games.ricochet.progress import ProgressBar
from robotable.cli.games.ricochet.puzzle_argument import load_puzzles
from robotable.cli.output import require_distinct, require_writable, write_file
from robotable.core.errors import BadInput
from robotable.core.reading import printable
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.outcome import outcome
from robotable.ricochet.pictures.glyphs import LETTERS
from robotable.ricochet.pictures.print_svg import print_svg
from robotable.ricochet.puzzle import Puzzle, puzzle_scene
from robotable.ricochet.solver import Solution, solve, warm_up

PER_PAGE = (1, 4, 6)
MAX_PUZZLES = 1000

_LARGE_SIDE = 22  # At four to a page, a larger board would have cells under 4 mm.
_ARROWS = dict(zip("NESW", "↑→↓←", strict=True))
_RULES = (
    "Bring the robot to the ★ in as few moves as you can. Any robot may move. "
    "It slides until a wall or another robot stops it."
)
_BARRIER_RULE = "A diagonal turns every robot but the one with its letter."
_KEY = "R is red, G green, B blue, Y yellow and K black."


def run(
    file: str,
    out: Path,
    *,
    title: str,
    per_page: int | None,
    answers: bool,
    must_ricochet: bool,
    time_limit: float | None,
) -> None:
    if per_page not in (None, *PER_PAGE):
        raise BadInput(f"--per-page is {per_page}; choose from {', '.join(map(str, PER_PAGE))}")
    require_writable(out, "--out")
    require_distinct([out], file, "--out", "puzzle file")
    puzzles = [replace(each, must_ricochet=True) if must_ricochet else each for each in load_puzzles(file)]
    if len(puzzles) > MAX_PUZZLES:
        raise BadInput(f"there are {len(puzzles):,} puzzles in it; a sheet takes {MAX_PUZZLES:,}", file)
    title = _text(title)
    pages = _puzzle_pages(puzzles, title, per_page or _fitting(puzzles))
    if answers:
        pages.append(_answer_page(puzzles, _solve_each(puzzles, time_limit), title))
    write_file(out, _document(title, pages))
    print(f"Wrote {printable(str(out))}. Open it in a browser and print it, on A4 or Letter.")


def _solve_each(puzzles: list[Puzzle], time_limit: float | None) -> list[Solution]:
    solutions = []
    progress_bar = ProgressBar(len(puzzles))
    with progress_bar.shown():
        warm_up()
        for index, puzzle in enumerate(puzzles):
            progress_bar.wait_for(index)
            solutions.append(solve(puzzle, time_limit=time_limit))
    return solutions


def _fitting(puzzles: list[Puzzle]) -> int:
    large = any(max(puzzle.board.width, puzzle.board.height) > _LARGE_SIDE for puzzle in puzzles)
    return 1 if large or len(puzzles) == 1 else 4


def _text(given: object) -> str:
    return escape(printable(str(given)))


def _document(title: str, pages: Sequence[str]) -> str:
    style = files("robotable").joinpath("web/ricochet/alone/paper.css").read_text("utf-8")
    body = "\n".join(pages)
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body class="game-ricochet">
<main>
{body}
</main>
</body>
</html>
"""


def _puzzle_pages(puzzles: list[Puzzle], title: str, per_page: int) -> list[str]:
    pages = []
    for first in range(0, len(puzzles), per_page):
        shown = puzzles[first : first + per_page]
        rules = [_RULES, *([_BARRIER_RULE] if any(each.board.barriers for each in shown) else []), _KEY]
        figures = "\n".join(_figure(number, puzzle) for number, puzzle in enumerate(shown, first + 1))
        pages.append(
            f'<section class="paper per-page-{per_page}">\n'
            f'<header><h2>{title}</h2><p class="blank">Name:</p></header>\n<p>{" ".join(rules)}</p>\n'
            f'<div class="figures">\n{figures}\n</div>\n</section>'
        )
    return pages


def _figure(number: int, puzzle: Puzzle) -> str:
    color = puzzle.target.color
    task = "Any robot to the ★" if color == "any" else f"{color.capitalize()} ({LETTERS[color]}) to the ★"
    task += ", with a turn on the way" if puzzle.must_ricochet else ""
    return (
        f"<figure><figcaption><b>{number}.</b> {task}</figcaption>"
        f'<div class="diagram" aria-hidden="true">{print_svg(puzzle_scene(puzzle))}</div>'
        '<p class="blank">Moves:</p></figure>'
    )


def _answer_page(puzzles: list[Puzzle], solutions: list[Solution], title: str) -> str:
    answers = "\n".join(
        _answer(number, puzzle, solution)
        for number, (puzzle, solution) in enumerate(zip(puzzles, solutions, strict=True), 1)
    )
    return (
        f'<section class="paper answers">\n<header><h2>Answers: {title}</h2></header>\n'
        f"<p>{_KEY} Other routes of the same length are right too.</p>\n<ol>\n{answers}\n</ol>\n</section>"
    )


def _answer(number: int, puzzle: Puzzle, solution: Solution) -> str:
    moves = " ".join(
        f"<span>{LETTERS[color]}{_ARROWS[direction]}</span>" for color, direction in solution.moves
    )
    names = [] if puzzle.id is None else [_text(puzzle.id)]
    return (
        f'<li><p><b>{number}.</b> {outcome(solution)}</p><p class="route">{moves}</p>'
        f"<small>{' · '.join([*names, to_code(puzzle)])}</small></li>"
    )
