"""The solver's answer at the table, solo play (Q10) and race mode (Q15)."""

import pickle

import pytest

from robotable.core.game import JobDone
from robotable.ricochet import Solution
from tests.kit.ricochet import DETOUR, GAME, ROBOTS, SHORTEST, stage

OPTIMAL = Solution("optimal", SHORTEST, 2)
OTHER_WAY = (("red", "S"), ("red", "E"))


def test_the_solver_is_asked_about_the_chip_in_play():
    play = stage()
    [job] = pickle.loads(pickle.dumps(GAME.jobs(play.state)))
    assert job.arguments == (play.view.puzzle.as_puzzle(),)


def test_pitfall_the_optimum_is_told_only_when_the_round_is_over():
    play = stage()
    before = play.state
    assert (play.solver_says(OPTIMAL), play.state) == ((), before)
    play.win(0, DETOUR)
    [optimum] = play.solver_says(OPTIMAL)
    assert (optimum.lower_bound, [slide.path[-1] for slide in optimum.slides]) == (2, [(5, 1), (5, 5)])
    assert (play.view.result.optimum, GAME.jobs(play.state)) == (optimum, ())


def test_a_slow_answer_is_told_in_the_next_round_and_only_once():
    play = stage()
    play.win(0)
    play.expire()
    key = GAME.jobs(play.state)[0].key
    assert [event.round for event in play.notify(JobDone(key, OPTIMAL))] == [1]
    assert play.notify(JobDone(key, OPTIMAL)) == play.notify(JobDone("solve-99", OPTIMAL)) == ()


@pytest.mark.parametrize(("answer", "bound"), [(Solution("gave_up", lower_bound=2), 2), (None, 0)])
def test_pitfall_the_game_goes_on_when_the_solver_gives_up_or_fails(answer, bound):
    play = stage()
    play.win(0, DETOUR)
    [optimum] = play.solver_says(answer)
    assert (optimum.status, optimum.lower_bound, play.view.chips) == ("gave_up", bound, (1, 0, 0))


@pytest.mark.parametrize("wrong", [Solution("optimal", DETOUR, 3), Solution("unsolvable")])
def test_pitfall_a_player_who_beats_the_optimum_wins_and_the_fault_is_logged(wrong, caplog):
    play = stage()
    play.win(0)
    [optimum] = play.solver_says(wrong)
    assert (play.view.chips, optimum.status) == ((1, 0, 0), "gave_up")
    assert "Solver fault" in caplog.text


def test_pitfall_a_checked_route_beats_a_solver_that_calls_the_chip_unreachable(caplog):
    play = stage(mode="race")
    play.send(1, "route", moves=SHORTEST)
    play.solver_says(Solution("unsolvable"))
    play.expire()
    assert play.view.chips == (0, 1, 0)
    play.solver_says(Solution("unsolvable"))
    assert "Solver fault" in caplog.text


def test_q10_alone_the_best_route_in_time_takes_the_chip_and_extra_moves_are_counted():
    play = stage(players=1, mode="solo", hourglass=90)
    assert (GAME.table_size(play.state.setup.options), play.clock) == ((1, 1), 90)
    play.now = 50
    play.send(0, "route", moves=[("green", "W"), *DETOUR])
    play.send(0, "route", moves=DETOUR)
    assert play.wait.deadline == 90
    play.expire()
    play.solver_says(OPTIMAL)
    assert (play.view.chips, play.view.over, play.view.points) == ((1,), (1,), (0,))


def test_q10_alone_with_no_route_in_time_the_chip_goes_back():
    play = stage(players=1, mode="solo")
    play.expire()
    assert (play.view.chips, play.view.chips_left) == ((0,), 4)


def test_q15_the_first_valid_route_turns_the_hourglass():
    play = stage(mode="race")
    assert play.refusal(0, "bid", moves=2) == "wrong_mode"
    assert play.refusal(0, "route", moves=DETOUR[:2]) == "not_a_solution"
    assert play.refusal(0, "route", moves=[("green", "S"), *SHORTEST]) == "goes_nowhere"
    assert play.clock == 300
    play.send(0, "route", moves=DETOUR)
    assert (play.view.phase, play.clock) == ("bidding", 60)


def test_pitfall_q15_others_see_only_the_length_of_a_route():
    one, other = stage(mode="race"), stage(mode="race")
    assert one.send(0, "route", moves=SHORTEST) == other.send(0, "route", moves=OTHER_WAY)
    assert (one.view, one.own(1), one.bids) == (other.view, other.own(1), [(0, 2)])
    assert one.own(0).route == SHORTEST


def test_q15_the_shortest_and_earliest_takes_the_chip_and_every_route_scores():
    play = stage(players=4, mode="race")
    play.send(0, "route", moves=DETOUR)
    play.send(2, "route", moves=OTHER_WAY)
    play.send(3, "route", moves=SHORTEST)
    play.expire()
    assert [slide.direction for slide in play.view.result.slides] == ["S", "E"]
    assert (play.view.chips, play.view.robots) == ((0, 0, 1, 0), ROBOTS | {"red": (5, 5)})
    play.solver_says(OPTIMAL)
    assert (play.view.points, play.view.standings) == ((1, 0, 2, 2), (2, 3, 0, 1))
