import pytest

from robotable.core.grid import Direction, Walls, ahead, inside, turn_cell

N, E, S, W = Direction


def test_x_grows_east_and_y_south():
    assert [ahead((3, 3), way) for way in (N, E, S, W)] == [(3, 2), (4, 3), (3, 4), (2, 3)]


def test_quarter_turns_are_clockwise():
    assert [N.turned(quarters) for quarters in (-1, 0, 1, 2, 3, 5)] == ["W", "N", "E", "S", "W", "E"]


def test_inside_ends_at_each_rim():
    cells = [(0, 0), (2, 1), (-1, 0), (0, -1), (3, 0), (0, 2)]
    assert [cell for cell in cells if inside(cell, 3, 2)] == [(0, 0), (2, 1)]


@pytest.mark.parametrize(
    ("quarters", "cell"), [(0, (1, 0)), (1, (1, 1)), (2, (3, 1)), (3, (0, 3)), (-1, (0, 3))]
)
def test_a_cell_turns_with_a_grid_that_is_not_square(quarters, cell):
    assert turn_cell((1, 0), 5, 2, quarters) == cell


def test_a_wall_blocks_one_border_from_both_sides():
    walls = Walls([(1, 1, E)])
    blocked = [
        ((x, y), way) for x in range(4) for y in range(3) for way in Direction if walls.blocks((x, y), way)
    ]
    assert blocked == [((1, 1), E), ((2, 1), W)]
