"""`robotable simulate`."""

import json
import sys
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from robotable.cli.games import MANIFESTS, SimulatedFile, simulated_games
from robotable.cli.output import require_distinct, require_writable
from robotable.core.errors import BadInput, Refusal, require_known

T = TypeVar("T")

_GAMES = " or ".join(manifest.game for manifest in MANIFESTS)
EXAMPLES = "\n\n".join(
    f"Example: robotable simulate {manifest.game} {manifest.simulate_example}" for manifest in MANIFESTS
)


def _chosen(what: str, name: str, choices: Mapping[str, T]) -> T:
    require_known(what, name, choices)
    return choices[name]


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise BadInput(f"--option takes KEY=VALUE, which names a table option, and got {text!r}")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        return key, value


def _options(settings: Iterable[tuple[str, object]], known: Mapping[str, object]) -> dict[str, object]:
    options: dict[str, object] = {}
    for key, value in settings:
        require_known("table option", key, known)
        if options.setdefault(key, value) != value:
            raise BadInput(f"{key}: it is set twice, to {options[key]} and to {value}")
    return options


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{_GAMES}.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="One for each seat: a level, as in the examples, or your own module:Class.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed plays the same games.")] = "0",
    variant: Annotated[
        str | None,
        typer.Option(metavar="V", help="A variant or mode of the game."),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A table option. May be repeated."),
    ] = None,
    file: SimulatedFile = None,
    max_turns: Annotated[
        int, typer.Option(metavar="N", min=1, help="Stop a game after so many turns or rounds.")
    ] = 100,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Games at once. By default, one for each core.")
    ] = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the first game as a replay, for the browser.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated."""
    from robotable import registry
    from robotable.cli.simulate_run import play, save_replay, show
    from robotable.simulation.series import Series
    from robotable.simulation.tally import tally
    from robotable.simulation.user_bots import find_user_bot

    offered, file_settings = simulated_games(file)
    rules = _chosen("game", game, offered)
    scoring, names = registry.SCORINGS[game], [name.strip() for name in bots.split(",")]
    ours = {**rules.bots, **scoring.studies}
    players = tuple(
        find_user_bot(name) if {*":./"} & {*name} else _chosen("bot", name, ours) for name in names
    )
    settings = [_setting(text) for text in option or []]
    settings += [] if variant is None else [(scoring.variant_option, variant)]
    settings += file_settings
    options = rules.options(_options(settings, rules.options({}).model_dump()))
    fewest, most = rules.table_size(options)
    if not fewest <= len(names) <= most:
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadInput(f"--bots names {len(names)}, and with these options {game} seats {seats}")
    try:
        rules.start(options, range(len(names)), seed, 0.0)
    except Refusal as refusal:
        raise BadInput(f"--bots: {refusal.message}") from None
    series = Series(rules, scoring, options, players, seed, max_turns, None if replay is None else 0)
    if replay is not None:
        require_writable(replay, "--replay")
        if file:
            require_distinct([replay], file, "--replay", "course file")
        for name in names:
            if ":" in name and (source := getattr(sys.modules[name.partition(":")[0]], "__file__", None)):
                require_distinct([replay], source, "--replay", f"source of the bot {name}")
    results = play(series, games, jobs)
    total = tally(results, scoring.weights)
    if as_json:
        about = {"game": game, "bots": names, "seed": seed, "options": options.model_dump(mode="json")}
        print(json.dumps(about | asdict(total), separators=(",", ":")))
    else:
        show(total, names, series)
    if replay is not None:
        save_replay(replay, game, names, results[0])
        if not as_json:
            print(f"Saved the first game as {replay}. Open it from the home page of `robotable serve`.")
