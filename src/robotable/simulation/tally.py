"""The figures of a series."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median

from robotable.simulation.series import Result

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Length:
    median: float
    shortest: int
    longest: int


@dataclass(frozen=True)
class Tally:
    """Each list has one entry for each bot."""

    games: int
    finished: int
    undecided: int  # Games that no bot, or team, won outright.
    wins: list[int]
    intervals: list[tuple[float, float]]
    length: Length
    means: dict[str, list[float]]  # The game's own figures, for one game.
    refusals: list[int]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval for a win rate. Unlike the usual one, it holds near 0 and 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return round(abs(centre - spread) / (games + z * z), 4), round((centre + spread) / (games + z * z), 4)


def _mean(games: Sequence[Mapping[str, float]], name: str, weight: str | None) -> float:
    weights = [game[weight] if weight else 1 for game in games]
    return round(fmean([game[name] for game in games], weights), 4) if any(weights) else 0


def tally(results: Sequence[Result], weights: Mapping[str, str] | None = None) -> Tally:
    """`weights` are as in `Scoring`."""
    entries, lengths = range(len(results[0].figures)), [result.length for result in results]
    weights = weights or {}
    wins = [sum(entry in result.winners for result in results) for entry in entries]
    return Tally(
        games=len(results),
        finished=sum(result.finished for result in results),
        undecided=sum(not result.winners for result in results),
        wins=wins,
        intervals=[interval(won, len(results)) for won in wins],
        length=Length(median(lengths), min(lengths), max(lengths)),
        means={
            name: [
                _mean([result.figures[entry] for result in results], name, weights.get(name))
                for entry in entries
            ]
            for name in results[0].figures[0]
        },
        refusals=[sum(result.refusals[entry] for result in results) for entry in entries],
    )
