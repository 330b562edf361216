import copy
import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import TerminateIllegalWrapper

from robotable import BadInput, Refusal, rally
from robotable.envs import rally_v0
from robotable.rally.board.cards import DECK
from tests.kit.library import holding, rewritten

VARIANTS = pytest.mark.parametrize("variant", ["classic", "holdem"])
NO, YES, RECOMPILE, TAKE_STORED, CHOICE = range(85, 90)


def legal(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def parts(env, agent=None):
    return env.unwrapped.unpack(env.observe(agent or env.agent_selection)["observation"])


def play_out(env, chance, watch=lambda: None):
    """Each agent's return."""
    returns = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        returns[agent] += reward
        if not (terminated or truncated):
            watch()
        env.step(None if terminated or truncated else chance.choice(legal(env)))
    return returns


# PettingZoo exempts its own masked environments from these two warnings by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@VARIANTS
def test_it_passes_pettingzoos_checks(variant):
    api_test(rally_v0.env(variant=variant, players=4), num_cycles=200)
    seed_test(lambda: rally_v0.env(variant=variant, players=3), num_cycles=100)


@pytest.mark.filterwarnings(
    "error::UserWarning:pettingzoo.test.parallel_test", "ignore::UserWarning:pettingzoo.test.state_test"
)
@VARIANTS
def test_the_parallel_api_and_the_state_pass_pettingzoos_checks(variant):
    arguments = {"variant": variant, "players": 3, "max_turns": 3, "starting_option": True}
    parallel_api_test(pettingzoo.make("parallel", "robotable/rally-v0", **arguments))
    parallel_seed_test(lambda: rally_v0.parallel_env(**arguments))
    # This check does not heed the mask.
    lenient = TerminateIllegalWrapper(pettingzoo.make("aec", "robotable/rally-v0", **arguments), -1)
    state_test(lenient, rally_v0.parallel_env(**arguments))


def test_in_parallel_everyone_places_a_card_at_once_and_the_race_is_the_same():
    together, in_turn = rally_v0.parallel_env(players=3), rally_v0.env(players=3)
    seen, _ = together.reset(seed=2)
    in_turn.reset(seed=2)
    hands = {agent: np.flatnonzero(seen[agent]["action_mask"]) for agent in seen}
    with pytest.raises(BadInput, match="player_1 is asked, and has no action"):
        together.step({"player_0": 1, "player_2": 1})
    for register in range(5):
        placed = together.unpack(together.state()[: len(seen["player_0"]["observation"])])["program"][0]
        assert placed[placed > 0].tolist() == hands["player_0"][:register].tolist()
        # An action that is forbidden counts as the lowest that is allowed.
        infos = together.step({agent: hands[agent][register] for agent in seen} | {"player_1": YES})[-1]
        assert [info["illegal"] for info in infos.values()] == [False, True, False]
    for _ in range(15):
        in_turn.step(legal(in_turn)[0])
    assert together.race == in_turn.unwrapped.race
    assert (together.state() == in_turn.state()).all()


def disguised(race, seat, chance):
    """The race with every card that the seat has not seen swapped for another, and another seed."""
    state = race._state

    def other(card):
        return card and chance.choice(DECK)

    robots, players = dict(state.robots), dict(state.players)
    for rival in robots.keys() - {seat}:
        robot, player = robots[rival], players[rival]
        cards = tuple(c if r in robot.face_up else other(c) for r, c in enumerate(robot.registers))
        options = tuple(replace(held, stored=other(held.stored)) for held in robot.options)
        robots[rival] = replace(robot, registers=cards, options=options)
        players[rival] = replace(
            player, hand=tuple(map(other, player.hand)), spare=tuple(map(other, player.spare))
        )
    declared = state.declaration and replace(state.declaration, trumps=())
    secrets = {"deck": state.deck[::-1], "option_deck": state.option_deck[::-1], "declaration": declared}
    return rewritten(
        race, robots=robots, players=players, setup=replace(state.setup, seed="other"), **secrets
    )


@VARIANTS
def test_an_observation_does_not_depend_on_anyone_elses_secrets(variant):
    env, twin, chance, questions = (
        rally_v0.raw_env(variant, 4, max_turns=8),
        rally_v0.raw_env(variant, 4, max_turns=8),
        Random(0),
        set(),
    )

    def compare():
        questions.add(env.race.phase)
        seat = chance.randrange(4)
        agent = f"player_{seat}"
        if seat in env._game._drafts:
            return
        # The twin has no half-built program either.
        twin._game.arrive(disguised(env.race, seat, chance))
        ours, theirs = env.observe(agent), twin.observe(agent)
        assert all((ours[part] == theirs[part]).all() for part in ours)

    for seed in range(2):
        env.reset(seed)
        twin.reset(seed)
        play_out(env, chance, compare)
    assert ("trumping" if variant == "holdem" else "reentering") in questions


EVERY_VARIANT = dict.fromkeys(
    ["secret_options", "rotating_boards", "option_world", "moving_targets", "starting_option"], True
)


@VARIANTS
def test_with_the_variants_on_it_plays_the_same_race_as_a_table(variant, monkeypatch):
    env, step = rally_v0.env(variant, 3, max_turns=6, **EVERY_VARIANT), rally.Race.step
    table = [rally.start(3, seed=4, variant=variant, ghost=False, **EVERY_VARIANT)]

    def both(race, action, seat):
        table.append(step(table[-1], action, seat))
        after, clocks = step(race, action, seat), {"opens": 0, "deadline": 0}
        assert after.view(seat) | clocks == table[-1].view(seat) | clocks
        return after

    monkeypatch.setattr(rally.Race, "step", both)
    env.reset(seed=4)
    play_out(env, Random(4))
    assert {"option_drawn", "rotated"} & {event["type"] for race in table for event in race.events}


def test_factory_rejects_are_never_offered_a_power_down():
    env, phases = rally_v0.env(players=4, factory_rejects=True, max_turns=10), set()
    env.reset(seed=0)

    def watch():
        phases.add(env.unwrapped.race.phase)
        assert YES not in legal(env)

    play_out(env, Random(0), watch)
    assert "reentering" in phases


def test_a_face_down_option_card_is_seen_by_its_owner_alone():
    env = rally_v0.env(secret_options=True, starting_option=True)
    env.reset(seed=0)
    while env.unwrapped.race.phase != "programming":
        env.step(legal(env)[0])
    seen = parts(env)
    assert (seen["options"][:, :, 0].sum(axis=1).tolist(), seen["robots"][:, 18].tolist()) == ([1, 0], [1, 1])


def test_the_observation_shows_ones_own_hand_and_program_and_the_course():
    env = rally_v0.env(players=3)
    env.reset(seed=5)
    race = rally.start(3, seed=5)
    view = race.view(seat := race.awaited[0])
    assert legal(env) == [card // 10 for card in view["hand"]] == parts(env)["hand"][:9].tolist()
    env.step(card := legal(env)[3])
    seen = parts(env)
    assert (seen["question"].tolist(), seen["program"][0].tolist()) == ([1, 1, 2, 0], [card, 0, 0, 0, 0])
    assert card not in legal(env)
    me = next(robot for robot in view["robots"] if robot["seat"] == seat)
    assert seen["robots"][0, :7].tolist() == [*me["at"], 1, *me["at"], *race.course.flags[0]]
    assert [seen["board"][6, y, x] for x, y in race.course.flags] == [1, 2, 3, 4]
    assert {(x, y) for y, x in np.argwhere(seen["board"][0] == 1).tolist()} == set(race.course.pits)


def test_option_cards_are_played_through_the_same_numbers():
    env = rally_v0.raw_env()
    env.reset(seed=0)
    race = env.race if env.race.awaited[0] == 0 else env.race.step_bot("random")
    env._game.arrive(
        holding(race, "crab_legs", "flywheel", "recompile", hand=(10, 20, 30, 40, 70), stored=490)
    )
    env._select()
    traded = copy.deepcopy(env)
    for action in (RECOMPILE, CHOICE + 1):
        traded.step(action)
    assert parts(traded)["options"][0, :, 0].sum() == 2
    for action in (TAKE_STORED, 49):
        env.step(action)
    assert (legal(env), parts(env)["choices"][1, 0]) == ([CHOICE, CHOICE + 1], 7)
    for action in (CHOICE + 1, 1, 2, 3):
        env.step(action)
    assert parts(env)["program"].tolist() == [[49, 1, 2, 3, 0], [7, 0, 0, 0, 0]]
    assert legal(env) == [4]


def test_the_winner_gets_1_and_the_others_minus_1_and_flags_may_count():
    course = rally.Course(3, 1, flags=((2, 0),), docks=((0, 0, "E"), (1, 0, "E")))
    env = rally_v0.env(course=course, flag_reward=0.5, unlimited_lives=True)
    env.reset(seed=1)
    returns = play_out(env, Random(1))
    [winner] = env.unwrapped.race.winners
    assert (returns[f"player_{winner}"], returns[f"player_{1 - winner}"]) == (1.5, -1)


def test_a_long_race_is_truncated_without_reward():
    env = rally_v0.env(max_turns=1)
    env.reset(seed=1)
    assert play_out(env, Random(1)) == {"player_0": 0, "player_1": 0}
    assert (env.unwrapped.race.turn, env.unwrapped.race.over) == (2, False)


def test_a_seed_decides_the_later_episodes_too():
    def hands(seed):
        env = rally_v0.env()
        return [(env.reset(seed=first), legal(env))[1] for first in (seed, None, None)]

    assert hands(1) == hands(1) != hands(2)
    assert len(set(map(tuple, hands(1)))) == 3


def test_it_renders(capsys):
    render_test(rally_v0.env, custom_tests={"svg": lambda picture: picture.startswith("<svg")})
    assert "Seat 1: running" in capsys.readouterr().out


def test_mistakes_are_named_and_change_nothing():
    with pytest.raises(BadInput, match="variant: Input should be 'classic' or 'holdem'"):
        rally_v0.env(variant="stud")
    env = rally_v0.env()
    env.reset(seed=0)
    before = legal(env)
    with pytest.raises(Refusal, match=r"player_\d is programming, and may take \[.*\] but not 86"):
        env.step(YES)
    with pytest.raises(BadInput, match="unpack takes an observation"):
        env.unwrapped.unpack(env.last()[0]["action_mask"])
    assert legal(env) == before


def test_without_the_extra_the_error_says_how_to_get_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import robotable.envs"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "needs pettingzoo; install the extra rl: pip install 'robotable[rl]'" in failed.stderr
