from dataclasses import replace
from itertools import combinations
from math import dist
from xml.etree import ElementTree

from robotable.ricochet import Solution
from robotable.ricochet.notation.svg import solution_svg
from tests.ricochet.notation.samples import SMALL

SOLUTION = Solution("optimal", (("red", "E"), ("red", "S")))


def picture(puzzle, solution):
    return ElementTree.fromstring(solution_svg(puzzle, solution).encode())


def test_a_picture_has_letters_for_robots_and_a_number_for_each_move():
    svg = picture(SMALL, SOLUTION)
    assert len(svg.findall(".//{*}polyline")) == 2
    assert [text.text for text in svg.findall("{*}g/{*}text[@font-weight]")] == ["R", "B", "1", "2"]
    assert {"Shortest route: 2 moves", "red →", "red ↓"} <= set(svg.itertext())


def test_moves_over_the_same_cells_keep_their_numbers_apart():
    svg = picture(SMALL, Solution("optimal", (("blue", "W"), ("blue", "E"), ("blue", "W"))))
    badges = [(float(c.get("cx")), float(c.get("cy"))) for c in svg.findall("{*}g/{*}circle[@r='10']")]
    assert min(dist(a, b) for a, b in combinations(badges, 2)) >= 20


def test_an_id_stays_text():
    svg = picture(replace(SMALL, id="</title><script>\x00\ud800"), SOLUTION)
    assert not svg.findall(".//{*}script")
    assert r"</title><script>\x00\ud800" in svg.findtext("{*}title")


def test_a_picture_without_a_route_says_why():
    assert "Gave up: any route has at least 9 moves" in picture(SMALL, Solution("gave_up", (), 9)).itertext()
