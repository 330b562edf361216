"""The simulator agrees with the referee."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK
from robotable.rally.simulator.layout import CRUSHED, FELL, SCRAPPED, SHOT
from robotable.rally.simulator.simulation import simulator_for, simulator_seen
from robotable.rally.simulator.states import copies, state_of, state_seen
from tests.kit.elements import jumble
from tests.kit.lockstep import Lockstep, play_races
from tests.kit.rally import E, N, S, W, apart, floor, holdem, robot, stage, start, swap_cards


@pytest.mark.parametrize(("variant", "most_robots"), [("classic", 8), ("holdem", 12)])
def test_random_races_with_every_element_and_variant_go_as_the_referee_has_them(variant, most_robots):
    seen = play_races(range(36), variant, most_robots)
    expected = {"waking", "announcing", "re-entries beside the archive", "races won", "changes of floor"}
    expected |= {f"fate {fate}" for fate in (FELL, CRUSHED, SHOT)}
    expected |= {"declaring", "trumping"} if variant == "holdem" else set()
    assert (+seen).keys() >= expected


def in_lockstep(play, seed=0):
    """Random play from a staged start."""
    seen, first = Counter(), replace(play.state, turn=0, question=None, agenda=play.state.agenda[-1:])
    Lockstep(first, Random(seed), seen).play()
    return seen


def test_rejects_whose_registers_all_stay_locked_are_scrapped():
    walls = [(x, x, way) for x in (2, 4) for way in DIRECTIONS]
    course = floor(walls=walls, lasers=[(2, 2, N, 1), (4, 4, N, 1)])
    play = stage(robot(2, 2), robot(4, 4), course=course, factory_rejects=True)
    simulator = simulator_for(play.state)
    states = state_of(simulator.chart, play.state)
    states["robots"]["damage"][0, :2] = 9
    lives = []
    for _ in range(2):
        simulator.deal(states)
        lives.append(states["robots"]["lives"][0, :2].tolist())
    assert lives == [[3, 3], [2, 2]]
    assert states["robots"]["fate"][0, 0] == SCRAPPED


def test_two_like_pushers_on_one_cell_cancel_as_they_do_for_the_referee():
    cells = [(x, y) for x in range(12) for y in range(12)]
    pushers = [(x, y, E, registers) for x, y in cells for registers in ((1, 2), (2, 3))]
    assert in_lockstep(stage(*apart(3), course=floor(pushers=pushers)))["turns"] > 1


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_aimed_locks_hold_and_are_mended_as_they_are_for_the_referee(variant):
    repairs = [(x, y) for x in range(12) for y in range(12) if (x + y) % 3 == 0]
    walls = [(n, edge, way) for n in range(12) for edge, way in ((0, N), (11, S))]
    for seed in range(4):
        robots = [
            replace(robot(3 + seat, 5, damage=5), aimed_locks=(seat,), registers=cards)
            for seat, cards in enumerate([(10, None, None, None, None), (None, 20, None, None, None)])
        ]
        play = stage(*robots, course=floor(repairs=repairs, walls=walls), variant=variant)
        assert in_lockstep(play, seed)["turns"] > 1


def test_option_cards_that_ask_nothing_work_as_they_do_for_the_referee():
    cards = ["gyroscopic_stabilizer", "double_barreled_laser", "rear_firing_laser", "mechanical_arm"]
    scored = 0
    for seed in range(40):
        random = Random(seed)
        course, safe = jumble(random, 7)
        course = replace(course, flags=tuple(random.sample(safe, 4)), upgrades=())
        fitted = [cards[:2], cards[1:3], cards[2:], [cards[3], "dual_processor"]]
        robots = [robot(*at, options=some) for at, some in zip(random.sample(safe, 4), fitted, strict=True)]
        play = stage(*robots, course=course, unlimited_lives=True, play_on=True)
        play.send(0, "standing_choice", card=cards[0], value="always")
        for seat in range(4):
            play.send(seat, "standing_choice", card="armour", value="never")
            play.send(seat, "standing_choice", card="forfeit", value="oldest")
        for seat in range(3):
            play.send(seat, "program", registers=random.sample(play.own(seat).hand, 5))
        hand, way = play.own(3).hand, play.own(3).pairable[0]
        move, turn = random.choice(way.moves), random.choice(way.turns)
        program = [move, *random.sample([card for card in hand if card not in (move, turn)], 4)]
        play.send(3, "draft", registers=program, pairs=[{"card": turn}, *[None] * 4])
        before, simulator = play.state, simulator_for(play.state)
        last = replace(before.robots[3], registers=tuple(program), pairs=before.players[3].pairs)
        states = state_of(simulator.chart, replace(before, robots={**before.robots, 3: last}))
        states["robots"]["steady"][0, 0] = 1
        simulator.play_turn(states)
        told = len(play.events)
        play.send(3, "program", registers=program, pairs=[{"card": turn}, *[None] * 4])
        ends = dict.fromkeys(range(4))
        for beat in play.events[told:]:
            if beat.type in ("repairs", "cleared"):
                break
            ends |= {each.seat: each for each in getattr(beat, "robots", ())}
        for pawn, end in zip(states["robots"][0], ends.values(), strict=False):
            at = simulator.chart.place(pawn["cell"] or pawn["left_at"])
            simulated = at, DIRECTIONS[pawn["facing"]], pawn["damage"], pawn["flags"]
            assert simulated == (end.at, end.facing, end.damage, end.flags), seed
        scored += ends[3].flags
    assert scored > 5


def test_a_deal_is_fair_keeps_locked_cards_out_and_repeats_with_its_dice():
    play = stage(robot(2, 2, damage=5, locked=[840]), robot(4, 4))
    simulator = simulator_for(play.state)
    states = copies(state_of(simulator.chart, play.state), 8300)
    states["dice"] = np.arange(len(states)) // 2
    simulator.deal(states)
    hands = np.hstack([states["robots"]["hand"][:, 0, :4], states["robots"]["hand"][:, 1, :9]])
    assert (hands[::2] == hands[1::2]).all()
    assert (np.diff(np.sort(hands), axis=1) > 0).all()
    for column in (0, 12):
        counts = Counter(hands[::2, column].tolist())
        assert counts.keys() == set(DECK[:-1])
        assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 130  # Chi-squared, 82 degrees.


def test_a_lost_robot_says_where_when_and_how():
    play = stage(robot(5, 5, E), robot(6, 5, W), course=floor(pits=[(7, 5)]))
    simulator = simulator_for(play.state)
    states = state_of(simulator.chart, play.state)
    states["robots"]["registers"][0, 0, 2] = 490
    simulator.play_turn(states)
    pawn = states["robots"][0, 1]
    assert pawn[["fate", "left_in", "pushed"]].tolist() == (FELL, 2, 1)
    assert simulator.chart.place(pawn["left_at"]) == (7, 5)


def test_a_state_from_a_view_has_no_secret_of_another_seat():
    play = holdem(*apart(2))
    play.program(0, None, 500)
    play.program(1, 510, 520)
    chart = simulator_seen(play.view).chart
    before = state_seen(chart, play.view, play.own(0), 0)
    play.state = swap_cards(play.state, 520, play.state.deck[0])
    assert state_seen(chart, play.view, play.own(0), 0).tobytes() == before.tobytes()
    assert before["robots"]["registers"][0, :2, :2].tolist() == [[0, 500], [510, 0]]
    assert 520 in before["deck"][0]


def test_an_array_of_anything_else_is_refused():
    simulator = simulator_for(race := start().state)
    states = copies(state_of(simulator.chart, race), 4)
    for wrong in (states[::2], states.reshape(2, 2), np.zeros(4)):
        with pytest.raises(TypeError):
            simulator.play_turn(wrong)
