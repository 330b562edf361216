"""What each robot did in a race, counted from its public events."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from robotable.core.awards import Log, Statistic, Statistics

Json = Mapping[str, Any]

# The most interesting first, each with the least that earns it.
AWARDS = {
    "flags_taken": 1,
    "flags_claimed": 1,
    "crowns": 1,
    "pushes": 1,
    "trumps": 1,
    "hits": 2,
    "flags": 1,
    "comebacks": 1,
    "belts": 3,
    "option_cards": 1,
    "repairs": 1,
    "gears": 2,
    "walls": 2,
    "hits_taken": 3,
    "cells": 3,
}
_FOR_A_BEAT = {
    "flag_taken": "flags_taken",
    "flag_claimed": "flags_claimed",
    "crowned": "crowns",
    "trump_card": "trumps",
    "reentered": "comebacks",
    "option_drawn": "option_cards",
}
_RUNS_A_CARD = ("card", "flop_card", "trump_card", "copied", "drove_on")
# Here a robot's `flags` are its team's, or those that it holds, and not those that it has touched.
_OTHER_FLAGS = ("tandem", "capture_the_flag", "toggle_boggle")


def _role(robot: Json) -> Json:
    return robot.get("role") or {}


def _rivals(one: Json, other: Json) -> bool:
    team = _role(one).get("team")
    return team is None or team != _role(other).get("team")


def _deeds(event: Json, before: Mapping[int, Json]) -> Iterator[tuple[str, int, int]]:
    """What an event adds: an award, a seat and an amount. `before` has each robot as it was until then."""
    kind, actor = event["type"], event.get("seat", -1)
    after_removal = kind == "reentered" and _role(before[actor]).get("off") == "removed"  # That is no crash.
    if kind in _FOR_A_BEAT and not after_removal:
        yield _FOR_A_BEAT[kind], actor, 1
    if (event.get("drive") or {}).get("stopped_by") == "wall":
        yield "walls", actor, 1
    for hit in event["hits"] if kind == "lasers" else ():
        yield "hits_taken", hit["target"], 1
        if hit["shooter"] is not None and _rivals(before[hit["shooter"]], before[hit["target"]]):
            yield "hits", hit["shooter"], 1
    for robot in event.get("robots", ()):
        seat = robot["seat"]
        was = before.get(seat, robot)
        cells = abs(robot["at"][0] - was["at"][0]) + abs(robot["at"][1] - was["at"][1])
        yield "flags", seat, max(0, robot["flags"] - was["flags"])
        if kind in _RUNS_A_CARD and seat == actor:
            yield "cells", seat, cells
        elif kind in _RUNS_A_CARD:
            yield "pushes", actor, cells > 0 and _rivals(before[actor], robot)
        elif kind in ("express", "belts"):
            yield "belts", seat, cells
        elif kind == "gears":
            yield "gears", seat, robot["facing"] != was["facing"]
        elif {was["condition"], robot["condition"]} <= {"running", "down"}:  # Re-entry is no repair.
            yield "repairs", seat, max(0, was["damage"] - robot["damage"])


def statistics(log: Log) -> Statistics:
    counts: dict[str, Counter[int]] = {award: Counter() for award in AWARDS}
    robots: dict[int, Json] = {}
    for event in log:
        for award, seat, amount in _deeds(event, robots):
            counts[award][seat] += amount
        robots |= {robot["seat"]: robot for robot in event.get("robots", ())}
    if any(event.get("variants", {}).get("team_game") in _OTHER_FLAGS for event in log):
        counts["flags"].clear()
    return Statistics([Statistic(award, counts[award], least) for award, least in AWARDS.items()])
