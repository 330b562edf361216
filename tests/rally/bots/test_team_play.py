"""Bots in the team games and in SuperBot."""

from dataclasses import replace

import pytest

from robotable.core.randomness import Dice
from robotable.rally.board.robot import Role
from robotable.rally.bots.aims import aims_of
from robotable.rally.engine.actions import OWN_COURSES
from robotable.rally.scoring import SCORING
from robotable.simulation.series import Series
from robotable.simulation.tally import tally
from tests.kit.rally import GAME, floor, robot, stage
from tests.rally.variants.test_teams import TRIANGLE, capture, chosen, four, holding


@pytest.mark.parametrize(("number", "game"), list(enumerate(OWN_COURSES)))
def test_every_level_plays_to_the_end_and_is_never_refused(number, game):
    options = GAME.options({**chosen(game), "variant": ("holdem", "classic")[number % 2], "tricksy": True})
    levels = ("easy", "expert", "medium", "hard", "medium")[: GAME.table_size(options)[0]]
    result = Series(GAME, SCORING, options, tuple(map(GAME.bots.get, levels)), "teams", cap=60).play(0)
    assert result.finished
    assert not any(result.refusals)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_bot_does_not_shove_its_partner_into_a_pit(level):
    """The flag lies under a sleeping partner, with a pit behind. A bot on its own would push."""

    def sleeper_survives(team):
        sleeper = robot(5, 5, announced=True, lives=1, role=Role(team))
        others = robot(0, 11, role=Role(1 - team)), robot(11, 11, role=Role(1))
        course = floor(flags=[(5, 5), (0, 0), (11, 0)], pits=[(5, 4)], walls=[(5, 5, "E"), (5, 5, "W")])
        sleeper = replace(sleeper, flags=1)
        play = stage(robot(5, 7, role=Role(0)), sleeper, *others, course=course, team_game="all_for_one")
        play.hold(0, 670, 70, 80, 90, 100)
        for action in GAME.bots[level](play.view, play.own(0), 0, Dice("shove")).actions:
            play.take(GAME.apply(play.state, 0, action, 0))
        play.spin()
        return play.robot(1).lives == 1

    assert sleeper_survives(team=0)
    assert level == "easy" or not sleeper_survives(team=1)


def test_team_mates_share_out_the_work():
    tandem = aims_of(four("tandem", robot(2, 3), robot(8, 8), course=TRIANGLE).view)
    assert (tandem[0].flags, tandem[2].flags, tandem[2].posts) == ((0,), (), ((4, 4),))
    toggle = aims_of(four("toggle_boggle", robot(6, 7, **holding(0, 1)), robot(1, 2), course=TRIANGLE).view)
    assert (toggle[0].flags, toggle[2].posts, toggle[1].flags[0]) == ((2,), ((2, 2),), 0)
    chase = aims_of(capture(robot(16, 8, **holding(1)), robot(18, 0)).view)
    assert (chase[0].haven, chase[3].prey, chase[1].flags) == ((0, 0, 12, 12), ((16, 8),), (0,))


def test_a_series_keeps_chosen_teams_together_and_counts_a_win_for_each_member():
    options = GAME.options({"team_game": "all_for_one", "teams": [0, 0, 1, 1], "turn_cap": 2, "ghost": False})
    bots = tuple(map(GAME.bots.get, ("medium", "medium", "random", "random")))
    total = tally(list(Series(GAME, SCORING, options, bots, "pairs", cap=5).results(4)))
    assert (total.wins, total.undecided) == ([4, 4, 0, 0], 0)
