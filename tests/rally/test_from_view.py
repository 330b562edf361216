"""`rally.from_view`, held to the race that the view came from."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from robotable import BadInput, rally
from robotable.core.game import Left
from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Held
from robotable.rally.option_cards.deck import CARDS
from tests.kit.library import holding, rewritten

CHANGING = {"rotating_boards": True, "moving_targets": True, "option_world": True, "play_on": True}
TABLES = {
    "classic": {"ghost": False, "turn_cap": 5},
    "holdem": {"variant": "holdem", "unlimited_lives": True, "turn_cap": 4},
    "secret": {"secret_options": True, "factory_rejects": True, "turn_cap": 4},
    "changing": {"variant": "holdem", "set_to_kill": True, "turn_cap": 4, **CHANGING},
}


def armed(seed, **options):
    """Four robots share out most of the option cards, and each card asks whenever it can."""
    race, chance = rally.start(4, seed=seed, **options), Random(seed)
    state, secret = race._state, options.get("secret_options", False)
    deck = sorted(state.option_deck, key="extra_memory".__eq__)  # It would have been shown at the deal.
    robots, players = dict(state.robots), dict(state.players)
    for seat, robot in state.robots.items():
        cards, deck = deck[:5], deck[5:]
        held = tuple(Held(card, CARDS[card].charges, secret=secret) for card in cards)
        asks = {
            topic: "ask"
            for topic in (*cards, "armour")
            if topic == "armour" or "ask" in CARDS[topic].standing
        }
        robots[seat] = replace(robot, options=held, facing=robot.facing.turned(chance.choice((1, -1))))
        players[seat] = replace(players[seat], standing_choices=asks)
    return rewritten(race, robots=robots, players=players, option_deck=tuple(deck))


def moments(race, seed):
    chance = Random(seed)
    while not race.over:
        yield race
        race = race.step(chance.choice(race.legal_actions()))
    yield race


def program_cards(state):
    cards = [*state.deck, *state.discards, *state.flop]
    for seat, robot in state.robots.items():
        cards += [*robot.registers, *(pair.card for pair in robot.pairs if pair)]
        cards += [
            *(held.stored for held in robot.options),
            *state.players[seat].hand,
            *state.players[seat].spare,
        ]
    return sorted(filter(None, cards))


def unhooked(agenda):
    return [task for task in agenda if task.name != "hook"]


def check(race, seat, seed):
    view = json.loads(json.dumps(race.view(seat)))
    twin = rally.from_view(view, seat, seed=seed)
    ours, real = twin._state, race._state
    assert twin.view(seat) == view
    assert program_cards(ours) == list(DECK)
    held = [held.card for robot in ours.robots.values() for held in robot.options]
    assert max(Counter((*held, *ours.option_deck, *ours.option_discards)).values(), default=1) == 1
    if real.setup.options.secret_options:
        assert unhooked(ours.agenda) == unhooked(real.agenda)
    else:
        assert (unhooked(ours.agenda), ours.move, ours.scored) == (
            unhooked(real.agenda),
            real.move,
            real.scored if real.offer else (),  # It matters only within the touch.
        )
        if seat in race.awaited:
            assert ours.offer == real.offer
    return twin


@pytest.mark.parametrize("table", TABLES)
def test_it_agrees_with_the_view_at_every_question_and_plays_on(table):
    chance, phases = Random(0), set()
    for number, race in enumerate(moments(armed(1, **TABLES[table]), 1)):
        phases.add(race.phase)
        twin = check(race, chance.choice([*race.awaited[:1], chance.randrange(4)]), number)
        for _ in range(3):
            twin = twin if twin.over else twin.step(chance.choice(twin.legal_actions()))
    assert phases >= {"programming", "choosing", "finished"}


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"team_game": "capture_the_flag", "tricksy": True, "secret_options": True}),
        (4, {"team_game": "toggle_boggle", "variant": "holdem", "moving_targets": True}),
        (4, {"team_game": "war_zone", "set_to_kill": True}),
        (5, {"superbot": True, "tricksy": True}),
    ],
)
def test_it_agrees_with_the_view_of_a_team_game_and_with_team_mates_ghosts(players, options):
    race, chance = rally.start(players, seed=1, turn_cap=3, **options), Random(0)
    while not race.over:
        twin = check(race, chance.randrange(players), race.turn)
        twin.step(chance.choice(twin.legal_actions()))
        race = race.step_bot(chance.choice(["medium", "medium", "random"]))
    assert race.replay()["events"][-1]["winners"] == list(race.winners)


@pytest.mark.parametrize("table", ["classic", "changing"])
def test_an_answer_does_what_it_does_in_the_real_race_until_a_hidden_card_counts(table):
    compared = 0
    for race in moments(armed(2, **TABLES[table]), 2):
        if (
            race.phase != "choosing"
            or race.view()["register"] == 0
            or race.view()["deciding"] == "abort_switch"
        ):
            continue
        [seat], state = race.awaited, race._state
        twin = rally.from_view(race.view(seat), seat, seed=0)
        # Rivals' standing choices are secret, so the twin is lent them.
        players = {
            other: replace(player, standing_choices=state.players[other].standing_choices)
            for other, player in twin._state.players.items()
        }
        both = (
            each.step(race.legal_actions()[-1]).events for each in (race, rewritten(twin, players=players))
        )
        for real, ours in zip(*both, strict=False):
            if real["type"] in (
                "reveal",
                "locks",
                "rotated",
                "tails",
                "jammed",
                "option_drawn",
                "turn",
                "cleared",
            ):
                break
            assert ours == real
            compared += 1
    assert compared > 30


def test_hidden_cards_are_drawn_afresh_and_the_seed_repeats_them():
    race = rally.start(3, seed=1).step_bot("random", seat=1)
    view = race.view(0)
    twins = [rally.from_view(view, 0, seed=seed) for seed in range(40)]
    assert twins[0] == rally.from_view(view, 0, seed=0)
    assert rally.from_view(view, 0) != rally.from_view(view, 0)
    assert {card for twin in twins for card in twin.view(2)["hand"]} >= set(DECK[::4]) - set(view["hand"])
    assert len({tuple(twin.view(1)["program"]) for twin in twins}) == 40
    assert {len(twin.view(2)["hand"]) for twin in twins} == {9}


def test_the_view_says_nothing_of_a_face_down_card():
    compared = 0
    for race in moments(armed(3, **TABLES["secret"]), 3):
        state = race._state
        secrets = [held.card for robot in [state.robots[1]] for held in robot.options if held.secret]
        if race.phase == "choosing":
            compared += len(secrets)
            assert [card for card in secrets if f'"{card}"' in json.dumps(race.view(0))] == []
    assert compared > 20


def test_a_table_without_option_cards_draws_none():
    twin = check(rally.start(option_cards=False), 0, 0)
    assert (twin._state.option_deck, twin._state.setup.options.option_cards) == ((), False)


def test_a_draft_with_pairs_and_pencils_is_kept():
    race = rally.start(seed=4, variant="holdem")
    race = holding(race, "dual_processor", hand=(10, 70, 490, 670, 790))
    race = rewritten(race, option_deck=tuple(c for c in race._state.option_deck if c != "dual_processor"))
    paired = next(action for action in race.legal_actions(0) if "pairs" in action)
    race = race.step({**paired, "type": "draft", "pencils": [None] * 4 + race.view()["flop"][:1]}, 0)
    twin = rally.from_view(race.view(0), 0)
    assert twin.view(0) == race.view(0)
    assert twin._state.players[0] == race._state.players[0]


def test_an_offer_about_a_robot_that_has_left_can_still_be_answered():
    race = next(
        r
        for r in moments(armed(1, **TABLES["classic"]), 1)
        if r._state.offer and r._state.offer.question.code == "fire_weapon"
    )
    [seat], target = race.awaited, race._state.offer.choices[0].seat
    race = rally.Race(race._game, race._game.notify(race._state, Left(target), 0.0))
    twin = rally.from_view(race.view(seat), seat, seed=0)
    assert twin.view(seat) == race.view(seat)
    assert twin.step({"type": "choose", "choice": 1}) != twin


def test_mistakes_are_named():
    race = rally.start()
    with pytest.raises(BadInput, match="give a seat's own view"):
        rally.from_view(race.view(), 0)
    with pytest.raises(BadInput, match="the view of seat 0, and not of seat 1"):
        rally.from_view(race.view(0), 1)
    with pytest.raises(BadInput, match="turn: "):
        rally.from_view({**race.view(0), "turn": None}, 0)
