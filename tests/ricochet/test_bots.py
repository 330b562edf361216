"""Bots that think, bid and demonstrate as people do."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from statistics import fmean

import pytest

from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.game import bot_search, chips
from robotable.simulation.clock import moments
from tests.kit.ricochet import DETOUR, GAME, SHORTEST, stage, start

LEVELS = ("easy", "medium", "hard")


def decide(play, level, seat=0):
    return GAME.bots[level](play.view, play.own(seat), seat, Dice("bot"))


def steps(decision):
    while decision:
        yield decision.delay, *decision.actions
        decision = decision.then


def played(levels, seed="bots", **options):
    """A game's moments, of which there must not be too many."""
    bots = [GAME.bots[level] for level in levels]
    game = list(islice(moments(GAME, GAME.options(options), bots, seed), 5000))
    assert game[-1].state.phase == "finished"
    return game


@cache
def openings():
    """The views of sixty different chips, each with a long hourglass that has just been turned."""
    play = start(1, mode="solo", hourglass=600)
    deals = islice(chips.deals(play.state), 60)
    return [GAME.public_view(replace(play.state, chip=deal.chip, robots=deal.robots)) for deal in deals]


def plans(level):
    """For each opening, the routes that the bot sends, with their times."""
    decisions = (GAME.bots[level](view, None, 0, Dice("bot")) for view in openings())
    return [[(at, a.moves) for at, a in steps(decision) if a.type == "route"] for decision in decisions]


@pytest.mark.parametrize(
    "options",
    [
        {"par": True, "catch_up": True},
        {"barriers": True, "must_ricochet": True, "black_robot": False, "move_seconds": 1},
        {"mode": "race", "barriers": True, "must_ricochet": True, "hourglass": 5},
        {"mode": "solo"},
    ],
)
def test_every_bid_is_real_and_the_game_ends(options):
    game = played(["medium"] if options.get("mode") == "solo" else LEVELS, **options)
    events = [event for moment in game for event in moment.events]
    assert {moment.refused for moment in game} == {None}
    assert {event.why for event in events if event.type == "failed"} <= {"over_par"}
    assert Counter(event.ending for event in events if event.type == "result")["won"] == 17


def test_easy_bots_finish_a_game_whose_range_is_beyond_them():
    game = played(["easy"], optimum_min=10, chips_to_win=2)
    assert any(moment.state.in_range for moment in game)


def test_each_level_takes_more_chips_than_the_one_below():
    ends = [played(LEVELS, str(seed))[-1].state for seed in range(3)]
    easy, medium, hard = (sum(len(end.players[seat].chips) for end in ends) for seat in range(3))
    assert 0 < easy < medium < hard


def test_weaker_bots_more_often_find_nothing():
    easy, medium, hard = (plans(level).count([]) for level in LEVELS)
    assert easy > medium > hard > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finds_a_worse_route_before_a_better_one(level):
    pairs = [pair for plan in plans(level) for pair in pairwise(plan)]
    assert pairs
    assert all(sooner < later and len(worse) > len(better) for (sooner, worse), (later, better) in pairs)


def test_a_bot_thinks_longer_on_more_moves_and_on_more_robots():
    finds = [(at, len(route), len(dict(route))) for plan in plans("hard") for at, route in plan]

    def mean(lengths, robots):
        return fmean(at for at, moves, used in finds if moves in lengths and used == robots)

    assert mean(range(5), 1) < mean(range(5, 8), 1) < mean(range(5, 8), 2) < mean(range(8, 21), 2)


def test_at_a_table_bots_lower_their_bids_within_one_hourglass_and_show_routes_at_a_persons_pace():
    game = played(["hard", "hard", "medium"])
    bids = Counter(
        (after.state.round, event.seat)
        for before, after in pairwise(game)
        for event in after.events
        if event.type == "bid" and before.state.phase == "bidding"
    )
    assert max(bids.values()) > 1
    gaps = [b.now - a.state.opens for a, b in pairwise(game) if any(e.type == "slide" for e in b.events)]
    assert 0.75 < min(gaps) < max(gaps) < 2


def test_a_bot_keeps_its_train_of_thought_when_a_rival_bids_and_drops_what_comes_too_late():
    def bids(bid_at, hourglass):
        play = stage(hourglass=hourglass)
        play.now = bid_at
        play.send(1, "bid", moves=9)
        return [bid_at + at for at, action in steps(decide(play, "hard")) if action.type == "bid"]

    alone = decide(stage(), "hard").delay
    assert bids(2, 60) == [pytest.approx(alone)]
    assert (bids(0, 1), bids(100, 1)) == ([], [100])


def test_with_no_route_a_bot_votes_to_skip_and_does_not_bid():
    play = stage(robots={"red": (1, 1)}, chips=[replace(stage().view.chip, at=(2, 2))])
    assert [action.type for _, action in steps(decide(play, "hard"))] == ["skip"]
    play.send(1, "bid", moves=9)
    assert [action.type for _, action in steps(decide(play, "hard"))] == ["done"]


@pytest.mark.parametrize(
    ("bid", "shown", "chips"),
    [(2, (), 1), (2, (("red", "S"),), 1), (3, DETOUR[:1], 1), (2, DETOUR[:1], 0), (1, (), 0)],
)
def test_a_bot_that_takes_over_a_demonstration_makes_the_bid_if_it_can(bid, shown, chips):
    play = stage(players=1, must_ricochet=True)
    play.send(0, "bid", moves=bid)
    play.expire()
    play.show(0, shown)
    while play.view.phase == "demonstrating":
        play.take(GAME.apply(play.state, 0, *decide(play, "easy").actions, 0))
    assert play.view.chips == (chips,)
    assert [event.why for event in play.told("failed")] == ["gave_up"] * (1 - chips)


def test_a_bot_that_takes_over_a_seat_only_ever_lowers_its_bid():
    play = stage(mode="race")
    play.send(0, "route", moves=SHORTEST)
    assert [action.type for _, action in steps(decide(play, "hard"))] == ["done"]


def test_a_search_gives_up_on_a_large_open_board():
    robots = {"red": (3, 4), "green": (9, 20), "blue": (25, 7), "yellow": (28, 27), "black": (12, 11)}
    assert bot_search.ideas(Puzzle(Board(32, 32), robots, Target((16, 15), "any")), 2) == ()


def test_a_new_process_has_the_same_ideas_and_never_loads_the_solver():
    script = """
import sys
from tests.ricochet.test_bots import plans
print(plans("hard"), "numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{plans('hard')} False\n"
