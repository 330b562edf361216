"""Bids, demonstrations, and players who come and go (Q5 to Q8, Q10)."""

import pytest
from pydantic import ValidationError

from robotable.core.errors import BadInput
from robotable.core.game import Joined, Left, MoreTime, Presence
from tests.kit.ricochet import DETOUR, GAME, ROBOTS, SHORTEST, stage


def with_bids(*bids, **options):
    play = stage(**options)
    for seat, moves in bids:
        play.send(seat, "bid", moves=moves)
    return play


def showing(*bids, **options):
    play = with_bids(*bids, **options)
    play.expire()
    return play


@pytest.mark.parametrize("given", [{"hourglass": 0}, {"hourglass": 601}, {"mode": "x"}, {"chips_to_win": 18}])
def test_bad_options_are_refused(given):
    with pytest.raises(BadInput):
        GAME.options(given)


@pytest.mark.parametrize(("options", "seconds"), [({}, 60), ({"hourglass": 5}, 5)])
def test_q5_the_first_bid_turns_the_hourglass_and_later_ones_do_not(options, seconds):
    play = stage(**options)
    play.now = 100
    play.send(0, "bid", moves=9)
    play.now = 103
    play.send(1, "bid", moves=4)
    assert (play.view.phase, play.wait.deadline) == ("bidding", 100 + seconds)


def test_q5_equal_and_higher_bids_queue_behind():
    assert with_bids((1, 5), (2, 7), (0, 5)).bids == [(1, 5), (0, 5), (2, 7)]


def test_q5_a_bid_may_be_lowered_but_not_raised_and_then_counts_as_new():
    play = with_bids((0, 7), (1, 5), (0, 5))
    assert play.bids == [(1, 5), (0, 5)]
    assert play.refusal(0, "bid", moves=6) == play.refusal(0, "bid", moves=5) == "bid_not_lower"


@pytest.mark.parametrize("moves", [0, 100, 2.5, "3", True])
def test_q5_a_bid_is_a_whole_number_from_1_to_99(moves):
    with pytest.raises(ValidationError):
        stage().send(0, "bid", moves=moves)


def test_q5_the_hourglass_ends_early_once_every_present_player_is_done():
    play = with_bids((0, 2))
    play.notify(Presence(frozenset({0, 1})))
    play.send(0, "done")
    play.send(0, "done", done=False)
    play.send(1, "done")
    assert play.asked == ("bidding", 0)
    play.send(0, "done")
    assert play.asked == ("demonstrating", 0)


@pytest.mark.parametrize("fact", [Left(2), Presence(frozenset({0, 1}))])
def test_q5_nobody_waits_for_a_player_who_has_gone(fact):
    play = with_bids((0, 2))
    play.send(0, "done")
    play.send(1, "done")
    play.notify(fact)
    assert play.asked == ("demonstrating", 0)


def test_pitfall_nobody_forfeits_when_everyone_is_offline():
    play = with_bids((0, 2))
    play.send(0, "done")
    assert play.notify(Presence(frozenset())) == ()
    assert (play.view.phase, play.bids) == ("bidding", [(0, 2)])


def test_q6_only_the_lowest_and_earliest_bidder_moves_once_the_sand_is_out():
    play = with_bids((0, 4), (2, 3), (1, 3))
    assert play.refusal(2, "move", robot="red", direction="E") == "wrong_phase"
    play.expire()
    assert play.asked == ("demonstrating", 2)
    assert play.refusal(1, "move", robot="red", direction="E") == play.refusal(1, "give_up") == "not_asked"
    assert play.refusal(1, "bid", moves=1) == play.refusal(1, "done") == "wrong_phase"
    assert play.refusal(2, "route", moves=SHORTEST) == "wrong_mode"


def test_q6_fewer_moves_than_bid_is_a_success():
    play = showing((0, 9))
    play.show(0, SHORTEST)
    assert (play.view.phase, play.view.result.winner) == ("review", 0)


def test_q6_a_demonstration_fails_when_its_moves_are_spent_or_the_player_gives_up():
    play = showing((0, 2), (1, 3))
    play.show(0, DETOUR[:2])
    play.send(1, "give_up")
    assert [(event.seat, event.why) for event in play.told("failed")] == [(0, "spent"), (1, "gave_up")]


