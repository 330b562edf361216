"""The RoboRally vector environment, held to the referee."""

from dataclasses import replace

import gymnasium
import numpy as np
import pytest

from robotable import BadInput, rally
from robotable.core.grid import DIRECTIONS, ahead
from tests.kit.library import rewritten

NO, YES, CHOICE = 85, 86, 89
PHASES = {1: "programming", 4: "announcing", 5: "declaring", 6: "trumping", 8: "waking", 9: "reentering"}
CONDITIONS = ["", "running", "down", "destroyed", "out", "finished"]
DASH = rally.Course(6, 2, flags=((5, 0),), docks=((0, 0, "E"), (0, 1, "E")), walls=((5, 0, "E"), (5, 1, "E")))


def make(count, **arguments):
    return gymnasium.make_vec("robotable.envs:Rally-v0", count, **arguments)


def random_actions(info, chance):
    return (chance.random(info["action_mask"].shape) + info["action_mask"]).argmax(axis=1)


def cell_at(robot, forward, right):
    origin = robot["at"] if robot["condition"] in ("running", "down") else robot["archive"]
    way = DIRECTIONS["NESW".index(robot["facing"])]
    return (
        np.add(origin, np.multiply(ahead((0, 0), way), forward))
        + np.multiply(ahead((0, 0), way.turned(1)), right)
    ).tolist()


def with_cards_of(race, state):
    """The referee's race, given the hands and the flop that the environment has dealt."""
    seats, pawns = list(race._state.robots), state["robots"]
    players = {
        seat: replace(
            race._state.players[seat],
            hand=tuple(pawn["hand"][: pawn["hand_size"]].tolist()),
            ask_to_trump="always",
        )
        for seat, pawn in zip(seats, pawns, strict=False)
    }
    robots = {  # A register that locks while its robot is down gets a random card.
        seat: replace(robot, registers=tuple(card or None for card in pawn["registers"].tolist()))
        for (seat, robot), pawn in zip(race._state.robots.items(), pawns, strict=False)
    }
    return rewritten(race, players=players, robots=robots, flop=tuple(filter(None, state["flop"].tolist())))


