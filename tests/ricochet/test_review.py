"""The review after a round lasts until its routes have played."""

import pytest

from robotable.core.randomness import Dice
from robotable.ricochet import solve
from robotable.ricochet.game.state_machine import BOTS
from tests.kit.ricochet import SHORTEST, stage


def won_in(moves, mode):
    """A review that began at time 60, and the solver's answer: 2 moves."""
    play = stage(players=1, mode=mode)
    solution = solve(play.state.puzzle)
    route = [("blue", "NS"[index % 2]) for index in range(moves - 2)] + list(SHORTEST)
    if mode == "classic":
        play.win(0, route)
    else:
        play.send(0, "route", moves=route)
        play.expire()
    return play, solution


@pytest.mark.parametrize(
    ("mode", "moves", "before", "after"),
    [
        ("race", 2, 10, 10),
        ("race", 9, 10, 4.5 + 1.5 + 1.3 + 4),
        ("race", 99, 29.7 + 4, 29.7 + 1.5 + 1.3 + 4),
        ("solo", 40, 12 + 4, 12 + 1.5 + 1.3 + 4),
        ("classic", 40, 10, 10),
    ],
)
def test_the_review_has_room_for_the_winners_route_and_then_the_shortest(mode, moves, before, after):
    play, solution = won_in(moves, mode)
    assert play.clock == before
    play.solver_says(solution)
    assert play.clock == after


@pytest.mark.parametrize("mode", ["classic", "race", "solo"])
def test_a_shortest_route_that_comes_late_in_the_review_still_plays(mode):
    play, solution = won_in(3, mode)
    play.now += 9
    play.solver_says(solution)
    assert play.clock == 9 + 1.5 + 1.3 + 4


def test_a_shortest_route_that_comes_after_the_review_leaves_the_next_clock_alone():
    play, solution = won_in(3, "race")
    play.expire()
    play.now += 299
    play.solver_says(solution)
    assert play.clock == 300


def test_bots_do_not_vote_for_the_next_chip_while_the_routes_play():
    play, solution = won_in(40, "race")
    play.solver_says(solution)
    assert BOTS["hard"](play.view, play.own(0), 0, Dice("bot")).delay > 12 + 1.5 + 1.3
