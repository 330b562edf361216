"""The table waits seconds, not minutes, for players who are away."""

from collections import Counter

import pytest

from robotable.core.game import MoreTime, Presence
from robotable.core.randomness import Dice
from robotable.rally.variants import UNITS
from tests.kit.rally import GAME, MOVE_2, OPEN, E, N, apart, holdem, robot, stage, start

EVERY_VARIANT = dict.fromkeys(UNITS, True) | {"turn_seconds": 120, "turn_cap": 9}


def present(play, *seats):
    play.notify(Presence(frozenset(seats)))


def left(play):
    """The seconds on the clock, to the nearest."""
    return round(play.wait.deadline - max(play.now, play.wait.opens))


def waits(play, here, turns):
    """For each turn, the seconds spent waiting for the absent alone. The others answer at once."""
    present(play, *here)
    seconds = Counter()
    while play.wait and play.view.turn <= turns:
        play.now = max(play.now, play.wait.opens)
        if (seat := next((seat for seat in play.wait.seats if seat in here), None)) is None:
            seconds[play.view.turn] += play.wait.deadline - play.now
            play.expire()
            continue
        for action in GAME.bots["easy"](play.view, play.own(seat), seat, Dice("bot")).actions:
            play.take(GAME.apply(play.state, seat, action, play.now))
    return [seconds[turn] for turn in range(1, turns + 1)]


@pytest.mark.parametrize("here", [(0,), (0, 1)])
@pytest.mark.parametrize("options", [{}, EVERY_VARIANT], ids=["plain", "varied"])
@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_the_first_turn_waits_thirty_seconds_in_all_and_later_ones_ten(variant, options, here):
    first, *later = waits(start(3, variant=variant, **options), here, 4)
    assert 29 < first <= 30
    assert 9 < later[0] <= max(later) <= 10


def test_r8_nobody_who_is_here_is_hurried_by_the_absent():
    play = stage(*apart(3))
    present(play, 0)
    assert left(play) == 300
    play.now = 100
    play.program(0)
    assert (left(play), play.view.deadline) == (30, play.wait.deadline)


def test_the_ordinary_clock_holds_if_it_is_shorter():
    play = stage(*apart(2), timer=5)
    present(play, 0)
    play.program(0)
    assert left(play) == 5


def test_the_same_presence_again_changes_nothing():
    play = stage(*apart(3))
    play.program(0)
    present(play, 0)
    before, play.now = play.state, 7
    present(play, 0)
    assert play.state is before


def test_a_return_restores_the_clock_but_a_flickering_connection_gains_no_time():
    play = stage(*apart(3))
    play.program(0)
    present(play, 0)
    play.now = 20
    present(play, 0, 1)
    assert left(play) == 280
    play.now = 25
    present(play, 0)
    assert left(play) == 10


def missed_a_turn():
    play = stage(*apart(2))
    present(play, 0)
    play.program(0)
    play.expire()
    play.now = play.wait.opens
    assert play.asked == ("programming", 0, 1)
    return play


@pytest.mark.parametrize(("acts", "seconds"), [(False, 10), (True, 30)])
def test_thirty_seconds_are_given_again_only_to_a_player_who_has_acted(acts, seconds):
    play = missed_a_turn()
    present(play, 0, 1)
    if acts:
        play.send(1, "draft", registers=[None] * 5)
    present(play, 0)
    play.program(0)
    assert left(play) == seconds


@pytest.mark.parametrize("early", [False, True])
def test_the_hosts_added_time_is_honoured_for_that_question(early):
    play = holdem(*apart(3))
    present(play, 0)
    if early:
        play.notify(MoreTime(60))
    play.program(0)
    if not early:
        play.notify(MoreTime(60))
    assert left(play) == 90
    play.now = 50
    present(play, 0, 1)
    present(play, 0)
    assert left(play) == 40
    play.expire()
    assert (play.view.phase, left(play)) == ("declaring", 0)


def test_a_player_who_comes_back_in_mid_turn_has_the_full_clock():
    play = holdem(*apart(2))
    present(play, 0)
    play.program(0)
    play.expire()
    assert (play.asked, left(play)) == (("declaring", 1), 0)
    assert play.wait.opens < play.wait.deadline
    present(play, 0, 1)
    assert play.clock == 20


def test_h7_the_clock_does_not_show_who_is_really_asked_to_trump():
    def window(habit):
        play = holdem(robot(5, 5, E), robot(6, 5, N), robot(7, 5, N))
        play.send(2, "ask_to_trump", when=habit)
        present(play, 0, 2)
        play.program(0, OPEN)
        play.program(2, 510)
        play.send(1, "draft", registers=play.hold(1, 500))
        play.expire()
        play.send(0, "declare", card=MOVE_2)
        return play

    asked, never = window("matters"), window("never")
    assert (asked.asked, never.asked) == (("trumping", 2, 1), ("trumping", 1))
    assert (asked.view, asked.own(0)) == (never.view, never.own(0))
    assert (left(asked), left(never)) == (12, 0)
