"""The progress of `robotable ricochet`, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    SpinnerColumn,
    TextColumn,
    TimeElapsedColumn,
)

from robotable.ricochet.solver import is_compiled


class ProgressBar:
    """A line on a terminal's standard error: a spinner, the depth reached, and a bar for many puzzles."""

    def __init__(self, total: int) -> None:
        console = Console(stderr=True)
        spinner = SpinnerColumn("dots" if console.encoding.startswith("utf") else "line")
        bar = (BarColumn(20), MofNCompleteColumn()) if total > 1 else ()
        self._progress = Progress(
            spinner,
            *bar,
            TimeElapsedColumn(),
            TextColumn("{task.description}"),
            console=console,
            transient=True,
            redirect_stdout=False,
        )
        self._visible = sys.stderr.isatty() and console.is_interactive
        compiling = self._visible and not is_compiled()
        first = "Compiling the solver, this once" if compiling else "Loading the solver"
        self._task = self._progress.add_task(first, total=total)
        self._awaited = 0
        self._depths: dict[int, int] = {}

    @contextmanager
    def shown(self) -> Iterator[None]:
        try:
            self._start()
            yield
        finally:
            self._stop()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Clear the line while answers are printed to the same terminal."""
        shared = sys.stdout.isatty()
        if shared:
            self._stop()
        yield
        if shared:
            self._start()

    def wait_for(self, index: int) -> None:
        self._awaited = index
        self._update()

    def reached(self, index: int, depth: int) -> None:
        self._depths[index] = depth
        self._update()

    def say(self, text: str) -> None:
        self._progress.update(self._task, description=text)

    def _update(self) -> None:
        depth = self._depths.get(self._awaited)
        text = "Searching" if depth is None else f"Searching at depth {depth}"
        self._progress.update(self._task, completed=self._awaited, description=text)

    def _start(self) -> None:
        if self._visible:
            self._progress.start()

    def _stop(self) -> None:
        if self._visible:
            self._progress.stop()
