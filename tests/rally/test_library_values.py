"""The library's views and cards are a dict and an int, with types and a readable repr."""

import copy
import json
import pickle
import random
from typing import get_args, get_type_hints, is_typeddict

import pytest

from robotable import BadInput, rally


@pytest.fixture
def race():
    return rally.start(players=3, seed=7, variant="holdem")


def test_a_card_is_its_priority_and_shows_its_name(race):
    card = race.view(2)["hand"][-1]
    assert (repr(card), card.name) == ("<Move 3: 830>", "Move 3")
    assert (card, card + 10, {830: "found"}[card]) == (830, 840, "found")
    assert (str(card), f"{card}", f"{card:>4}", json.dumps({card: card})) == (
        "830",
        "830",
        " 830",
        '{"830": 830}',
    )
    with pytest.raises(BadInput, match="no card 835"):
        rally.Card(835)


def test_a_view_is_a_dict_and_shows_a_summary(race):
    view = race.view(2)
    assert isinstance(view, dict)
    assert repr(view).startswith(
        "<View turn=1, phase='programming', hand=[<U-Turn: 40>, <Rotate Right: 380>, "
    )
    assert "hand" not in repr(race.view())
    assert str(view) == repr(dict(view))
    assert json.loads(json.dumps(view)) == view
    for twin in (pickle.loads(pickle.dumps(view)), copy.deepcopy(view)):
        assert (twin, repr(twin)) == (view, repr(view))


def test_cards_play_as_bare_numbers_do(race):
    action = race.legal_actions(2)[0]
    assert isinstance(action["registers"][0], rally.Card)
    assert race.step(action, 2) == race.step(json.loads(json.dumps(action)), 2)


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value
    return [leaf for part in parts for leaf in leaves(part)] if isinstance(value, dict | list) else [value]


def mentions_cards(kind):
    if is_typeddict(kind):
        return any(map(mentions_cards, get_type_hints(kind).values()))
    return kind is rally.Card or any(map(mentions_cards, get_args(kind)))


def test_a_view_has_the_fields_and_the_cards_that_its_type_declares(race):
    assert race.view().keys() == rally.PublicView.__required_keys__
    dice, with_cards = random.Random(1), set()
    for _ in range(12):
        view = race.view(race.awaited[0])
        assert view.keys() == rally.PlayerView.__required_keys__
        with_cards |= {key for key in view if any(isinstance(leaf, rally.Card) for leaf in leaves(view[key]))}
        race = race.step(dice.choice(race.legal_actions()))
    declared = {key for key, kind in get_type_hints(rally.PlayerView).items() if mentions_cards(kind)}
    assert {"hand", "flop", "program", "robots", "choices"} <= with_cards <= declared
