from dataclasses import replace

import pytest

from robotable import registry
from robotable.core.game import Decision
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.actions import Declare
from robotable.simulation.clock import moments
from robotable.simulation.series import Result, Series
from robotable.simulation.tally import Length, interval, tally

RICOCHET, RALLY = registry.games(shipped_courses()).values()
MEDIUM, RANDOM = RALLY.bots["medium"], RALLY.bots["random"]


def race(*bots, cap=100, seed="seed"):
    return Series(RALLY, registry.SCORINGS["rally"], RALLY.options({}), bots, seed, cap)


def after(delay):
    return lambda *views: replace(MEDIUM(*views), delay=delay)


def first_turn(*bots):
    """When each program was loaded, and whose, in order."""
    loaded = []
    for moment in moments(RALLY, RALLY.options({"timer": 30}), bots, "seed"):
        loaded += [(moment.now, event.seat) for event in moment.events if event.type == "loaded"]
        if len(loaded) == len(bots):
            break
    return loaded


def test_bots_answer_in_the_order_of_their_delays():
    assert first_turn(after(9), after(2), after(5)) == [(2, 1), (5, 2), (9, 0)]


def test_a_slow_bot_is_hurried_by_the_timer_and_a_silent_one_gets_the_default():
    assert first_turn(after(200), after(10)) == [(10, 1), (37, 0)]
    assert first_turn(lambda *_: Decision((), 0), after(10)) == [(10, 1), (40, 0)]


def test_a_refused_bot_is_counted_and_the_game_goes_on():
    result = race(MEDIUM, lambda *_: Decision((Declare(card=10),), 0), cap=2).play(1)
    assert result.refusals[0] == 0 < result.refusals[1]
    assert (result.finished, result.length, result.winner) == (False, 2, None)


def test_a_games_jobs_are_done_and_their_results_heard():
    game = moments(RICOCHET, RICOCHET.options({}), [RICOCHET.bots["hard"]] * 2, "seed")
    told = (event for moment in game for event in moment.events)
    optimum = next(event for event, _ in zip(told, range(200), strict=False) if event.type == "optimum")
    assert (optimum.round, optimum.status) == (1, "optimal")


def test_each_bot_takes_each_seat_and_is_credited_wherever_it_sat():
    seats = []

    def noting(view, own, seat, dice):
        if (view.turn, view.phase) == (1, "programming"):
            seats.append(seat)
        return MEDIUM(view, own, seat, dice)

    results = list(race(RANDOM, noting, RANDOM).results(3))
    assert seats == [1, 2, 0]
    assert [(result.winner, result.figures[1]["flags"]) for result in results] == [(1, 4)] * 3


def test_the_seed_decides_the_results_and_the_number_of_cores_does_not():
    series = race(RALLY.bots["easy"], RANDOM)
    assert list(series.results(5, jobs=2)) == list(series.results(5))
    assert list(series.results(5)) != list(replace(series, seed="other").results(5))


@pytest.mark.parametrize(
    ("wins", "games", "expected"), [(0, 10, (0, 0.2775)), (50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == expected


def test_the_tally_adds_up_each_bots_games():
    def result(finished, length, winner, deaths):
        return Result(
            finished, length, () if winner is None else (winner,), ({"deaths": 0}, {"deaths": deaths}), (0, 1)
        )

    total = tally([result(True, 4, 1, 0), result(True, 6, None, 3), result(False, 50, None, 0)])
    assert (total.games, total.finished, total.wins, total.refusals) == (3, 2, [0, 1], [0, 3])
    assert (total.length, total.means) == (Length(6, 4, 50), {"deaths": [0, 1]})
