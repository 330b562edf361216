"""Moves are shown together only if they cannot touch each other, and clocks allow for just that playback."""

import json
from collections import Counter
from itertools import pairwise, permutations

import pytest

from robotable.core.grid import between
from robotable.core.plain import plain_events
from robotable.rally.board.movement import Motion, drive
from robotable.rally.board.robot import Robot
from robotable.rally.engine.events import Beat, Started, TurnBegan
from robotable.simulation.clock import moments
from tests.kit.node import run_node
from tests.kit.options import MOVE_3
from tests.kit.rally import GAME, LEFT, MOVE_1, MOVE_2, OPEN, E, N, W, apart, floor, holdem, robot, stage
from tests.kit.soaks import GAMES, VARIANT_TABLES

MOST_TURNS = 4


def groups(play):
    """The seats that move at each moment of register 1."""
    found = []
    for beat in play.events:
        if isinstance(beat, Beat) and beat.drive and beat.register == 1:
            found = [*found[:-1], [*found[-1], beat.seat]] if beat.together else [*found, [beat.seat]]
    return found


def race(robots, cards, **parts):
    play = stage(*robots, course=floor(**parts))
    for seat, card in enumerate(cards):
        play.program(seat, card)
    return play


def test_moves_that_cannot_touch_are_shown_together_for_a_little_longer():
    play = race(apart(4)[1:], (MOVE_3, MOVE_2, MOVE_1), walls=[(4, 4, N)])
    assert groups(play) == [[0, 1, 2]]
    assert [beat.seconds for beat in play.told("card") if beat.register == 1] == [0.6, 0.1, 0.1]


@pytest.mark.parametrize(
    ("parts", "rival", "seconds"),
    [({}, (9, 9), 0.6), ({"walls": [(5, 4, N)]}, (9, 9), 0.7), ({}, (5, 4), 0.7)],
    ids=["plain", "a wall", "a push"],
)
def test_a_move_rests_longer_if_it_meets_something(parts, rival, seconds):
    play = race([robot(5, 5), robot(*rival)], (MOVE_3, LEFT), **parts)
    assert play.told("card")[0].seconds == seconds


def test_a_reveal_has_a_moment_of_its_own_only_in_the_classic_game():
    play = holdem(*apart(2))
    play.program(0, OPEN)
    play.program(1, MOVE_1)
    [reveal] = play.told("reveal")
    assert [each.registers[0] for each in reveal.robots] == [MOVE_1]
    assert (reveal.seconds, play.wait.opens) == (0, play.now)
    assert {beat.seconds for beat in race(apart(2), (MOVE_2, MOVE_1)).told("reveal")} == {0.5}


@pytest.mark.parametrize(
    ("second", "parts"),
    [
        pytest.param(robot(5, 5, E), {}, id="a push"),
        pytest.param(robot(5, 5, E), {"walls": [(6, 5, E)]}, id="a robot in the way"),
        pytest.param(robot(5, 8, E), {"pits": [(6, 8)]}, id="a pit"),
        pytest.param(robot(0, 8, W), {}, id="the edge"),
    ],
)
def test_a_push_or_a_fall_has_its_own_moment_in_its_true_place(second, parts):
    play = race([robot(1, 4), second, robot(9, 9), robot(6, 5)], (MOVE_3, MOVE_2, MOVE_1, LEFT), **parts)
    assert groups(play) == [[0], [1], [2, 3]]


def test_a_move_across_the_path_of_another_follows_it():
    assert groups(race([robot(5, 5), robot(4, 4, E)], (MOVE_3, MOVE_2))) == [[0], [1]]


def test_a_trump_has_its_own_moment():
    play = holdem(*apart(3), ask="always")
    for seat, card in enumerate((OPEN, MOVE_3, 500)):
        play.program(seat, card)
    play.send(0, "declare", card=LEFT)
    play.send(1, "trump", trump=True)
    play.send(2, "trump", trump=False)
    assert groups(play) == [[1], [0, 2]]


@pytest.mark.parametrize(("late", "shown"), [(False, [[0, 1]]), (True, [[0], [1]])])
def test_a_declared_card_joins_the_moves_before_it_unless_they_are_on_show_already(late, shown):
    play = holdem(*apart(2))
    play.program(0, OPEN)
    play.program(1, OPEN)
    play.send(0, "declare", card=MOVE_1)
    play.now = play.wait.opens - (0.5 if late else 0.7)
    play.send(1, "declare", card=MOVE_1)
    assert groups(play) == shown


