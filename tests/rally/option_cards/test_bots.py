"""What the bots do with option cards, and a sample of the soak."""

from collections import Counter

import pytest

from robotable.core.randomness import Dice
from robotable.rally.board.robot import Held
from robotable.rally.option_cards.deck import CARDS
from tests.kit.options import MOVE_3, TURN_RIGHT, after, uses
from tests.kit.rally import GAME, SPIN, S, floor, robot, stage
from tests.kit.soaks import SIZES, option_game


def bot_answers(play):
    for action in GAME.bots["medium"](play.view, play.own(0), 0, Dice("bot")).actions:
        play.take(GAME.apply(play.state, 0, action, play.now))


@pytest.mark.parametrize(("pits", "y"), [([(5, 4)], 5), ([], 4)])
def test_a_bot_brakes_before_a_pit_and_not_on_its_way_to_the_flag(pits, y):
    play = stage(robot(5, 5, options=["brakes"]), robot(11, 11), course=floor(pits=pits, flags=[(5, 0)]))
    play.program(0, 500)
    play.spin()
    bot_answers(play)
    assert after(play, 1, 0).at == (5, y)


@pytest.mark.parametrize(("pits", "shoves"), [([(6, 5)], 1), ([], 0)])
def test_a_bot_shoves_a_rival_into_a_pit_and_not_towards_its_flag(pits, shoves):
    play = stage(robot(2, 5, S, options=["pressor_beam"]), robot(5, 5), course=floor(pits=pits))
    play.spin()
    bot_answers(play)
    assert len(uses(play, "pressor_beam")) == shoves


def test_a_bot_takes_its_stored_card_when_the_hand_has_no_move():
    owner = robot(5, 5, options=[Held("flywheel", stored=MOVE_3)])
    play = stage(owner, robot(11, 11), course=floor(flags=[(5, 2)]))
    play.hold(0, *[SPIN] * 9)
    bot_answers(play)
    assert MOVE_3 in play.own(0).program


def test_a_bot_pairs_cards_when_that_gets_it_further():
    owner = robot(5, 5, damage=8, locked=[10, 20, 30, 40], options=["crab_legs", "extra_memory"])
    play = stage(owner, robot(11, 11), course=floor(flags=[(6, 5)]))
    play.hold(0, 500, TURN_RIGHT)
    bot_answers(play)
    play.spin()
    assert play.view.winners == (0,)


def test_a_sample_of_the_soak_ends_with_every_card_accounted_for_and_most_used():
    tables = len(SIZES)
    counts = sum(map(option_game, [0, tables + 7, *range(2 * tables, 3 * tables)]), Counter())
    assert sum(counts[f"used {card}"] > 0 for card in CARDS) >= 20
