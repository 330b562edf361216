"""A slow race waits its whole pace for programs, and never in mid-turn for a player who is away."""

from dataclasses import replace

import pytest

from robotable.core.errors import BadInput
from robotable.core.game import Presence
from robotable.core.randomness import Dice
from robotable.rally.variants import UNITS
from tests.kit.rally import GAME, MOVE_2, OPEN, apart, floor, holdem, robot, stage, start

DAY = 24 * 60 * 60
EVERY_VARIANT = dict.fromkeys(UNITS, True) | {"turn_seconds": None, "turn_cap": 6}


def present(play, *seats):
    play.notify(Presence(frozenset(seats)))


def test_neither_the_last_programmer_nor_the_absent_are_hurried():
    play = stage(*apart(3), pace_hours=24)
    present(play, 0, 1)
    play.program(0)
    play.program(1)
    present(play)
    assert (play.asked, play.clock, play.wait.hurries) == (("programming", 2), DAY, False)
    assert play.view.deadline == play.wait.deadline
    play.expire()
    assert (play.view.turn, play.clock) == (2, DAY)
    assert [timeout.unasked for timeout in play.own(2).timeouts] == [False]


def test_an_absent_player_runs_the_pencilled_card_and_one_who_is_here_is_asked():
    play = holdem(*apart(2), ask="always", pace_hours=24)
    card = play.view.flop[0]
    play.program(0, OPEN, pencils=[card, None, None, None, None])
    play.edit(players={**play.state.players, 0: replace(play.state.players[0], previews=(None,) * 5)})
    present(play, 1)
    play.program(1)
    assert (play.asked, play.view.declared.card, play.clock) == (("trumping", 1), card, 12)
    assert [timeout.unasked for timeout in play.own(0).timeouts] == [True]
    present(play)
    assert (play.view.turn, play.asked) == (2, ("programming", 0, 1)), "leaving answers the question"


def test_an_absent_wreck_comes_back_in_the_same_step():
    play = stage(robot(2, 2), robot(6, 6), course=floor(pits=((2, 1),)), pace_hours=1)
    play.program(0, MOVE_2)
    present(play, 1)
    play.program(1)
    assert (play.view.turn, play.asked, play.robot(0).lives) == (2, ("programming", 0, 1), 2)


def test_a_player_with_no_card_still_gets_a_visit_in_which_to_pencil_and_power_down():
    play = holdem(robot(2, 2, damage=5), robot(6, 6), pace_hours=24)
    present(play, 1)
    play.program(1)
    assert (play.asked, play.own(0).hand) == (("programming", 0), ())
    play.send(0, "program", registers=[None] * 5, power_down=True)
    assert (play.view.turn, play.state.robots[0].down) == (2, True)


@pytest.mark.parametrize("level", GAME.bots)
@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_a_bot_answers_for_a_robot_with_no_card(variant, level):
    locked = robot(2, 2, damage=9, registers=(10, 20, 30, 40, 50))
    play = stage(locked, robot(6, 6), variant=variant, pace_hours=24)
    for action in GAME.bots[level](play.view, play.own(0), 0, Dice("bot")).actions:
        play.take(GAME.apply(play.state, 0, action, 0))
    assert play.asked == ("programming", 1)


@pytest.mark.parametrize("options", [{"turn_cap": 6}, EVERY_VARIANT], ids=["plain", "varied"])
@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_one_turn_takes_one_visit(variant, options):
    play = start(4, variant=variant, pace_hours=24, **options)
    present(play)  # Tricksy asks at the start.
    while play.wait:
        assert (play.view.phase, play.clock) == ("programming", DAY)
        seat = play.wait.seats[0]
        present(play, seat)
        for action in GAME.bots["random"](play.view, play.own(seat), seat, Dice("b", play.view.turn)).actions:
            play.take(GAME.apply(play.state, seat, action, play.now))
        present(play)
    assert play.view.turn > 2


@pytest.mark.parametrize(
    "options", [{"pace_hours": 0}, {"pace_hours": 169}, {"pace_hours": 1, "turn_seconds": 60}]
)
def test_a_bad_pace_is_refused(options):
    with pytest.raises(BadInput, match="pace_hours"):
        GAME.options(options)
