"""Bots finish games under every variant. benchmarks/variant_soak.py plays many more."""

import pytest

from robotable.core.randomness import Dice
from tests.kit.options import both_variants, table
from tests.kit.rally import GAME, N, floor, robot
from tests.kit.soaks import VARIANT_TABLES, variant_game


@both_variants
@pytest.mark.parametrize("name", [name for name in VARIANT_TABLES if name != "none"])
def test_bots_race_to_a_win(name, variant):
    assert variant_game(name, variant, "first-shift", seed=1, players=2)["won"]


def test_an_easy_bot_does_not_sleep_for_good_in_a_beam():
    sleeper = robot(2, 2, announced=True)
    race = table("classic", sleeper, robot(5, 5), course=floor(lasers=[(2, 4, N, 1)]))
    race.spin()
    assert (race.asked, race.robot(0).locked) == (("waking", 0), 1)
    [answer] = GAME.bots["easy"](race.view, race.own(0), 0, Dice("bot")).actions
    assert answer.power_down is False
