"""The ladder: a chip for each player, at their own level (Q16)."""

from dataclasses import replace
from itertools import islice

import pytest

from robotable.core.game import JobDone, Joined, Left, Presence, StartingLevel
from robotable.ricochet import Board, solve
from robotable.ricochet.game import ladder_pricing
from robotable.ricochet.game.match_bot import FIRST_SKILL, skill
from robotable.ricochet.sections import Destination
from robotable.simulation.clock import moments
from tests.kit.ricochet import GAME, RicochetPlay, detour, home_made, start


def deal(play):
    """On to the next round, with the real solver's chips."""
    if play.view.phase == "review":
        play.expire()
    (job,) = GAME.jobs(play.state)
    play.notify(JobDone(job.key, job.work(*job.arguments, lambda: False)))
    return play


def ladder(*levels, **options):
    play = start(len(levels), mode="ladder", **options)
    for seat, level in enumerate(levels):
        play.notify(StartingLevel(seat, level))
    return deal(play)


def puzzle(play, seat):
    return play.own(seat).puzzle.as_puzzle()


def shortest(play, seat):
    return solve(puzzle(play, seat)).moves


def win(play, *seats):
    for seat in seats:
        play.send(seat, "route", moves=shortest(play, seat))


@pytest.mark.parametrize("options", [{}, {"barriers": True, "must_ricochet": True, "black_robot": False}])
def test_each_chip_is_as_long_as_its_holders_level_and_equals_share_one(options):
    play = ladder(4, 7, 4, 5, **options)
    assert [len(shortest(play, seat)) for seat in range(4)] == [4, 7, 4, 5]
    assert [(chip.moves, chip.seats) for chip in play.view.ladder.chips] == [
        (4, (0, 2)),
        (5, (3,)),
        (7, (1,)),
    ]
    assert play.view.puzzle == play.own(1).puzzle
    assert (play.asked, play.clock) == (("bidding", 0, 1, 2, 3), 60)


def test_the_printed_colour_is_preferred_and_a_level_not_on_offer_gets_the_nearest():
    play = ladder(20)
    setup, robots = play.state.setup, play.state.robots
    coloured = [chip for chip, destination in enumerate(setup.destinations) if destination.color != "any"]
    printed = {len(solve(setup.puzzle(robots, chip)).moves) for chip in coloured}
    for length, priced in play.state.ladder.chips.items():
        assert (setup.destinations[priced.chip].color in (priced.robot, "any")) >= (length in printed)
    assert play.own(0).turn.moves == max(play.state.ladder.chips) < 20


def test_a_shortest_route_climbs_and_anything_else_falls_but_not_below_two():
    play = ladder(4, 6, 5, 2)
    end = puzzle(play, 0).play(shortest(play, 0)).robots
    play.send(1, "route", moves=detour(puzzle(play, 1), shortest(play, 1), 2))
    assert play.refusal(1, "route", moves=shortest(play, 0)) == "not_a_solution"
    win(play, 0)
    assert (play.view.solved, play.wait.seats) == ((0,), (1, 2, 3))
    play.expire()
    view = play.view
    assert (view.ladder.levels, view.chips, view.points) == ((5, 5, 4, 2), (1, 0, 0, 0), (1, 1, 0, 0))
    assert (view.result.winner, view.robots) == (0, end)
    assert [len(route) for route in (play.own(1).review.route, play.own(1).review.shortest)] == [8, 6]


def test_a_longer_route_can_be_bettered_and_the_last_shortest_one_ends_the_round():
    play = ladder(4, 6)
    end = puzzle(play, 1).play(shortest(play, 1)).robots
    play.send(1, "route", moves=detour(puzzle(play, 1), shortest(play, 1), 2))
    play.now = 12
    win(play, 0, 1)
    assert (play.view.phase, play.view.chips, play.view.robots) == ("review", (1, 1), end)
    assert [(each.moves, each.seconds) for each in play.view.ladder.attempts] == [(4, 12), (6, 12)]


def test_hints_give_half_of_the_route_in_private_and_the_chip_then_keeps_the_level():
    play = ladder(6, 6)
    public, other = play.view, play.own(1)
    assert play.send(0, "hint", number=1) + play.send(0, "hint", number=1) == ()
    first = play.own(0).turn.hints
    assert (first.taken, first.left, first.moves) == (1, 3, ()) and first.robots
    for _ in range(3):
        play.send(0, "hint")
    assert play.refusal(0, "hint") == "no_more_hints"
    assert (play.view, play.own(1)) == (public, other)
    begun = play.own(0).turn.hints.moves
    rest = solve(puzzle(play, 0).play(begun)).moves
    assert (len(begun), len(rest)) == (3, 3)
    play.send(0, "route", moves=begun + rest)
    win(play, 1)
    assert (play.view.chips, play.view.ladder.levels, play.view.result.winner) == ((1, 1), (6, 7), 1)