def compare(seen, view, seats, index):
    robots = view["robots"][index:] + view["robots"][:index]
    me, course = robots[0], view["course"]
    for row, faces, robot in zip(seen["robots"].tolist(), seen["registers"].tolist(), robots, strict=True):
        assert (CONDITIONS[row[9]], *row[10:13], row[14]) == tuple(
            robot[name] for name in ("condition", "damage", "lives", "flags", "announced")
        )
        assert cell_at(me, *row[3:5]) == robot["archive"]
        assert cell_at(me, *row[5:7]) == course["flags"][robot["flags"]]
        assert row[16] == (robot["seat"] == view["button"])
        if robot["condition"] == "running":
            assert cell_at(me, *row[:2]) == robot["at"]
            assert row[2] - 1 == ("NESW".index(robot["facing"]) - "NESW".index(me["facing"])) % 4
            assert faces == [
                {None: 0, "open": 85, "hidden": 86}.get(face) or (face or 0) // 10
                for face in robot["registers"]
            ]
    for row, column in np.argwhere(seen["board"][..., 0] == 2).tolist():
        way = "NESW"[(seen["board"][row, column, 1] - 1 + "NESW".index(me["facing"])) % 4]
        assert [*cell_at(me, 5 - row, column - 5), way] in course["belts"]
    for row, column in np.argwhere(seen["board"][..., -1]).tolist():
        assert robots[seen["board"][row, column, -1] - 1]["at"] == cell_at(me, 5 - row, column - 5)
    if me["condition"] == "running":
        walled = rally.from_view(view, seats[index]).course.walled
        ways = [DIRECTIONS["NESW".index(me["facing"])].turned(quarters) for quarters in range(4)]
        assert seen["board"][5, 5, 2:6].tolist() == [walled(tuple(me["at"]), way) for way in ways]


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_self_play_asks_what_the_referee_asks_and_shows_what_a_view_shows(variant):
    table = {"variant": variant, "players": 4, "unlimited_lives": True, "set_to_kill": True}
    envs, chance, questions = make(1, rivals="self", max_turns=14, **table), np.random.default_rng(0), set()
    vectors, info = envs.reset(seed=0)
    race, dealt, truncated = rally.start(seed=0, option_cards=False, ghost=False, **table), 0, False
    seats = list(race._state.robots)
    while not truncated:
        seen, action = envs.unpack(vectors[0]), int(random_actions(info, chance)[0])
        question, seat = int(seen["question"][0]), seats[info["player"][0]]
        legal, sent = np.flatnonzero(info["action_mask"][0]).tolist(), None
        if question == 1 and dealt != race.turn:
            race, dealt = with_cards_of(race, envs._states[0]), race.turn
        view = race.view(seat)
        questions.add(question)
        assert (PHASES.get(question, "reentering"), view["asked"]) == (race.phase, True)
        compare(seen, view, seats, info["player"][0])
        me = view["robots"][info["player"][0]]
        if question == 1:
            cards = [10 * card or None for card in seen["program"].tolist()[: seen["question"][2] - 1]]
            assert {*legal} - {0} == {card // 10 for card in view["hand"] if card not in cards}
            if len(cards := [*cards, 10 * action or None]) == sum(view["programmable"]):
                sent = {"type": "program", "registers": cards, "power_down": "ask" if me["damage"] else False}
        elif question in (9, 10):
            rows = seen["choices"][: len(legal) if question == 9 else 1].tolist()
            ways = [
                {"at": cell_at(me, *r[:2]), "facing": "NESW"[("NESW".index(me["facing"]) + r[2] - 1) % 4]}
                for r in rows
            ]
            if question == 9:
                assert sorted(map(str, ways)) == sorted(map(str, view["entries"]))
            else:
                sent = {"type": "reenter", **ways[0], "power_down": action == YES}
        elif question == 5:
            sent = {"type": "declare", "card": 10 * action}
        else:
            kind = "trump" if question == 6 else "power_down"
            sent = {"type": kind, kind: action == YES}
        race = race.step(sent, seat) if sent else race
        vectors, _, terminated, [truncated], info = envs.step([action])
        assert not terminated and vectors in envs.observation_space
    assert questions == {1, 4, 8, 9, 10} | ({5, 6} if variant == "holdem" else set())
    assert race.turn == 15


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_all_courses_have_one_shape_and_a_seed_repeats_the_races(variant):
    def played(seed):
        envs = make(
            16, variant=variant, course=["first-shift", "rush-hour", DASH], max_turns=4, flag_reward=0.5
        )
        chance, (_, info), steps = np.random.default_rng(0), envs.reset(seed=seed), []
        for _ in range(80):
            vectors, rewards, terminated, truncated, info = envs.step(random_actions(info, chance))
            assert vectors in envs.observation_space and not info["illegal"].any()
            assert set(rewards[terminated]) <= {-1, 1.5} and set(rewards[~terminated]) <= {0, 0.5}
            steps.append((vectors.tobytes(), *info["course"].tolist(), terminated.any(), truncated.any()))
        return steps

    steps = played(1)
    assert steps == played(1) != played(2)
    assert {course for step in steps for course in step[1:-2]} == {0, 1, 2}
    assert any(step[-2] for step in steps) and any(step[-1] for step in steps)
    assert make(1, course=DASH).single_observation_space == make(1).single_observation_space


@pytest.mark.parametrize(("variant", "level"), [("classic", "easy"), ("holdem", "hard")])
def test_built_in_rivals_beat_a_random_agent(variant, level):
    envs, chance, wins = make(6, variant=variant, course=DASH, rivals=level), np.random.default_rng(0), []
    _, info = envs.reset(seed=0)
    while len(wins) < 20:
        _, rewards, terminated, _, info = envs.step(random_actions(info, chance))
        rivals = info["rewards"][terminated, 1 - info["player"][terminated]]
        wins += zip(rewards[terminated] == 1, rivals == 1, strict=True)
    agent, rival = np.sum(wins, axis=0)
    assert rival >= max(8, 4 * agent)


def test_an_illegal_action_counts_as_the_lowest_legal_one():
    envs = make(2, render_mode="rgb_array", course=["first-shift", DASH])
    _, info = envs.reset(seed=0)
    lowest = info["action_mask"].argmax(axis=1)
    vectors, *_, info = envs.step([YES, lowest[1]])
    assert (envs.unpack(vectors)["program"][:, 0].tolist(), info["illegal"].tolist()) == (
        lowest.tolist(),
        [True, False],
    )
    assert len({frame.shape for frame in envs.render()}) == 1


def test_mistakes_are_named():
    for arguments, words in (
        ({"option_cards": True}, "has no option cards"),
        ({"rivals": "clever"}, "choose from self, random, easy"),
        ({"moving_targets": True}, "there is no option 'moving_targets'"),
        ({"players": 9, "course": "first-shift"}, "a race seats 2 to 8"),
    ):
        with pytest.raises(BadInput, match=words):
            make(1, **arguments)
