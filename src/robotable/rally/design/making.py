"""Making a course: bots try several layouts, and the one nearest to the wish is kept."""

import secrets
from itertools import islice
from math import log
from random import Random
from statistics import median

from robotable.core.game import Cancelled
from robotable.rally.board.course import Course
from robotable.rally.bots.skill import EASY, MEDIUM
from robotable.rally.design.layouts import DIFFICULTIES, LENGTHS, Wish, layouts
from robotable.rally.design.measuring import PLAYERS, difficulty, races, races_for

_LAYOUTS = 6  # Compared at a time.
_ROUNDS = 4
_TRIAL_TURNS = 100
_EASY_PACE = 0.7  # Medium bots need this share of the turns that easy ones do.
_LENGTH_WEIGHT = 3  # A race that is a third too long is about as far off as a point of difficulty.
_PROOFS = 24  # Races that must all have a winner. Small tables are the likeliest to have none.


def _miss(course: Course, wish: Wish, seed: str) -> float:
    """How far a course is from the wish, in points of difficulty."""
    outcomes = races_for(_TRIAL_TURNS, course, EASY, seed)
    turns = _EASY_PACE * median(outcome.turns for outcome in outcomes)
    too_hard = difficulty(outcomes) - DIFFICULTIES[wish.difficulty].measured
    return abs(too_hard) + _LENGTH_WEIGHT * abs(log(turns / LENGTHS[wish.length].turns))


def _wins_in_a_row(course: Course, wish: Wish, seed: str) -> int:
    outcomes = islice(races(course, MEDIUM, min(wish.players, PLAYERS), seed), _PROOFS)
    return next((number for number, outcome in enumerate(outcomes) if not outcome.won), _PROOFS)


def make_course(wish: Wish, cancelled: Cancelled = lambda: False) -> str:
    """A course file. If no layout had a winner in every race, it is the one that came nearest."""
    seed = secrets.token_hex() if wish.seed is None else wish.seed
    more, wins = layouts(wish, Random(seed.encode(errors="replace"))), dict[str, int]()
    for _ in range(_ROUNDS):
        for text, course in sorted(islice(more, _LAYOUTS), key=lambda each: _miss(each[1], wish, "trial")):
            wins[text] = _wins_in_a_row(course, wish, "proof")
            if wins[text] == _PROOFS or cancelled():
                return text
    return max(wins, key=wins.__getitem__)
