"""The search behind a trump window is made once, and can be moved off the event loop."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from robotable.core.time_budget import OverBudget, TimeBudget
from robotable.rally.holdem import trumps
from tests.kit.rally import GAME, MOVE_1, OPEN, E, holdem, robot


def queue_of(count):
    """A line of robots that each push the next. Seat 0 is about to declare, and the others may trump."""
    play = holdem(*(robot(x, 5, E) for x in range(count)))
    for seat in range(count):
        play.program(seat, 500 + 10 * seat if seat else OPEN, *[OPEN] * 4)
    return play


def test_a_window_is_searched_once_however_often_it_is_viewed_and_answered():
    play = queue_of(5)
    with patch.object(trumps, "collision_groups", wraps=trumps.collision_groups) as search:
        play.send(0, "declare", card=MOVE_1)
        *early, last = play.view.awaited
        assert early
        for seat in early:
            assert play.own(seat).outcomes.matter
            play.send(seat, "trump", trump=False)
        assert play.own(last).outcomes.matter
    assert search.call_count == 1


def test_a_window_that_was_saved_without_its_cases_shows_the_same():
    play = queue_of(4)
    play.send(0, "declare", card=MOVE_1)
    saved = replace(play.state, declaration=replace(play.state.declaration, cases=None))
    assert play.view.awaited
    for seat in play.view.awaited:
        assert GAME.private_view(saved, seat) == play.own(seat)


def test_the_search_stops_when_its_time_budget_is_spent():
    play = queue_of(3)
    with pytest.raises(OverBudget), TimeBudget(0):
        play.send(0, "declare", card=MOVE_1)
    play.send(0, "declare", card=MOVE_1)
    assert play.view.phase == "trumping"
