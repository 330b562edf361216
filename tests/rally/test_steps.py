"""The ids that saved games hold are declared and stable, and a wrong one is never ignored."""

import importlib.util
import json
from dataclasses import replace

import pytest

from robotable.rally import variants
from robotable.rally.board.floor import BEFORE_CARDS
from robotable.rally.engine.state import Task
from robotable.rally.engine.step_hooks import after, before, instead, with_steps
from robotable.rally.engine.steps import STEP_IDS
from robotable.rally.option_cards.card import MOMENTS, OptionCard, continuation, on
from robotable.rally.option_cards.deck import DECIDERS
from robotable.rally.turn.classic import CLASSIC
from robotable.rally.variants import UNITS, rules_for, simple
from tests.kit.rally import GAME, MOVE_1, robot, stage, start

# Games saved in format 2 may hold any of these. To drop one, add an upgrade to `engine/old_formats.py`.
SAVED_STEPS = """turn deal lock_in discard_spares announce programmed ready register reveal revealed move act
drive express belts pushers gears lasers fire defend land damaged wrecks touch finish clean_up reenter
breakers hook option forfeit shove_conflicts trump_window run_declared pass_button toss uncover"""
SAVED_CARD_STEPS = """programmed ready before_reveal after_reveal running aim absorb hit reach ask_owner
give_up_card keep_spare swap_spare abort_program change_distance stabilize fire_weapon shoot_through
lock_register destroy_card arm_touch"""


def work(referee, *_):
    """A hook or a step that is never run."""


def test_no_id_that_a_saved_game_may_hold_is_lost():
    assert set(SAVED_STEPS.split()) <= STEP_IDS
    assert set(SAVED_CARD_STEPS.split()) <= {step for card in DECIDERS.values() for step in card.card_steps}


def test_every_declared_step_and_moment_is_used():
    everything = dict.fromkeys(UNITS, True) | {"turn_seconds": 60, "turn_cap": 9, "variant": "holdem"}
    steps = rules_for(GAME.options(everything)).steps
    assert {*steps, *BEFORE_CARDS} == STEP_IDS  # What acts before the cards is part of another step.
    assert {step for card in DECIDERS.values() for step in card.card_steps} >= MOMENTS


@pytest.mark.parametrize("hook", [before, after, instead])
def test_a_hook_needs_a_step_that_the_rules_have(hook):
    with pytest.raises(ValueError, match=r"no step 'lazers'\. Did you mean 'lasers'"):
        hook(CLASSIC, "lazers", work)
    with pytest.raises(ValueError, match="no step 'trump_window'"):
        hook(CLASSIC, "trump_window", work)


def test_steps_and_tasks_need_declared_ids():
    with pytest.raises(ValueError, match="no step 'lazers'"):
        Task("lazers")
    with pytest.raises(ValueError, match="no step 'lazers'"):
        with_steps(CLASSIC, {"lazers": work})
    with pytest.raises(ValueError, match="already have the step 'lasers'"):
        with_steps(CLASSIC, {"lasers": work})
    with pytest.raises(ValueError, match="no step 'deal'"):
        before(CLASSIC, "deal", work, previewed=True)


def test_a_variant_with_a_misspelt_hook_fails_at_import(monkeypatch):
    monkeypatch.setattr(simple, "set_to_kill", lambda rules, _: before(rules, "lazers", work))
    fresh = importlib.util.module_from_spec(variants.__spec__)
    with pytest.raises(ValueError, match="no step 'lazers'"):
        variants.__spec__.loader.exec_module(fresh)


def test_an_option_card_with_a_wrong_or_repeated_id_cannot_be_defined():
    with pytest.raises(ValueError, match="Did you mean 'before_reveal'"):
        on("befor_reveal")
    with pytest.raises(ValueError, match="is a moment"):
        continuation("aim")
    with pytest.raises(ValueError, match="never be called"):
        type("Unmarked", (OptionCard,), {"aim": work})
    with pytest.raises(ValueError, match="same id"):
        type("Twice", (OptionCard,), {"one": on("aim")(work), "other": on("aim")(work)})


def test_an_offer_is_saved_as_codes_and_shown_in_english_as_well():
    play = stage(robot(5, 5, options=["brakes"]), robot(1, 1))
    play.program(0, MOVE_1)
    play.spin()
    offer, params = play.own(0).offer, {"option": "brakes", "card": MOVE_1}
    assert (offer.question, offer.code, offer.params) == (
        "Use Brakes on this Move 1?",
        "other_distance",
        params,
    )
    assert [(choice.label, choice.code, choice.params) for choice in offer.choices] == [
        ("Move 1", "move", {"steps": 1}),
        ("Stand still", "stand_still", {}),
    ]
    saved = json.loads(GAME.states.dump_json(play.state))["offer"]
    assert saved["question"] == {"code": "other_distance", "params": params}
    assert saved["choices"][1]["task"]["details"] == ["brakes", "change_distance"]


@pytest.mark.parametrize(
    ("options", "changed"),
    [
        ({"factory_rejects": True}, {"may_power_down": False}),
        ({"set_to_kill": True}, {"laser_damage": 2}),
        ({"option_world": True}, {"sites_repair": False}),
        ({"variant": "holdem"}, {"hand_size": 5}),
    ],
)
def test_the_view_says_what_the_rules_allow(options, changed):
    usual = {"may_power_down": True, "laser_damage": 1, "sites_repair": True, "hand_size": 9}
    view = start(**options).view
    assert view == replace(view, **usual | changed)