def test_whoever_has_won_their_chip_may_try_the_hardest_for_one_point():
    play = ladder(4, 7)
    hardest = shortest(play, 1)
    assert play.refusal(0, "hardest_route", moves=hardest) == "own_chip_first"
    own = shortest(play, 0)
    win(play, 0)
    assert play.refusal(0, "hardest_route", moves=own) == "not_a_solution"
    for _ in range(2):
        play.send(0, "hardest_route", moves=hardest)
    play.expire()
    assert (play.view.points, play.view.chips) == ((2, 0), (1, 0))


def test_equal_chips_are_decided_by_their_moves():
    play = ladder(4, 6, 6, rounds=1)
    win(play, 0, 1, 2)
    assert (play.view.phase, play.view.winners, play.view.standings) == ("finished", (1, 2), (1, 2, 0))
    assert {seat: (p.place, p.figures["level"]) for seat, p in GAME.placings(play.state).items()} == {
        0: (3, 5),
        1: (1, 7),
        2: (1, 7),
    }


@pytest.mark.parametrize(("solvers", "winners"), [((0,), ()), ((0, 1), (0, 1, 2))])
def test_together_the_table_wins_or_loses_as_one(solvers, winners):
    play = ladder(4, 4, 4, rounds=1, together=True)
    assert play.view.ladder.goal == 2
    win(play, *solvers)
    play.expire()
    assert (play.view.ladder.goal, play.view.winners) == (2, winners)


def test_the_shared_goal_follows_those_who_come_and_go():
    play = ladder(4, 4, rounds=10, together=True)
    goals = [play.view.ladder.goal]
    for fact in (Joined(2), Left(0)):
        play.notify(fact)
        goals.append(play.view.ladder.goal)
    assert goals == [12, 18, 12]


def test_a_late_or_absent_player_loses_no_level_and_may_still_choose_one():
    play = start(2, mode="ladder")
    play.notify(Presence(frozenset({0})))
    deal(play).notify(Joined(2))
    play.notify(StartingLevel(2, 6))
    assert len(shortest(play, 2)) == 6
    play.expire()
    assert play.view.ladder.levels == (3, 4, 6)
    for seat in range(3):
        play.notify(StartingLevel(seat, 8))
    assert play.view.ladder.levels == (3, 8, 8)


def test_a_chip_whose_route_has_been_shown_is_not_dealt_again_from_the_same_position():
    play, targets = ladder(2), []
    for _ in range(4):
        targets.append(play.own(0).puzzle.target)
        play.expire()
        deal(play)
    assert len(set(targets)) == 4


@pytest.mark.parametrize("options", [{}, {"barriers": True, "must_ricochet": True}])
@pytest.mark.parametrize("fault", ["late", "failed"])
def test_without_the_solver_the_round_starts_with_short_chips_of_the_right_length(fault, options):
    play = start(2, mode="ladder", **options)
    play.notify(StartingLevel(1, 9))
    play.expire() if fault == "late" else play.notify(JobDone(GAME.jobs(play.state)[0].key, None))
    assert (play.view.phase, play.own(1).turn.moves) == ("bidding", 4)
    for length, priced in play.state.ladder.chips.items():
        chip = play.state.setup.puzzle(play.state.robots, priced.chip, priced.robot)
        assert len(solve(chip).moves) == length and chip.play(priced.route).solved


def test_a_board_that_offers_no_chip_ends_the_game():
    walled_in = Board(6, 6, ((0, 0, "E"), (0, 0, "S")))
    chips = (Destination((0, 0), "red", "circle"),)
    play = RicochetPlay(GAME, home_made(1, board=walled_in, chips=chips, mode="ladder"))
    assert ladder_pricing.price(play.state, 64, lambda: False) is None
    play.expire()
    assert (play.view.phase, play.view.winners) == ("finished", ())


def test_other_modes_refuse_what_is_the_ladders_and_it_refuses_bids():
    assert start(mode="race").refusal(0, "hint") == "not_a_ladder"
    assert ladder(4).refusal(0, "bid", moves=4) == "wrong_mode"


def test_sixty_bots_play_to_the_end_without_a_refusal_and_the_strong_climb_higher():
    bots = [GAME.bots[level] for level in ("hard", "easy") * 30]
    game = list(islice(moments(GAME, GAME.options({"mode": "ladder", "rounds": 4}), bots, "sixty"), 5000))
    levels = GAME.public_view(game[-1].state).ladder.levels
    assert ({moment.refused for moment in game}, game[-1].state.phase) == ({None}, "finished")
    assert sum(levels[::2]) > sum(levels[1::2])


def test_the_match_bot_gains_skill_while_it_is_behind_and_remembers_a_long_lead():
    def after(*winners):
        chips = (winners.count(0), winners.count(1))
        return skill(replace(start(2).view, won_by=winners, chips=chips), 1)

    assert after(1, 1) < after(1) < after() == FIRST_SKILL < after(0) < after(0, 0)
    assert after(1, 1, 0, 0) < FIRST_SKILL < after(0, 0, 1, 1)