def test_pitfall_q6_a_bidder_who_walks_away_has_8_seconds_a_move_then_the_next_bid_is_tried():
    play = showing((0, 3), (1, 4))
    assert play.clock == 8
    play.now += 7
    play.show(0, DETOUR[:1])
    assert play.view.deadline == play.now + 8
    assert play.expire()[0].why == "too_slow"
    assert play.asked == ("demonstrating", 1)


def test_q7_the_winner_takes_the_chip_and_the_robots_stay():
    play = stage()
    play.win(1, [("blue", "N"), *SHORTEST])
    assert (play.view.chips, play.view.chips_left, play.clock) == ((0, 1, 0), 3, 10)
    play.everyone("done")
    assert (play.view.round, play.view.puzzle.robots) == (2, ROBOTS | {"red": (5, 5), "blue": (3, 0)})


def test_q8_after_a_failure_the_robots_go_back_and_the_next_bid_is_tried():
    play = showing((0, 1), (1, 3))
    play.show(0, DETOUR[:1])
    assert (play.view.robots, play.view.slides, play.bids) == (ROBOTS, (), [(1, 3)])
    play.show(1, DETOUR[:1])
    assert (play.view.robots["red"], play.view.puzzle.robots["red"]) == ((1, 0), (1, 1))
    play.send(1, "give_up")
    assert (play.view.result.ending, play.view.robots, play.view.chips_left) == ("failed", ROBOTS, 4)


def test_q8_a_chip_is_skipped_only_by_all_present_players_before_any_bid():
    play = stage()
    play.send(0, "skip")
    play.send(1, "skip")
    assert play.asked == ("thinking", 2)
    play.send(2, "bid", moves=2)
    assert (play.refusal(2, "skip"), play.view.done) == ("wrong_phase", ())
    skipped = stage()
    skipped.everyone("skip")
    assert skipped.view.result.ending == "skipped"


def test_q10_twenty_players_bid_at_one_table():
    play = showing(*((seat, 40 - seat) for seat in range(20)), players=20)
    for _ in range(19):
        play.expire()
    play.show(0, SHORTEST)
    assert [event.seat for event in play.told("demonstration")] == list(range(19, -1, -1))
    assert play.view.chips == (1, *[0] * 19)


def test_q10_a_late_joiner_plays_at_once():
    play = with_bids((0, 5))
    assert play.refusal(4, "bid", moves=2) == "not_playing"
    play.notify(Joined(4))
    play.win(4)
    assert play.view.chips == (0, 0, 0, 0, 1)


def test_q10_a_player_who_leaves_and_joins_again_keeps_their_chips():
    play = stage()
    play.win(1)
    play.notify(Left(1))
    assert (play.view.chips, play.refusal(1, "done")) == ((0, 1, 0), "not_playing")
    play.notify(Joined(1))
    assert (play.view.chips, play.asked) == ((0, 1, 0), ("review", 0, 1, 2))


@pytest.mark.parametrize(
    ("game", "leaver", "then", "bids"),
    [
        (stage, 0, ("thinking", 1, 2), []),
        (lambda: with_bids((0, 2), (1, 3)), 0, ("bidding", 1, 2), [(1, 3)]),
        (lambda: showing((0, 2), (1, 3)), 0, ("demonstrating", 1), [(1, 3)]),
        (lambda: showing((0, 2), (1, 3)), 1, ("demonstrating", 0), [(0, 2)]),
        (lambda: showing((0, 2)), 0, ("review", 1, 2), []),
    ],
)
def test_a_leavers_bid_is_withdrawn(game, leaver, then, bids):
    play = game()
    play.notify(Left(leaver))
    assert (play.asked, play.bids) == (then, bids)


def test_a_round_whose_only_bidder_left_ends_with_no_bid():
    play = with_bids((0, 2))
    play.notify(Left(0))
    play.expire()
    assert play.view.result.ending == "no_bid"


def test_the_host_can_add_time():
    play = with_bids((0, 2))
    play.notify(MoreTime(30))
    assert play.wait.deadline == 90