def shown_together(moments):
    """Each group of several moves, with the course and the robots as they were before it."""
    robots, group, before, course = {}, [], {}, None
    for moment in moments:
        for event in moment.events:
            if isinstance(event, Beat) and event.together:
                group.append(event)
                yield course, before, group
            elif isinstance(event, Beat) and event.seconds:
                group, before = [event], robots
            if isinstance(event, Started):
                course = event.course
            elif (shift := getattr(event, "shift", None)) and shift.floor:
                course = shift.floor
            if isinstance(event, Started | TurnBegan | Beat):
                robots = robots | {each.seat: each for each in event.robots}
        if moment.state.turn > MOST_TURNS:
            return


def check_independent(course, before, group):
    for move in group:
        assert move.type in ("card", "flop_card") and not move.hits and not move.shift
        assert not move.drive.options and not move.drive.pushed and move.drive.stopped_by in (None, "wall")
        assert all((each.seat, each.condition) == (move.seat, "running") for each in move.robots)
    after = before | {each.seat: each for move in group for each in move.robots}
    cells = [cell for move in group for cell in between(before[move.seat].at, after[move.seat].at)]
    assert len(cells) == len(set(cells))
    standing = [seat for seat, each in before.items() if each.condition in ("running", "down")]
    for order in permutations(group) if len(group) < 5 else (group[::-1], group[1::2] + group[::2]):
        robots = {seat: Robot(before[seat].at, before[seat].facing, (0, 0)) for seat in standing}
        for move in order:
            motion = Motion(move.drive.steps, move.drive.heading, move.drive.turn)
            robots = drive(course, robots, move.seat, motion)
        assert [(robots[s].at, robots[s].facing) for s in standing] == [
            (after[s].at, after[s].facing) for s in standing
        ]


@pytest.mark.parametrize("variant", ["classic", "holdem"])
@pytest.mark.parametrize(
    "table",
    [
        {"course": "bottleneck"},
        {"course": "mind-the-gap", **VARIANT_TABLES["all but the cap"]},
        {"course": "free-for-all", "superbot": True},
        {"course": "two-yards", "team_game": "capture_the_flag"},
    ],
    ids=lambda table: table["course"],
)
def test_moves_shown_together_share_no_cell_and_come_to_the_same_in_any_order(variant, table):
    sizes = Counter()
    for seed, game in enumerate(GAMES):  # With no option cards each, one, and three.
        options = game.options({"variant": variant, "ghost": False, **table})
        bots = [game.bots["random"]] * min(8, game.table_size(options)[1])
        for course, before, group in shown_together(moments(game, options, bots, str(seed))):
            check_independent(course, before, group)
            sizes[len(group)] += 1
    assert sizes[2] > 10 and sizes[3]


def test_bots_answer_during_the_playback_but_wait_for_it_before_the_next_turn():
    options, asked = GAME.options({"variant": "holdem"}), Counter()
    for before, after in pairwise(moments(GAME, options, [GAME.bots["random"]] * 4, "seed")):
        question = before.state.question
        asked[question.phase] += 1
        if question.phase in ("declaring", "trumping"):
            assert after.now == before.now
        if question.phase == "programming":
            assert after.now > question.opens
        if after.state.turn > MOST_TURNS:
            break
    assert asked["declaring"] and asked["programming"]


RESTS = """
import("node:fs").then(async ({ readFileSync }) => {
  const source = readFileSync("src/robotable/web/rally/story.js", "utf8").replace(/^import .*/m, "");
  const story = `const shifted = (course) => course;${source}`;
  const { secondsOf, sceneAt } = await import(`data:text/javascript,${encodeURIComponent(story)}`);
  const events = JSON.parse(readFileSync(0, "utf8"));
  const rests = events.flatMap((event, index) => {
    const seconds = secondsOf(event, index, events);
    const { moves, before, robots } = sceneAt({ course: {} }, events, index + 1);
    return seconds ? [{ seconds, seats: moves.map(({ seat }) => seat), before, robots }] : [];
  });
  console.log(JSON.stringify(rests));
});
"""


def test_the_browser_rests_once_on_a_group_and_ends_as_the_clock_starts():
    play = holdem(*apart(3))
    for seat, card in enumerate((OPEN, OPEN, 500)):
        play.program(seat, card)
    play.send(0, "declare", card=MOVE_1)
    play.send(1, "declare", card=MOVE_2)
    rests = json.loads(run_node(RESTS, plain_events(play.events)))
    assert sum(rest["seconds"] for rest in rests) == pytest.approx(play.wait.opens)
    group = rests[0]
    assert (group["seats"], group["seconds"]) == ([0, 1, 2], pytest.approx(0.8))
    assert [each["at"] for each in group["before"]] == [[2, 2], [3, 3], [4, 4]]
    assert [each["at"] for each in group["robots"]] == [[2, 1], [3, 1], [4, 3]]
