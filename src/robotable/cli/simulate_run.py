"""Playing and reporting a series for `robotable simulate`, apart so that `--help` need not import it."""

import sys
from contextlib import closing
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from robotable.cli.output import write_file
from robotable.core.replay_format import VERSION
from robotable.core.worker_pool import WorkerDied
from robotable.core.workers import usable_cores
from robotable.simulation.series import Result, Series
from robotable.simulation.tally import CONFIDENCE, Tally

_NAME = 36  # Characters, which leaves a seat's name room for its number.


def play(series: Series, games: int, jobs: int | None) -> list[Result]:
    errors = Console(stderr=True)
    try:
        with closing(series.results(games, jobs or usable_cores())) as results:
            quiet = not errors.is_terminal
            return list(track(results, "Playing", games, console=errors, transient=True, disable=quiet))
    except WorkerDied:
        print("robotable: a worker process ended early; if memory ran out, use fewer --jobs", file=sys.stderr)
        raise typer.Exit(1) from None


def show(total: Tally, names: list[str], series: Series) -> None:
    columns = {
        "Wins": [str(wins) for wins in total.wins],
        "Win rate": [f"{wins / total.games:.1%}" for wins in total.wins],
        f"{CONFIDENCE:.0%} interval": [f"{low:.1%} to {high:.1%}" for low, high in total.intervals],
        **{f"Mean {name}": [f"{mean:.2f}" for mean in means] for name, means in total.means.items()},
    }
    if any(total.refusals):
        columns["Refused"] = [str(count) for count in total.refusals]
    table = Table("Bot", box=None, pad_edge=False)
    for heading in columns:
        table.add_column(heading, justify="right")
    for row in zip(names, *columns.values(), strict=True):
        table.add_row(*row)
    Console(markup=False).print(table)
    length, unit = total.length, series.scoring.unit
    print(f"\nGames: {total.games}, of which {total.undecided} had no outright winner")
    print(f"{unit.capitalize()}: {length.median:g} at the median, from {length.shortest} to {length.longest}")
    if stopped := total.games - total.finished:
        print(f"Stopped at --max-turns {series.cap}: {stopped}")


def save_replay(file: Path, game: str, bots: list[str], first: Result) -> None:
    """In the first game, bots sit in the order in which they were named."""
    from robotable.tables.replays import Replay  # Slow: it brings the store.

    names = [bot.rpartition(":")[2][:_NAME] for bot in bots]
    names = [f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names)]
    replay = Replay(version=VERSION, game=game, names=names, events=first.events or [])
    write_file(file, replay.model_dump_json())
