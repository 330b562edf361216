"""What the library offers a bot's author beside `from_view`: forecasts, lazy actions and replays."""

import json
import pickle
from random import Random

import pytest

from robotable import BadInput, Refusal, rally, registry
from robotable.tables.replays import checked_replay
from tests.kit.library import holding

LANE = rally.Course(9, 3, flags=((8, 2),), docks=((0, 0, "E"), (0, 2, "W")), gears=((3, 0, "right"),))
HAND = (10, 70, 80, 430, 490, 500, 670, 680, 790)


def test_a_forecast_follows_the_floor_and_stops_where_the_robot_is_lost():
    race = holding(rally.start(course=LANE, seed=1), hand=HAND)
    assert race.view(0)["robots"][0]["seat"] == 0
    route = race.forecast([790, 490, 70, 670], seat=0)
    assert [(*step["at"], step["facing"]) for step in route] == [
        (3, 0, "S"),
        (3, 1, "S"),
        (3, 1, "E"),
        (5, 1, "E"),
    ]
    [fall] = race.forecast({"type": "program", "registers": [430, 490, 500, 670, 680]}, seat=0)
    assert fall["destroyed"]
    with pytest.raises(Refusal, match="Card 20 is not in your hand"):
        race.forecast([20], seat=0)
    with pytest.raises(BadInput, match="give a program action, or up to 5 cards"):
        race.forecast(790, seat=0)


def test_a_forecast_takes_flop_cards_and_the_program_that_was_handed_in():
    race = rally.start(seed=1, variant="holdem", course="first-shift")
    view = race.view(0)
    cards = [view["hand"][0], view["flop"][0], view["flop"][0]]
    assert [step["card"] for step in race.forecast(cards, seat=0)] == cards
    after = race.step({"type": "program", "registers": [cards[0], None, None, None, None]}, seat=0)
    assert after.forecast(seat=0) == after.view(0)["ghost"] == race.forecast(cards[:1], seat=0)


@pytest.mark.parametrize(("variant", "damage"), [("classic", 6), ("holdem", 5)])
def test_actions_are_counted_and_found_in_the_order_in_which_they_are_listed(variant, damage):
    race = rally.start(seed=1, variant=variant)
    race = holding(
        race, "dual_processor", "crab_legs", "recompile", hand=(10, 70, 80, 490, 670), damage=damage
    )
    actions = race.legal_actions(0)
    listed = list(actions)
    assert len(actions) == len(listed) == len({json.dumps(action) for action in listed})
    for index in (0, -1, *Random(0).sample(range(len(listed)), 60)):
        assert actions[index] == listed[index] in actions
        assert actions.index(listed[index]) == index % len(listed)
    assert not any(wrong in actions for wrong in (None, {}, {**listed[0], "registers": [20] * 5}))
    with pytest.raises(IndexError):
        actions[len(listed)]


def test_dual_processors_programs_are_not_listed_to_be_counted(monkeypatch):
    built, with_card = [], rally.views.legal.with_card
    monkeypatch.setattr(rally.views.legal, "with_card", lambda *parts: built.append(1) or with_card(*parts))
    race = holding(rally.start(seed=1), "dual_processor", hand=HAND)
    actions = race.legal_actions(0)
    assert race.step(actions[len(actions) // 2], 0).awaited == (1,)
    assert len(actions) > 100_000 > 20 * len(built)


def test_a_race_is_saved_as_a_replay_that_a_server_accepts(tmp_path):
    races = [rally.start(3, seed=2, variant="holdem", turn_cap=2, moving_targets=True)]
    while not races[-1].over:
        races.append(races[-1].step_bot("random"))
    pickle.loads(pickle.dumps(races[-1])).save_replay(tmp_path / "race.json", ["Ada", "Bö", "Cy"])
    replay = checked_replay(registry.games({}), json.loads((tmp_path / "race.json").read_bytes()))
    assert (replay.names, replay.events) == (["Ada", "Bö", "Cy"], [e for race in races for e in race.events])

    resumed = rally.from_view(races[8].view(0), 0).step_bot("random")
    for unfinished in (races[8], resumed):
        events = checked_replay(registry.games({}), unfinished.replay()).events
        assert [event["type"] for event in events[:2]] == ["started", "turn"] and events[-1]["stopped"]
    with pytest.raises(BadInput, match="give a list of 3, one for each seat"):
        resumed.replay(["Ada"])


def test_a_race_from_a_slow_games_view_keeps_its_pace():
    race = rally.start(seed=1, pace_hours=24)
    races = [each.step_bot("random", 0) for each in (race, rally.from_view(race.view(0), 0, seed=1))]
    assert races[0].view(0)["deadline"] == races[1].view(0)["deadline"] >= 24 * 3600
