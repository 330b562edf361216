"""Chips whose optimum lies in the range that a table has asked for."""

import pickle

import pytest

from robotable.core.errors import BadInput
from robotable.core.game import JobDone
from robotable.ricochet import Solution, solve, solver
from robotable.ricochet.game import dealing
from tests.kit.ricochet import GAME, RicochetPlay, home_made, start


def do_jobs(play):
    """As a table does: the work in another process, and each result offered once."""
    for job in pickle.loads(pickle.dumps(GAME.jobs(play.state))):
        play.notify(JobDone(job.key, job.work(*job.arguments, lambda: False)))


def best(play):
    return solve(play.view.puzzle.as_puzzle()).moves


def small(**options):
    return RicochetPlay(GAME, home_made(1, mode="race", **options))


@pytest.mark.parametrize(
    ("options", "lengths"),
    [
        ({"optimum_max": 3}, {1, 2, 3}),
        ({"optimum_min": 6, "optimum_max": 6, "barriers": True, "must_ricochet": True}, {6}),
        ({"optimum_min": 8, "mode": "solo"}, set(range(8, 100))),
    ],
)
def test_every_chip_of_a_game_is_in_range(options, lengths):
    play, seen = start(1, **{"mode": "race"} | options), []
    while play.wait:
        assert play.asked == ("dealing",)
        do_jobs(play)
        seen.append((play.view.in_range, len(best(play)) in lengths))
        play.send(0, "route", moves=best(play))
        play.expire()
        play.expire() if play.wait else None
    assert seen == [(True, True)] * 17
    assert any(event.afresh for event in play.told("round"))


def test_pitfall_the_next_chip_is_chosen_during_the_review_and_kept_secret_until_its_end():
    play = small(optimum_min=2)
    do_jobs(play)
    play.send(0, "skip")
    job, before = GAME.jobs(play.state)[-1], play.state
    done = JobDone(job.key, job.work(*job.arguments, lambda: False))
    assert (play.notify(done), play.state) == ((), before)
    play.expire()
    assert [event.round for event in play.notify(done)] == [2]
    assert play.notify(done) == ()


@pytest.mark.parametrize("trouble", ["slow", "failed", "gave_up"])
def test_without_the_solver_the_top_chip_is_turned(trouble, monkeypatch):
    play = start(optimum_min=5)
    assert (play.refusal(0, "bid", moves=5), play.clock) == ("wrong_phase", 8)
    if trouble == "gave_up":
        monkeypatch.setattr(solver, "solve", lambda *_, **__: Solution("gave_up", lower_bound=5))
        do_jobs(play)
    else:
        play.expire() if trouble == "slow" else play.solver_says(None)
    assert (play.view.phase, play.view.in_range) == ("thinking", False)
    assert play.view.puzzle == start().view.puzzle


def test_a_range_that_no_chip_meets_gets_the_nearest_of_those_tried(monkeypatch):
    tried = []
    monkeypatch.setattr(solver, "solve", lambda puzzle, **_: tried.append(solve(puzzle)) or tried[-1])
    play = small(optimum_min=99)
    monkeypatch.setattr(dealing, "SEARCH_SECONDS", 1e9)
    do_jobs(play)
    assert (len(tried), play.view.in_range) == (dealing.MOST_TRIES, False)
    assert len(best(play)) == max(len(solution.moves) for solution in tried)


@pytest.mark.parametrize(("seconds", "cancelled"), [(0, False), (1e9, True)])
def test_the_search_stops_when_its_time_is_up_or_it_is_cancelled(seconds, cancelled, monkeypatch):
    tried = []
    monkeypatch.setattr(solver, "solve", lambda puzzle, **_: tried.append(puzzle) or Solution("gave_up"))
    monkeypatch.setattr(dealing, "SEARCH_SECONDS", seconds)
    [job] = GAME.jobs(small(optimum_min=99).state)
    assert (job.work(*job.arguments, lambda: cancelled), len(tried)) == (None, 1)


def test_after_three_rounds_without_a_winner_the_range_rests_until_a_chip_is_won():
    play, phases = small(optimum_min=3), []
    for wins in (False, False, False, False, True, False):
        phases.append(play.view.phase)
        do_jobs(play)
        play.send(0, "route", moves=best(play)) if wins else None
        play.expire()
        play.expire()
    assert phases == ["dealing"] * 3 + ["thinking"] * 2 + ["dealing"]


@pytest.mark.parametrize(
    "options", [{"optimum_min": 7, "optimum_max": 6}, {"optimum_min": 0}, {"optimum_max": "7"}]
)
def test_a_senseless_range_is_refused(options):
    with pytest.raises(BadInput, match="optimum_m"):
        GAME.options(options)
