"""The board, the pieces and how robots slide (Q1, Q2, Q4, Q11, Q12)."""

from itertools import product

import pytest

from robotable.core.errors import Refusal
from robotable.core.grid import Direction
from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.sections import CENTRE, assemble, deal_faces
from tests.kit.ricochet import ROBOTS, SHORTEST, stage, start

N, E, S, W = Direction
CHIPS = {
    *product(["red", "green", "blue", "yellow"], ["circle", "triangle", "square", "hexagon"]),
    ("any", "vortex"),
}


def test_q1_one_face_from_each_group_gives_all_17_destinations():
    boards = set()
    for letters in product("ABCD", repeat=4):
        board, destinations = assemble(
            [group + letter for group, letter in zip("1234", letters, strict=True)]
        )
        assert (board.width, board.height, board.blocked) == (16, 16, CENTRE)
        assert len({destination.at for destination in destinations}) == 17
        assert {(destination.color, destination.symbol) for destination in destinations} == CHIPS
        assert bool(board.barriers) == ("D" in letters)
        boards.add(board)
    assert len(boards) == 256


def test_q1_a_face_turns_with_its_corner():
    first = [assemble(faces)[1] for faces in (["1A", "2A", "3A", "4A"], ["4A", "1A", "2A", "3A"])]
    [(x, y)], [turned] = ([d.at for d in ds if (d.color, d.symbol) == ("green", "triangle")] for ds in first)
    assert ((x, y), turned) == ((1, 2), (13, 1))


@pytest.mark.parametrize("barriers", [False, True])
def test_q1_barrier_faces_are_dealt_only_when_the_table_asks(barriers):
    deals = [deal_faces(Dice(str(seed)), barriers=barriers) for seed in range(200)]
    assert {"".join(sorted(face[0] for face in faces)) for faces in deals} == {"1234"}
    assert {any(face[1] == "D" for face in faces) for faces in deals} == {barriers}
    assert len({tuple(face[0] for face in faces) for faces in deals}) == 24
    assert bool(start(barriers=barriers).view.puzzle.barriers) == barriers


def test_q2_robots_start_on_random_cells_free_of_destinations_and_barriers():
    views = [start(seed=str(seed), barriers=True).view for seed in range(60)]
    for view in views:
        taken = {*CENTRE, *(d.at for d in view.destinations), *(b[:2] for b in view.puzzle.barriers)}
        assert len(set(view.robots.values()) - taken) == 5
    assert len({view.robots["red"] for view in views}) > 40
    assert len({(view.chip.color, view.chip.symbol) for view in views}) > 12


def test_q2_a_table_may_leave_black_out():
    assert set(start(black_robot=False).view.robots) == {"red", "green", "blue", "yellow"}


@pytest.mark.parametrize(
    ("way", "end"),
    [(N, (2, 0)), (E, (3, 2)), (S, (2, 3)), (W, (1, 2))],
    ids=["rim", "wall", "block", "robot"],
)
def test_q4_a_robot_slides_until_something_stops_it(way, end):
    board = Board(6, 6, walls=((4, 2, W),), blocked=((2, 4),))
    assert board.slide("red", (2, 2), way, others=[(0, 2)]) == ((2, 2), end)


def test_q4_any_robot_may_move_and_a_slide_that_goes_nowhere_is_not_counted():
    play = stage()
    play.send(0, "bid", moves=3)
    play.expire()
    assert play.refusal(0, "move", robot="green", direction="S") == "goes_nowhere"
    play.show(0, [("green", "W"), *SHORTEST])
    assert play.view.chips == (1, 0, 0)


def test_q4_a_robot_that_is_not_in_the_game_cannot_move():
    play = stage(robots={color: cell for color, cell in ROBOTS.items() if color != "black"})
    play.send(0, "bid", moves=3)
    play.expire()
    assert play.refusal(0, "move", robot="black", direction="W") == "no_such_robot"


@pytest.mark.parametrize(
    ("color", "slant", "path"),
    [("red", "/", [(2, 0)]), ("blue", "/", [(2, 2), (5, 2)]), ("black", "\\", [(2, 2), (0, 2)])],
)
def test_q11_a_barrier_lets_its_colour_pass_and_turns_the_others(color, slant, path):
    assert Board(6, 6, barriers=((2, 2, slant, "red"),)).slide(color, (2, 5), N) == ((2, 5), *path)


LOOP = ((1, 1, "/", "red"), (4, 1, "\\", "red"), (4, 4, "/", "red"), (1, 4, "\\", "red"))


@pytest.mark.parametrize(
    ("barriers", "color", "start", "others", "code"),
    [
        (LOOP, "blue", (1, 3), [(2, 1)], "ends_on_barrier"),
        (LOOP, "red", (1, 3), [(1, 0)], "ends_on_barrier"),
        (LOOP, "blue", (1, 3), [], "endless_move"),
        (LOOP[:3], "blue", (1, 4), [(0, 4)], "goes_nowhere"),
    ],
)
def test_q11_a_move_may_not_end_on_a_barrier_nor_where_it_began_nor_never(
    barriers, color, start, others, code
):
    with pytest.raises(Refusal) as refused:
        Board(6, 6, barriers=barriers).slide(color, start, N, others)
    assert refused.value.code == code


def test_q11_the_movers_starting_cell_counts_as_empty():
    puzzle = Puzzle(Board(6, 6, barriers=LOOP[:3]), {"blue": (1, 4)}, Target((0, 4), "blue"))
    assert puzzle.play([("blue", N)]).solved


def test_pitfall_q12_one_straight_slide_does_not_take_the_chip():
    play = stage(robots=ROBOTS | {"red": (5, 1)}, must_ricochet=True)
    assert play.view.puzzle.must_ricochet
    play.send(0, "bid", moves=9)
    play.expire()
    play.show(0, [("red", "S"), ("green", "W"), ("red", "N"), ("red", "S")])
    assert play.view.phase == "demonstrating"
    play.show(0, [("red", "W")])
    play.show(0, [("red", "E")])
    assert play.view.chips == (1, 0, 0)


def test_q12_a_turn_at_a_barrier_is_a_ricochet():
    board = Board(6, 6, barriers=((2, 2, "/", "red"),))
    assert Puzzle(board, {"blue": (2, 5)}, Target((5, 2), "any"), True).play([("blue", N)]).solved


def test_q12_a_robot_already_on_its_destination_has_still_to_ricochet():
    play = stage(must_ricochet=True, robots=ROBOTS | {"green": (0, 0)})
    play.win(0)
    play.expire()
    assert play.view.chip.color == "green"
