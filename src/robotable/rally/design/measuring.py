"""Measuring a course by classic races between bots, on the simulator."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from statistics import median

from robotable.rally.board.course import Course
from robotable.rally.bots.skill import EASY, MEDIUM, Skill
from robotable.rally.courses.measures import Measure
from robotable.rally.design.self_play import SelfPlay

HARDEST = 5.0
PLAYERS = 4
_FOR_A_LIFE = 3  # What a life lost in ten turns adds to the difficulty.
# Turns, and not races, are counted, so that a long course costs no more than a short one.
_EASY_TURNS, _MEDIUM_TURNS = 600, 120


@dataclass(frozen=True)
class Outcome:
    turns: int
    won: bool
    robot_turns: int  # A robot that is out of the race has no more.
    lives_lost: int


def races(course: Course, skill: Skill, players: int, seed: str) -> Iterator[Outcome]:
    """One after another, without end."""
    for number in count():
        race = SelfPlay(course, "classic", [skill] * players, f"{seed}/{number}")
        lives, robot_turns = race.robots["lives"][:players], 0
        at_first = int(lives.sum())
        while not race.ended():
            robot_turns += int((lives > 0).sum())
            race.turn()
        yield Outcome(
            int(race.state["turn"]), race.winner() is not None, robot_turns, at_first - int(lives.sum())
        )


def races_for(turns: int, course: Course, skill: Skill, seed: str) -> list[Outcome]:
    """As many as it takes to play so many turns."""
    outcomes, more = list[Outcome](), races(course, skill, min(PLAYERS, len(course.docks)), seed)
    while turns > 0:
        outcomes.append(next(more))
        turns -= max(1, outcomes[-1].turns)
    return outcomes


def lives_lost(outcomes: list[Outcome]) -> float:
    """By one robot in ten turns."""
    return 10 * sum(each.lives_lost for each in outcomes) / sum(each.robot_turns for each in outcomes)


def difficulty(outcomes: list[Outcome]) -> float:
    return round(min(HARDEST, 1.0 + _FOR_A_LIFE * lives_lost(outcomes)), 1)


@lru_cache(maxsize=64)  # Every page in a lobby asks about the same course.
def measure(course: Course, seed: str = "measure") -> Measure:
    """Easy bots give the difficulty, since they misjudge the floor as people do."""
    easy = races_for(_EASY_TURNS, course, EASY, seed)
    medium = races_for(_MEDIUM_TURNS, course, MEDIUM, seed)
    won = [outcome.turns for outcome in medium if outcome.won]
    turns = round(median(won)) if 2 * len(won) >= len(medium) else None
    return Measure(difficulty(easy), round(lives_lost(easy), 2), turns)
