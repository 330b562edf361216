"""The rules for players of unequal skill: catch-up (Q13), par (Q14), and both in a race (Q15)."""

from dataclasses import replace

import pytest

from robotable.core.game import Joined, Left
from robotable.ricochet import Solution
from robotable.ricochet.game.handicaps import held_to_par
from robotable.ricochet.game.match import Par, Player
from tests.kit.ricochet import DETOUR, GAME, ROBOTS, SHORTEST, stage

OPTIMAL = Solution("optimal", SHORTEST, 2)
LONG_WAY = (("green", "W"), *DETOUR)


def holding(*chips, **options):
    """A round that begins with the players holding so many chips."""
    play = stage(players=len(chips), **options)
    play.edit(players={seat: Player(chips=(0,) * count) for seat, count in enumerate(chips)})
    play.edit(par=held_to_par(play.state))
    return play


def bid(play, *bids):
    for seat, moves in bids:
        play.send(seat, "bid", moves=moves)
    return [(bid.seat, passed) for bid, passed in zip(play.view.bids, play.view.ahead_of, strict=True)]


def race(play, *routes):
    for seat, route in routes:
        play.send(seat, "route", moves=route)
    play.expire()


def leader_shows(route, *others):
    play = holding(2, 0, 0, par=True)
    bid(play, (0, 4), *others)
    play.expire()
    play.show(0, route)
    return play


def test_q13_an_equal_bid_from_a_player_with_fewer_chips_goes_first():
    play = holding(1, 0, catch_up=True)
    assert bid(play, (0, 2), (1, 2)) == [(1, 0), (0, None)]
    assert [event.ahead_of for event in play.told("bid")] == [None, 0]
    play.expire()
    play.show(1, SHORTEST)
    assert (play.view.chips, play.view.result.ahead_of) == ((1, 1), 0)


def test_q13_is_off_by_default():
    assert bid(holding(1, 0), (0, 2), (1, 2)) == [(0, None), (1, None)]


def test_q13_among_several_the_fewest_chips_and_then_the_earliest():
    play = holding(3, 1, 0, 1, 3, catch_up=True)
    order = bid(play, (0, 5), (3, 5), (1, 5), (2, 5), (4, 5))
    assert order == [(2, 3), (3, 0), (1, 0), (0, None), (4, None)]


def test_q13_a_lower_bid_still_goes_first():
    play = holding(3, 0, catch_up=True)
    assert bid(play, (0, 5), (1, 6)) == [(0, None), (1, None)]
    assert bid(play, (1, 5)) == [(1, 0), (0, None)]
    assert bid(play, (0, 4)) == [(0, None), (1, None)]


def test_q13_after_a_failed_demonstration_the_passed_bid_is_tried():
    play = holding(1, 0, catch_up=True)
    bid(play, (0, 2), (1, 2))
    play.expire()
    play.show(1, DETOUR[:2])
    play.show(0, SHORTEST)
    assert (play.view.chips, play.view.result.ahead_of) == ((2, 0), None)


def test_q13_also_orders_the_bids_behind_one_that_fails():
    play = holding(2, 1, 0, catch_up=True)
    bid(play, (0, 1), (1, 2), (2, 2))
    play.expire()
    play.send(0, "give_up")
    assert play.asked == ("demonstrating", 2)


@pytest.mark.parametrize(
    ("chips", "par"),
    [((2, 0, 0), Par(0)), ((1, 0, 4), Par(2)), ((2, 1, 0), None), ((3, 3, 0), None), ((5,), None)],
)
def test_q14_holds_only_a_player_who_leads_everyone_by_two(chips, par):
    assert holding(*chips, par=True).view.par == par
    assert holding(*chips).view.par is None


def test_q14_begins_with_the_round_after_the_lead_is_taken():
    play = holding(1, 0, par=True)
    play.win(0, DETOUR)
    assert (play.view.chips, play.view.par) == ((2, 0), None)
    play.expire()
    assert play.view.par == Par(0)


def test_q14_a_late_joiner_brings_it_in_with_the_next_round():
    play = holding(3, par=True)
    play.notify(Joined(1))
    play.win(0, DETOUR)
    play.expire()
    assert (play.view.chips, play.view.par) == ((4, 0), Par(0))


def test_q14_a_leader_who_has_left_is_not_held():
    play = holding(3, 0, 0, par=True)
    play.notify(Left(0))
    play.expire()
    play.expire()
    assert (play.view.round, play.view.par) == (2, None)


def test_q14_an_optimal_route_takes_the_chip_even_under_a_higher_bid():
    play = leader_shows(SHORTEST)
    assert (play.asked, play.view.chips) == (("judging",), (2, 0, 0))
    assert [event.type for event in play.solver_says(OPTIMAL)] == ["result", "optimum"]
    assert (play.view.chips, play.view.par) == ((3, 0, 0), Par(0, 2, "met"))


