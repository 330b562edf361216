"""A distance counts registers, so everything that helps or hinders a robot shows in it."""

from itertools import product

import numpy as np
import pytest

from robotable.rally import Course
from robotable.rally.bots.distances import _OFFERED, _SHARES, _expected_best, distances
from robotable.rally.simulator.simulation import Chart
from tests.kit.rally import E, N, S, W, floor

ROW = range(1, 10)


def distance(facing=E, register=0, **parts):
    """From [1, 5] to a flag at [10, 5]."""
    chart = Chart(floor(flags=[(10, 5)], **parts))
    return distances(chart, chart.cell((10, 5)))[register, chart.pose((1, 5), facing)]


def test_facing_counts():
    assert distance(E) + 0.5 < distance(N) < distance(W)


@pytest.mark.parametrize(
    "hindrance",
    [
        {"walls": [(5, y, E) for y in range(2, 9)]},
        {"pits": [(5, y) for y in range(2, 9)]},
        {"belts": [(x, y, W) for x in ROW for y in range(12)]},
        {"gears": [(x, y, "left") for x in ROW for y in range(12)]},
        {"lasers": [(0, 5, E, 3)]},
    ],
    ids=lambda parts: next(iter(parts)),
)
def test_what_is_in_the_way_counts(hindrance):
    assert distance(**hindrance) > distance() + 1


def test_a_belt_that_goes_the_right_way_helps_and_an_express_one_more():
    along = [(x, 5, E) for x in ROW]
    assert distance(express=along) < distance(belts=along) < distance()


def test_a_pusher_counts_in_its_own_registers():
    parts = {"pits": [(1, 6)], "pushers": [(1, 5, S, (2, 4))]}
    assert distance(W, register=1, **parts) > distance(W, register=0, **parts) + 1


def test_the_largest_course_is_measured_to_the_end_of_a_maze():
    walls = [(x, y, S) for y in range(63) for x in range(64) if x != (0 if y % 2 else 63)]
    chart = Chart(Course(64, 64, walls=tuple(walls), flags=((0, 63),)))
    by_row = [
        distances(chart, chart.cell((0, 63)))[0, chart.pose((32, y), W if y % 2 else E)] for y in range(64)
    ]
    assert (np.diff(by_row) < -20).all()


def test_a_flag_that_is_walled_in_is_far_but_not_infinitely():
    assert distance() + 10 < distance(walls=[(10, 5, way) for way in (N, E, S, W)]) < 100


def test_the_expected_best_card_is_the_mean_over_every_offer():
    costs = np.random.default_rng(1).integers(0, 4, (len(_SHARES), 20)).astype(float)  # With many ties.
    offers = np.array(list(product(range(len(_SHARES)), repeat=_OFFERED)))
    assert _expected_best(costs) == pytest.approx(_SHARES[offers].prod(axis=1) @ costs[offers].min(axis=1))
