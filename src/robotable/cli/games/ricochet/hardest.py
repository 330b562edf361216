"""The work of `robotable ricochet hardest`, apart from its flags so that `--help` need not import it."""

import secrets
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from robotable.cli.files import read_file
from robotable.cli.games.ricochet.display import Page
from robotable.cli.games.ricochet.generate import puzzle_line
from robotable.cli.games.ricochet.jobs import Limits
from robotable.cli.games.ricochet.progress import ProgressBar
from robotable.cli.output import require_writable, write_file
from robotable.cli.stopping import on_stop
from robotable.core.errors import BadInput, Refusal
from robotable.core.workers import usable_cores
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.lines import stands_for_puzzle
from robotable.ricochet.notation.recognition import read_puzzles
from robotable.ricochet.puzzle import Puzzle, counted_moves
from robotable.ricochet.solver import solve, warm_up
from robotable.ricochet.study.climbing import Find
from robotable.ricochet.study.deals import Dealer
from robotable.ricochet.study.hardest import HardestSearch, hardest_puzzles

_KEPT = 50


def run(dealer: Dealer, seconds: float | None, *, jobs: int | None, keep: Path | None, as_json: bool) -> None:
    kept = _Kept(keep)
    threads, stopping, progress_bar = jobs or usable_cores(), threading.Event(), ProgressBar(1)
    search = HardestSearch(dealer, secrets.token_hex(8), threads, Limits().shared_by(threads).megabytes)
    best: Find | None = None
    with progress_bar.shown():
        warm_up()
        with on_stop(lambda _: stopping.set()), closing(search.finds(seconds, stopping.is_set)) as finds:
            for found in finds:
                if found:
                    best = found if not best or found.length > best.length else best
                    kept.add(found)
                if best:
                    so_far = f"Longest so far: {counted_moves(best.length)}, of {search.tried:,} positions"
                    progress_bar.say(f"{so_far}. Ctrl-C stops and shows it")
    if not best:
        raise Refusal("none_found", f"No puzzle with a route turned up in {search.tried:,} tries.")
    _show([best.puzzle], as_json)


def show_collection(*, as_json: bool) -> None:
    _show([replace(puzzle, id=f"hardest-{n}") for n, puzzle in enumerate(hardest_puzzles(), 1)], as_json)


def _show(puzzles: list[Puzzle], as_json: bool) -> None:
    page = Page()
    for puzzle in puzzles:
        solution = solve(puzzle, second_core=False)
        if as_json:
            print(puzzle_line(puzzle, solution.moves), flush=True)
        else:
            page.show(puzzle, solution)


class _Kept:
    """A file of the longest finds, one for each board and target, with those that it held before."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._finds = path, dict[object, tuple[int, str]]()
        if path:
            require_writable(path, "--keep")
            for found in read_kept(path) if path.exists() else ():
                self._note(found)

    def add(self, found: Find) -> None:
        if self._path and self._note(found):
            lines = (f"{length} {code}\n" for length, code in sorted(self._finds.values(), reverse=True))
            write_file(self._path, "".join(lines))

    def _note(self, found: Find) -> bool:
        """Returns whether it is worth keeping."""
        key, finds = (found.puzzle.board, found.puzzle.target), self._finds
        is_full = len(finds) >= _KEPT and key not in finds
        rival = min(finds, key=finds.__getitem__) if is_full else key
        if rival in finds and finds[rival][0] >= found.length:
            return False
        finds.pop(rival, None)
        finds[key] = found.length, to_code(found.puzzle)
        return True


def read_kept(path: Path) -> list[Find]:
    """Any other file is refused, since it would be written over."""
    text, source = read_file(str(path))
    finds = []
    for number, line in enumerate(text.splitlines(), 1):
        length, _, code = line.strip().partition(" ")
        if length.isdecimal() and len(length) < 9 and stands_for_puzzle(code):
            finds += [Find(puzzle, int(length)) for puzzle in read_puzzles(code, source=source)]
        elif length:
            raise BadInput("--keep needs a new file, or one that it wrote before", source, number)
    return finds