def test_q14_a_longer_route_fails_and_the_next_bidder_needs_no_optimum():
    play = leader_shows(DETOUR, (1, 4))
    play.solver_says(OPTIMAL)
    assert [event.why for event in play.told("failed")] == ["over_par"]
    assert (play.asked, play.view.robots) == (("demonstrating", 1), ROBOTS)
    play.show(1, LONG_WAY)
    assert (play.view.chips, play.view.par) == ((2, 1, 0), Par(0, 3, "missed"))


def test_q14_with_no_other_bid_the_chip_goes_back():
    play = leader_shows(DETOUR)
    play.solver_says(OPTIMAL)
    assert (play.view.result.ending, play.view.chips, play.view.chips_left) == ("failed", (2, 0, 0), 4)
    assert play.view.result.optimum.lower_bound == 2


def test_q14_a_failed_demonstration_is_not_judged():
    play = leader_shows((("green", "W"), ("green", "N"), *DETOUR[:2]), (1, 4))
    assert (play.asked, play.view.par) == (("demonstrating", 1), Par(0))


@pytest.mark.parametrize("answer", [Solution("gave_up", lower_bound=2), Solution("unsolvable"), None])
def test_q14_rests_when_no_optimum_is_proven(answer):
    play = leader_shows(DETOUR, (1, 4))
    play.solver_says(answer)
    assert (play.view.chips, play.view.par) == ((3, 0, 0), Par(0, 3, "rested"))


def test_q14_rests_when_the_solver_is_late_and_its_answer_takes_nothing_back():
    play = leader_shows(DETOUR, (1, 4))
    assert play.clock == 8
    play.expire()
    play.solver_says(OPTIMAL)
    assert (play.view.chips, play.view.par.verdict) == ((3, 0, 0), "rested")


def test_pitfall_q14_a_leader_who_beats_the_optimum_wins(caplog):
    play = leader_shows(SHORTEST)
    play.solver_says(Solution("optimal", DETOUR, 3))
    assert (play.view.chips, "Solver fault" in caplog.text) == ((3, 0, 0), True)


def test_pitfall_q14_the_solver_changes_nothing_until_the_leaders_route_is_shown():
    play = holding(2, 0, par=True)
    for act in (lambda: bid(play, (0, 3), (1, 9)), play.expire, lambda: play.show(0, DETOUR[:2])):
        act()
        before = play.state
        assert (play.solver_says(OPTIMAL), play.state) == ((), before)


def test_pitfall_q14_a_miss_does_not_tell_by_how_much():
    one, other = leader_shows(LONG_WAY, (1, 9)), leader_shows(LONG_WAY, (1, 9))
    assert one.solver_says(OPTIMAL) == other.solver_says(replace(OPTIMAL, moves=DETOUR, lower_bound=3))
    assert (one.state, one.view.par.verdict) == (other.state, "missed")


def test_q14_nobody_may_act_while_a_route_is_judged_and_a_restart_asks_the_solver_again():
    play = leader_shows(DETOUR, (1, 4))
    assert {play.refusal(1, "bid", moves=2), play.refusal(0, "give_up")} == {"wrong_phase"}
    play.state = GAME.states.validate_json(GAME.states.dump_json(play.state))
    play.solver_says(OPTIMAL)
    assert play.asked == ("demonstrating", 1)


def test_q14_a_leader_who_leaves_while_judged_loses_the_bid():
    play = leader_shows(SHORTEST, (1, 4))
    play.notify(Left(0))
    assert (play.solver_says(OPTIMAL), play.asked) == ((), ("demonstrating", 1))


@pytest.mark.parametrize(("catch_up", "winner"), [(False, 0), (True, 1)])
def test_q15_a_tie_goes_to_the_earliest_or_by_q13(catch_up, winner):
    play = holding(1, 0, 0, mode="race", catch_up=catch_up)
    race(play, (0, SHORTEST), (2, DETOUR), (1, SHORTEST))
    play.solver_says(OPTIMAL)
    assert (play.view.result.winner, play.view.points) == (winner, (2, 2, 1))


def test_q15_a_leader_who_misses_par_keeps_the_point_and_the_next_route_sets_the_robots():
    play = holding(2, 0, 0, mode="race", par=True)
    race(play, (0, DETOUR), (1, LONG_WAY))
    play.solver_says(OPTIMAL)
    assert (play.view.chips, play.view.points) == ((2, 1, 0), (1, 1, 0))
    assert play.view.robots == ROBOTS | {"red": (5, 5), "green": (0, 2)}


@pytest.mark.parametrize(("route", "chips", "points"), [(SHORTEST, 3, 2), (DETOUR, 2, 1)])
def test_q15_a_leader_with_the_only_route_needs_par(route, chips, points):
    play = holding(2, 0, mode="race", par=True)
    race(play, (0, route))
    play.solver_says(OPTIMAL)
    assert (play.view.phase, play.view.chips, play.view.points) == ("review", (chips, 0), (points, 0))


def test_q15_with_both_rules_a_tie_beats_even_an_optimal_leader():
    play = holding(2, 0, mode="race", par=True, catch_up=True)
    race(play, (0, SHORTEST), (1, SHORTEST))
    assert (play.view.chips, play.view.par) == ((2, 1), Par(0))
