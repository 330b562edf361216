"""Puzzles for the solver's tests: seeded ones on small boards, and deep ones with known optima."""

from random import Random

from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.pieces import COLORS
from robotable.ricochet.sections import assemble


def random_puzzle(seed: int, longest_side: int = 6, most_robots: int = 5) -> Puzzle:
    dice = Random(seed)
    width, height = dice.randint(2, longest_side), dice.randint(2, longest_side)
    cells = [(x, y) for x in range(width) for y in range(height)]
    dice.shuffle(cells)
    colors = dice.sample(COLORS, dice.randint(1, min(most_robots, len(cells) - 1)))
    robots = {color: cells.pop() for color in colors}
    blocked = [cells.pop() for _ in range(dice.choice([0, 0, len(cells) // 8]))]
    at = dice.choice([*cells, *cells, *robots.values()])
    crowd = dice.choice([0, 0, 0, len(cells) // 12 + 1, len(cells) // 5, len(cells) // 2])
    barriers = [(*cells.pop(), dice.choice("/\\"), dice.choice(COLORS)) for _ in range(crowd)]
    density = dice.choice([0, 0.05, 0.1, 0.2, 0.3])
    sides = [(x, y, side) for x in range(width) for y in range(height) for side in "ES"]
    walls = [wall for wall in sides if dice.random() < density]
    target = Target(at, "any" if dice.random() < 0.3 else dice.choice(colors))
    return Puzzle(Board(width, height, walls, blocked, barriers), robots, target, dice.random() < 0.4)


def _printed(faces, cells, at, color, must_ricochet=False) -> Puzzle:
    robots = dict(zip(COLORS, cells, strict=False))
    return Puzzle(assemble(faces.split())[0], robots, Target(at, color), must_ricochet)


# Each optimum comes from at least two other searches.
KNOWN = [
    (14, _printed("1B 4C 3A 2B", [(9, 13), (0, 10), (15, 11), (6, 15)], (9, 1), "yellow")),
    (16, _printed("1B 4C 2A 3B", [(3, 11), (3, 9), (2, 5), (2, 14)], (9, 1), "yellow")),
    (17, _printed("2B 1A 3C 4C", [(2, 13), (3, 14), (3, 11), (3, 15)], (6, 3), "blue")),
    (18, _printed("1B 2C 3B 4B", [(6, 6), (12, 8), (15, 0), (14, 2)], (1, 13), "red")),
    (19, _printed("4C 2B 1B 3C", [(1, 10), (0, 0), (1, 2), (6, 2)], (12, 6), "blue")),
    (13, _printed("2B 3C 4A 1B", [(15, 3), (15, 14), (0, 10), (1, 2), (5, 4)], (6, 3), "blue")),
    (13, _printed("1B 4A 2B 3C", [(5, 13), (4, 5), (4, 0), (13, 7), (14, 10)], (9, 12), "blue")),
    (10, _printed("2C 3C 1B 4C", [(13, 7), (5, 6), (11, 5), (14, 15)], (2, 8), "any")),
    (9, _printed("1B 3B 4A 2A", [(2, 15), (0, 11), (0, 0), (14, 11)], (8, 10), "any")),
    (11, _printed("4C 1D 3D 2B", [(10, 2), (10, 10), (1, 0), (7, 0)], (12, 11), "red")),
    (10, _printed("3C 1D 4B 2A", [(10, 2), (12, 4), (14, 0), (10, 4)], (13, 14), "red")),
    (12, _printed("1C 4C 2C 3A", [(14, 13), (3, 5), (14, 0), (1, 14)], (10, 6), "green", True)),
    (8, _printed("2B 3B 4C 1C", [(10, 1), (4, 2), (6, 10), (7, 3)], (8, 13), "any", True)),
]


def open_field(side: int) -> Puzzle:
    """Five robots must build their way to the middle of an empty board: far beyond any test's limits."""
    last = side - 1
    robots = dict(zip(COLORS, [(0, 0), (last, 0), (0, last), (last, last), (1, 0)], strict=True))
    return Puzzle(Board(side, side), robots, Target((side // 2 - 1, side // 2), "red"))
