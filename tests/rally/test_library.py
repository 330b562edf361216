"""RoboRally at the prompt."""

import json
import pickle
from dataclasses import replace
from itertools import product
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

from robotable import BadInput, Refusal, rally
from tests.kit.library import holding


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_listed_actions_carry_a_race_to_its_end_and_no_earlier_moment_changes(variant):
    race = first = rally.start(3, seed=2, variant=variant, turn_cap=8)
    before, chance, phases = first.view(0), Random(0), set()
    while not race.over:
        phases.add(race.phase)
        race = race.step(chance.choice(race.legal_actions()))
    assert {"programming", "announcing", "waking", "reentering"} <= phases
    assert (race.awaited, race.legal_actions(), race.events[-1]["type"]) == ((), [], "finished")
    assert first.view(0) == before == json.loads(json.dumps(before))
    with pytest.raises(Refusal, match="The race is over"):
        race.step({"type": "trump", "trump": True})


def test_the_same_seed_and_actions_give_an_equal_race():
    one, other = (rally.start(seed=1) for _ in range(2))
    assert one.legal_actions() == other.legal_actions() != one.legal_actions(one.awaited[1])
    assert len({one, other, one.step_bot("easy"), other.step_bot("easy"), rally.start(seed=2)}) == 3


def test_every_program_is_listed_once():
    # 9!/4!, and the sum over k hole cards of C(5, k) 5!/(5 - k)!.
    for variant, count in (("classic", 15_120), ("holdem", 1_546)):
        actions = rally.start(variant=variant).legal_actions()
        assert len({tuple(action["registers"]) for action in actions}) == len(actions) == count
        assert len(repr(actions)) < 120


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_with_locks_and_pairs_the_list_is_what_the_referee_accepts(variant):
    race = holding(rally.start(variant=variant), "crab_legs", "dual_processor", damage=7, hand=(70, 490, 670))
    cards, pairs = (
        [None, 70, 490, 670],
        [None, *({"card": 70, "option": o} for o in ("crab_legs", "dual_processor"))],
    )
    accepted = []
    for one, two, first, second in product(cards, cards, pairs, pairs):
        action = {"type": "program", "registers": [one, two, None, None, None], "power_down": "ask"}
        action |= {"pairs": [first, second, None, None, None]} if first or second else {}
        try:
            race.step(action, 0)
        except Refusal:
            continue
        accepted.append(action)
    listed = race.legal_actions(0)
    assert any("pairs" in action for action in listed)
    assert len(listed) == len(accepted)
    assert all(action in listed for action in accepted)


def test_the_option_cards_own_actions_are_listed():
    race = holding(rally.start(), "recompile", "brakes")
    trades = race.legal_actions(0)[-3:]
    assert [race.step(trade, 0).view(0)["hand"] != race.view(0)["hand"] for trade in trades] == [True] * 3
    assert [trade.get("discard") for trade in trades] == [None, "recompile", "brakes"]


def test_a_bot_beats_chance_on_a_course_of_ones_own_and_a_race_can_be_pickled():
    course = replace(rally.start().course, flags=((5, 11),), name="Dash")
    race = pickle.loads(pickle.dumps(rally.start(seed=1, course=course)))
    while not race.over:
        race = race.step_bot("medium" if race.awaited[0] == 1 else "random")
    assert race.winners == (1,)
    assert repr(race).endswith(f"'Dash', turn {race.turn}, won by seat 1>")


def test_twelve_may_play_holdem_and_send_numpys_numbers():
    race = rally.start(12, variant="holdem")
    hand = race.view(11)["hand"]
    assert race.step({"type": "program", "registers": np.array(hand)}, 11).view(11)["program"] == hand


def test_a_race_prints_and_draws_only_what_is_public():
    race = rally.start(3, seed=1, variant="holdem")
    other = holding(race, hand=(10, 20))
    assert (str(race), race._repr_svg_(), race.view()) == (str(other), other._repr_svg_(), other.view())
    assert str(race) != str(race.course)
    assert ElementTree.fromstring(race._repr_svg_()).tag.endswith("svg")
    assert "dealt" not in {event["type"] for event in race.events}
    assert len(repr(race.course)) < 80


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: rally.start(9), "players is 9, and with this course and options a race seats 2 to 8"),
        (lambda: rally.start(course="moon"), "there is no 'moon'; choose from first-shift"),
        (lambda: rally.start(varient="holdem"), "there is no option 'varient'; choose from variant"),
        (lambda: rally.start(course=rally.Course(3, 3)), "a race needs a flag and 2 docks"),
        (lambda: rally.start().view(2), "there is no seat 2"),
        (lambda: rally.start().step([10, 20]), "an action is a dict with a 'type'"),
        (lambda: rally.start().step({"type": "declare"}), "declare.card: Field required"),
        (lambda: rally.start().step_bot("master"), "there is no bot 'master'"),
        (lambda: rally.legal_actions(rally.start().view(), 0), "needs a seat's own view"),
        (lambda: rally.card_name(15), "there is no card 15"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(BadInput, match=cause):
        mistake()
