"""`robotable simulate`."""

import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from robotable.cli.files import read_courses
from robotable.core.errors import BadInput

if TYPE_CHECKING:
    from robotable.simulation.series import Result, Series
    from robotable.simulation.tally import Tally

T = TypeVar("T")

_NAME = 36  # Characters, which leaves a seat's name room for its number.


def _chosen(what: str, name: str, choices: Mapping[str, T]) -> T:
    if name not in choices:
        raise BadInput(f"there is no {what} {name!r}; choose from {', '.join(choices)}")
    return choices[name]


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise BadInput(f"--option takes KEY=VALUE, such as course=rush-hour, and got {text!r}")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        return key, value


def _options(settings: Iterable[tuple[str, object]], known: Mapping[str, object]) -> dict[str, object]:
    options: dict[str, object] = {}
    for key, value in settings:
        _chosen("table option", key, known)
        if options.setdefault(key, value) != value:
            raise BadInput(f"{key}: it is set twice, to {options[key]} and to {value}")
    return options


def _play(series: "Series", games: int, jobs: int | None) -> list["Result"]:
    from concurrent.futures.process import BrokenProcessPool

    from rich.console import Console
    from rich.progress import track

    from robotable.core.workers import usable_cores

    errors = Console(stderr=True)
    try:
        with closing(series.results(games, jobs or usable_cores())) as results:
            quiet = not errors.is_terminal
            return list(track(results, "Playing", games, console=errors, transient=True, disable=quiet))
    except BrokenProcessPool:
        print("robotable: a worker process ended early; if memory ran out, use fewer --jobs", file=sys.stderr)
        raise typer.Exit(1) from None


def _show(total: "Tally", names: list[str], series: "Series") -> None:
    from rich.console import Console
    from rich.table import Table

    from robotable.simulation.tally import CONFIDENCE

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
    print(f"\nGames: {total.games}, of which {total.games - sum(total.wins)} had no outright winner")
    print(f"{unit.capitalize()}: {length.median:g} at the median, from {length.shortest} to {length.longest}")
    if stopped := total.games - total.finished:
        print(f"Stopped at --max-turns {series.cap}: {stopped}")


def _save(file: str, game: str, bots: list[str], first: "Result") -> None:
    """In the first game, bots sit in the order in which they were named."""
    from robotable.tables.replays import VERSION, Replay

    names = [bot.rpartition(":")[2][:_NAME] for bot in bots]
    names = [f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names)]
    replay = Replay(version=VERSION, game=game, names=names, events=first.events or [])
    try:
        Path(file).write_text(replay.model_dump_json(), "utf-8")
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}", file) from None


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="ricochet or rally.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="One for each seat: easy, medium, hard or, in rally, random; or your own module:Class.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed plays the same games.")] = "0",
    variant: Annotated[
        str | None,
        typer.Option(metavar="V", help="A variant of rally, such as holdem, or a mode of ricochet."),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A table option, such as course=rush-hour. May be repeated."),
    ] = None,
    course: Annotated[str | None, typer.Option(metavar="FILE", help="Race on this course file.")] = None,
    max_turns: Annotated[
        int, typer.Option(metavar="N", min=1, help="Stop a game after so many turns or rounds.")
    ] = 100,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Games at once. By default, one for each core.")
    ] = None,
    replay: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save the first game as a replay, for the browser.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from robotable import registry
    from robotable.simulation.guests import entrant
    from robotable.simulation.series import Series
    from robotable.simulation.tally import tally

    rules = _chosen("game", game, registry.games(read_courses([course] if course else [])))
    scoring, names = registry.SCORINGS[game], [name.strip() for name in bots.split(",")]
    ours = {**rules.bots, **scoring.studies}
    players = tuple(entrant(name) if {*":./"} & {*name} else _chosen("bot", name, ours) for name in names)
    settings = [_setting(text) for text in option or []]
    settings += [] if variant is None else [(scoring.variant_option, variant)]
    settings += [("course", Path(course).stem)] if course else []
    options = rules.options(_options(settings, rules.options({}).model_dump()))
    fewest, most = rules.table_size(options)
    if not fewest <= len(names) <= most:
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadInput(f"--bots names {len(names)}, and with these options {game} seats {seats}")
    series = Series(rules, scoring, options, players, seed, max_turns, None if replay is None else 0)
    if replay is not None and (Path(replay).is_dir() or not Path(replay).parent.is_dir()):
        raise BadInput("cannot be written: give a file in a folder that exists", replay)
    results = _play(series, games, jobs)
    total = tally(results)
    if as_json:
        about = {"game": game, "bots": names, "seed": seed, "options": options.model_dump(mode="json")}
        print(json.dumps(about | asdict(total), separators=(",", ":")))
    else:
        _show(total, names, series)
    if replay is not None:
        _save(replay, game, names, results[0])
        if not as_json:
            print(f"Saved the first game as {replay}. Open it from the home page of `robotable serve`.")
