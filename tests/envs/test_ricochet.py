import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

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


KINDS = [
    {},
    {"length": 1},
    {"length": (5, 7), "robots": 4},
    {"length": (1, 6), "barriers": True, "must_ricochet": True},
    {"length": (4, 6), "must_ricochet": True},
    {"length": (1, 7), "size": 5, "robots": 3},
    {"length": (2, 6), "size": 7, "barriers": True},
    {"length": (8, 9), "size": 8, "robots": 2},
    {"length": (5, 6), "size": 5},  # So crowded that the order of two moves often matters.
]


def make_vec(count, **arguments):
    return gymnasium.make_vec("robotable.envs:Ricochet-v0", count, **arguments)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_puzzle_is_new_and_as_long_as_the_solver_says(kind):
    envs = make_vec(60, **kind)
    lengths = envs.reset(seed=0)[1]["optimal"].tolist()
    puzzles = [envs.puzzle(index) for index in range(60)]
    assert lengths == [len(ricochet.solve(puzzle).moves) for puzzle in puzzles]
    wanted = np.atleast_1d(kind.get("length", (2, 6)))
    assert wanted[0] <= min(lengths) and max(lengths) <= wanted[-1]
    assert len(set(puzzles)) == 60
    assert {(p.board.width, len(p.robots), bool(p.board.barriers)) for p in puzzles} == {
        (kind.get("size", 16), kind.get("robots", 5), kind.get("barriers", False))
    }


@pytest.mark.parametrize("kind", [KINDS[3], KINDS[6]], ids=str)
def test_robots_slide_as_the_referee_says(kind):
    env = make(**kind)
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    for _ in range(600):
        planes, _, solved, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        position = env.unwrapped.position
        assert [cells(plane) for plane in planes[:5]] == [{position.robots[color]} for color in COLORS]
        assert set(np.flatnonzero(info["action_mask"])) == {number(*move) for move in position.legal_moves()}
        assert solved == position.solved
        if solved or truncated:
            _, info = env.reset()


def test_the_native_vector_plays_as_gymnasiums_own_does():
    kind = {"size": 4, "length": (1, 3), "max_episode_steps": 6}
    native, looped = make_vec(8, **kind), make_vec(8, vectorization_mode="sync", **kind)
    assert not isinstance(native, gymnasium.vector.SyncVectorEnv)
    assert (native.observation_space, native.action_space) == (looped.observation_space, looped.action_space)
    assert data_equivalence(native.reset(seed=3), looped.reset(seed=3))
    native.action_space.seed(0)
    ends = np.zeros(2)
    for _ in range(60):
        ours = native.step(actions := native.action_space.sample())
        assert data_equivalence(ours, looped.step(actions))
        ends += ours[2].sum(), ours[3].sum()
    assert ends.all()


def test_the_compact_observation_is_the_planes_packed():
    both = [
        make_vec(4, barriers=True, must_ricochet=True, observation=form, copy=False)
        for form in ("planes", "compact")
    ]
    seen = [envs.reset(seed=0)[0] for envs in both]
    for action in range(20):
        assert (np.unpackbits(seen[1], axis=1) == seen[0]).all()
        seen = [envs.step([action] * 4)[0] for envs in both]


def test_a_curriculum_keeps_the_shape_of_the_observation():
    envs = make_vec(3, size=8, max_episode_steps=1, render_mode="rgb_array")
    envs.reset(seed=0)
    frame = envs.render()[0]
    envs.configure(size=4, length=1, robots=2)
    envs.step([0] * 3)
    planes, *_, info = envs.step([0] * 3)
    assert (planes.shape, planes[:, 14].sum(), info["optimal"].tolist()) == ((3, 24, 8, 8), 3 * 48, [1] * 3)
    assert envs.render()[0].shape == frame.shape
    with pytest.raises(BadInput, match="size is 9, and this environment's observation has room for 8"):
        envs.configure(size=9)
    with pytest.raises(BadInput, match="give 3 whole numbers from 0 to 19"):
        envs.step([0, 1, 20])


def test_a_frame_shows_the_robots_move():
    env = make(render_mode="rgb_array")
    _, info = env.reset(seed=0)
    before = env.render()
    env.step(info["action_mask"].argmax())
    after = env.render()
    assert (before.dtype, before.shape) == (np.uint8, after.shape) and before.shape[2] == 3
    assert 0 < (before != after).mean() < 0.01


def test_mistakes_are_named():
    with pytest.raises(BadInput, match="0 to 0 moves is no range"):
        make(length=0)
    env = make()
    with pytest.raises(BadInput, match="there is no option 'colour'"):
        env.reset(options={"colour": 3})
    env = make()
    env.reset(seed=0)
    with pytest.raises(BadInput, match="the action is -1; give a whole number from 0 to 19"):
        env.step(-1)
