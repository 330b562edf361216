"""Turning chips up, putting them back, and the end of the game (Q3, Q8, Q9)."""

import pytest

from robotable.ricochet import Solution
from tests.kit.plain_search import plain_search
from tests.kit.ricochet import CORNERS, GAME, ROBOTS, SHORTEST, stage, start

UNSOLVABLE = Solution("unsolvable")


def win_the_easy_way(play, seat):
    """Put the robot one slide from its destination on any board, and take the chip."""
    chip, puzzle = play.view.chip, play.view.puzzle.as_puzzle()
    color, (x, y) = "red" if chip.color == "any" else chip.color, chip.at
    parked = dict(zip(puzzle.robots, [(0, 0), (15, 0), (0, 15), (15, 15), (14, 15)], strict=True))
    for cell in [(x, y + 1), (x - 1, y), (x, y - 1), (x + 1, y)]:
        if cell not in puzzle.board.blocked:
            play.edit(robots=parked | {color: cell})
            if route := plain_search(play.view.puzzle.as_puzzle(), 21).moves:
                return play.win(seat, route)
    raise AssertionError("every destination lies in a corner of walls")


def test_q3_only_the_robot_of_the_chips_colour_takes_it():
    play = stage()
    play.send(0, "bid", moves=2)
    play.expire()
    play.show(0, [("blue", "E"), ("blue", "S")])
    assert (play.view.result.ending, play.told("slide")[-1].slide.path[-1]) == ("failed", (5, 5))


def test_q3_the_robot_must_come_to_rest_there():
    play = stage(chips=(type(CORNERS[0])((3, 1), "red", "circle"), *CORNERS[1:]))
    play.win(0, [("red", "E")])
    assert play.view.result.ending == "failed"


def test_q3_any_robot_takes_the_multi_coloured_chip_black_too():
    play = stage(chips=CORNERS[::-1])
    play.win(1, [("black", "W"), ("black", "S")])
    assert play.view.chips == (0, 1, 0)


def test_q3_a_chip_that_needs_no_move_goes_under_the_pile():
    play = stage(robots=ROBOTS | {"green": (0, 0)})
    play.win(0)
    play.expire()
    assert (play.view.chip, play.state.pile.chips, play.view.chips_left) == (CORNERS[2], (3, 1), 3)


def test_q3_when_only_such_chips_are_left_the_robots_are_placed_afresh():
    play = stage(robots=ROBOTS | {"green": (0, 0)}, chips=CORNERS[:2])
    play.win(0)
    [turned] = play.expire()
    assert (turned.chip, turned.afresh, turned.robots) == (CORNERS[1], True, play.view.robots)
    assert turned.robots["green"] != (0, 0)


def test_q3_a_chip_proved_unreachable_goes_under_the_pile():
    play = stage()
    play.send(0, "bid", moves=4)
    play.solver_says(UNSOLVABLE)
    assert (play.view.result.ending, play.bids, play.state.pile.chips) == ("unreachable", [], (1, 2, 3, 0))


def test_q3_a_chip_still_unreachable_after_three_fresh_placements_is_put_aside():
    play = stage(chips=CORNERS[:1])
    for _ in range(3):
        play.solver_says(UNSOLVABLE)
        assert play.expire()[0].afresh
    play.solver_says(UNSOLVABLE)
    assert (play.wait, play.view.winners, play.view.chips_left) == (None, (), 0)


def test_q8_a_chip_with_no_bid_in_five_minutes_is_shuffled_back():
    places = set()
    for seed in range(30):
        play = stage(seed=str(seed))
        assert play.clock == 300
        play.expire()
        assert (play.view.result.ending, play.view.chips_left) == ("no_bid", 4)
        places.add(play.state.pile.chips.index(0))
    assert places == {0, 1, 2, 3}


def test_q8_a_chip_whose_optimum_was_shown_waits_until_a_robot_has_moved():
    play = stage()
    for _ in range(4):
        play.everyone("skip")
        play.expire()
    turned = play.told("round")[1:]
    assert {event.chip for event in turned[:3]} == set(CORNERS[1:])
    assert [event.afresh for event in turned] == [False, False, False, True]


def test_q8_each_third_return_of_one_chip_places_the_robots_afresh():
    play = stage()
    afresh = []
    for _ in range(6):
        play.everyone("skip")
        afresh.append(play.expire()[0].afresh)
        # As if other rounds had been won, and the same chip had come up again.
        pile = play.state.pile
        play.edit(chip=0, pile=type(pile)((1, 2, 3), returns=pile.returns))
    assert afresh == [False, False, True] * 2


def test_q9_the_game_ends_when_all_17_chips_are_gone_and_ties_share():
    play = start()
    for seat in [2, *[0, 1] * 8]:
        assert play.view.winners == ()
        win_the_easy_way(play, seat)
        if play.wait:
            play.expire()
    [finished] = play.told("finished")
    assert (play.view.chips, finished.winners, finished.standings) == ((8, 8, 1), (0, 1), (0, 1, 2))
    assert (play.wait, len({event.chip for event in play.told("round")})) == (None, 17)
    assert play.refusal(0, "bid", moves=3) == play.refusal(0, "done") == "wrong_phase"


@pytest.mark.parametrize(("players", "goal"), [(1, None), (2, 8), (3, 6), (4, 5), (5, None)])
def test_q9_the_short_game_is_won_at_8_6_or_5_chips(players, goal):
    assert start(players, chips_to_win="short").view.chips_to_win == goal


def test_q9_a_table_may_play_to_any_number_of_chips():
    play = start(chips_to_win=2)
    for seat in (1, 0):
        win_the_easy_way(play, seat)
        play.expire()
    win_the_easy_way(play, 1)
    assert (play.wait, play.view.winners, play.view.chips_left) == (None, (1,), 14)


def test_the_last_rounds_optimum_is_still_heard_after_the_end():
    play = stage(chips=CORNERS[:1])
    play.win(0)
    [optimum] = play.solver_says(Solution("optimal", SHORTEST, 2))
    assert (play.view.phase, optimum.lower_bound, GAME.jobs(play.state)) == ("finished", 2, ())
