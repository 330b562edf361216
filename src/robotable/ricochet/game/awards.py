"""What each player did in a match, counted from its public events."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from robotable.core.awards import Log, Statistic, Statistics

Json = Mapping[str, Any]
Deed = tuple[str, int, float]  # An award, a seat and an amount.

# The most interesting first, each with the worst that earns it, and how a seat's amounts make its number.
AWARDS: dict[str, tuple[float, Callable[[list[float]], float]]] = {
    "perfect": (1, sum),
    "climb": (1, sum),
    "undercut": (2, max),
    "longest": (6, max),
    "quickest": (20, min),
    "rescues": (1, sum),
    "hardest": (1, sum),
    "first_bids": (1, sum),
    "near_misses": (1, sum),
    "routes": (1, sum),
    "bids": (1, sum),
}


@dataclass
class _Round:
    bids: list[Json] = field(default_factory=list)
    failed: set[int] = field(default_factory=set)
    attempts: list[Json] = field(default_factory=list)
    winner: int | None = None
    moves: int = 0  # Of the winning route.
    optimum: int | None = None
    solver_heard: bool = False


def _rounds(log: Log) -> list[_Round]:
    rounds: defaultdict[int, _Round] = defaultdict(_Round)
    number = 0
    for event in log:
        match event["type"]:
            case "round":
                number = event["round"]
            case "bid":
                rounds[number].bids.append(event)
            case "failed":
                rounds[number].failed.add(event["seat"])
            case "climbed":
                rounds[number].attempts = event["attempts"]
            case "result":
                rounds[number].winner, rounds[number].moves = event["winner"], len(event["slides"])
            case "optimum":  # It may come in the next round.
                answered = rounds[event["round"]]
                answered.solver_heard = True
                answered.optimum = event["lower_bound"] if event["status"] == "optimal" else None
    return list(rounds.values())


def _on_a_ladder(played: _Round) -> Iterator[Deed]:
    for attempt in played.attempts:
        seat = attempt["seat"]
        yield "climb", seat, attempt["level"] - attempt["level_before"]
        yield "hardest", seat, attempt["solved_hardest"]
        yield "routes", seat, attempt["moves"] is not None
        if attempt["won"]:
            yield "perfect", seat, 1
            yield "longest", seat, attempt["length"]
            yield "quickest", seat, _tenths(attempt["seconds"])


def _tenths(seconds: float) -> float:
    return max(0.1, round(seconds, 1))


def _for_one_chip(played: _Round, *, whole_routes: bool) -> Iterator[Deed]:
    """Without `whole_routes` a bid is only a claim, so just the winner is known to have had a route."""
    last_bids = {bid["seat"]: bid for bid in played.bids}
    for seat, bid in last_bids.items():
        won = seat == played.winner
        moves = played.moves if won else bid["moves"]
        yield "routes" if whole_routes else "bids", seat, 1
        yield "perfect", seat, (won or whole_routes) and moves == played.optimum
        if played.winner is not None and not won and seat not in played.failed:
            yield "near_misses", seat, moves - played.moves in (0, 1)
    if played.winner is None:
        return
    winner, bid = played.winner, last_bids[played.winner]
    yield "longest", winner, played.moves
    yield "rescues", winner, bool(played.failed - {winner})
    if bid.get("seconds") is not None:  # Older logs have no times.
        yield "quickest", winner, _tenths(bid["seconds"])
    earlier = played.bids[: played.bids.index(bid)]
    if rivals := [other["moves"] for other in earlier if other["seat"] != winner]:
        yield "undercut", winner, min(rivals) - bid["moves"]


def statistics(log: Log) -> Statistics:
    mode = next((event["mode"] for event in log if event["type"] == "started"), "classic")
    contested = any(len(event["standings"]) > 1 for event in log if event["type"] == "finished")
    rounds = _rounds(log)
    amounts: dict[str, defaultdict[int, list[float]]] = {award: defaultdict(list) for award in AWARDS}
    for played in rounds:
        deeds = (
            _on_a_ladder(played)
            if mode == "ladder"
            else _for_one_chip(played, whole_routes=mode != "classic")
        )
        for award, seat, amount in deeds:
            amounts[award][seat].append(amount)
        if played.bids and contested and mode != "ladder":
            amounts["first_bids"][played.bids[0]["seat"]].append(1)
    counted = [
        Statistic(award, {seat: total(own) for seat, own in amounts[award].items()}, threshold, total is min)
        for award, (threshold, total) in AWARDS.items()
    ]
    return Statistics(counted, complete=all(last.solver_heard or last.winner is None for last in rounds[-1:]))
