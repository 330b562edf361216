import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from robotable import BadInput, ricochet

COLORS = ["red", "green", "blue", "yellow", "black"]


def make(**arguments):
    return gymnasium.make("robotable.envs:Ricochet-v0", **arguments)


def number(color, direction):
    return 4 * COLORS.index(color) + "NESW".index(direction)


def cells(plane):
    return {(x, y) for y, x in np.argwhere(plane).tolist()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", [{}, {"barriers": True, "must_ricochet": True, "render_mode": "ansi"}])
def test_it_passes_gymnasiums_checks(arguments):
    check_env(make(**arguments).unwrapped)


@pytest.mark.parametrize("length", [1, 4, 7])
def test_the_solvers_route_earns_minus_the_length_asked_for(length):
    env = make(length=length)
    _, info = env.reset(seed=length)
    steps = [env.step(number(*move)) for move in ricochet.solve(env.unwrapped.position).moves]
    assert info["optimal"] == length == -sum(step[1] for step in steps)
    assert [step[2] for step in steps] == [False] * (length - 1) + [True]
    assert {env.step(action)[1:3] for action in range(20)} == {(0, True)}
    assert env.reset(options={"length": 3})[1]["optimal"] == 3


def test_the_planes_and_the_mask_follow_the_position():
    env = make(length=(6, 9), barriers=True, must_ricochet=True)
    planes, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(40):
        position = env.unwrapped.position
        assert [cells(plane) for plane in planes[:5]] == [{position.robots[color]} for color in COLORS]
        assert set(np.flatnonzero(info["action_mask"])) == {number(*move) for move in position.legal_moves()}
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        assert cells(planes[15] | planes[16]) == {barrier[:2] for barrier in position.puzzle.board.barriers}
        planes, *_, info = env.step(env.action_space.sample(info["action_mask"]))


def test_a_puzzle_of_ones_own_is_padded_and_shows_what_travel_is_owed():
    board = ricochet.Board(3, 2, walls=((0, 0, "S"),))
    puzzle = ricochet.Puzzle(board, {"blue": (0, 0)}, ricochet.Target((2, 1), "any"), must_ricochet=True)
    env = make(max_episode_steps=3)
    planes, _ = env.reset(options={"puzzle": puzzle})
    assert [cells(plane) for plane in planes[5:10]] == [set(), set(), {(2, 1)}, set(), set()]
    assert (cells(planes[10]), planes[14].sum()) == ({(0, 0), (1, 0), (2, 0), (0, 1)}, 250)
    same, reward, *_ = env.step(number("blue", "S"))
    assert (same == planes).all() and reward == -1
    planes, *_ = env.step(number("blue", "E"))
    assert (cells(planes[22]), cells(planes[23])) == ({(2, 0)}, set())
    assert env.step(number("red", "E"))[2:4] == (False, True)


def test_it_runs_in_a_vector():
    envs = gymnasium.make_vec("robotable.envs:Ricochet-v0", 2)
    planes, info = envs.reset(seed=0)
    assert (planes.shape, info["action_mask"].shape) == ((2, 24, 16, 16), (2, 20))
    assert (planes[0] != planes[1]).any()


def test_mistakes_are_named():
    with pytest.raises(BadInput, match="0 to 0 moves is no range"):
        make(length=0)
    env = make()
    with pytest.raises(BadInput, match="reset has no option 'size'"):
        env.reset(options={"size": 3})
    env = make()
    env.reset(seed=0)
    with pytest.raises(BadInput, match="the action is -1; give a whole number from 0 to 19"):
        env.step(-1)
