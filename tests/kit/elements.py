"""Courses made from the table of elements, so that a new element joins every test that uses them."""

from itertools import product

from robotable.core.grid import DIRECTIONS
from robotable.rally import Course
from robotable.rally.board.elements import ELEMENTS, Field, Layer

VALUES = {
    Field.WAY: DIRECTIONS,
    Field.TURN: ("left", "right"),
    Field.BEAMS: (1, 2, 3),
    Field.REGISTERS: ((2, 4), (1, 3, 5), (3,)),
}


def every_form(element):
    """Each set of values that the tests give an element."""
    return list(product(*(VALUES[kind] for kind in element.fields.values())))


def jumble(random, side):
    """A crowded course with every element, and its cells that are safe to stand on."""
    cells = list(product(range(side), repeat=2))
    random.shuffle(cells)
    gap, *on_course = cells
    bare, parts = iter(on_course), {}
    for element in ELEMENTS:
        count = 1 if element.danger > 1 or not element.fields else side * side // 6
        floor = element.layer is Layer.FLOOR
        places = [next(bare) for _ in range(count)] if floor else random.choices(on_course, k=count + 1)
        parts[element.name] = tuple((*cell, *random.choice(every_form(element))) for cell in places)
    safe = [cell for cell in on_course if cell not in parts["pits"]]
    edges = [[(n, 0, "N"), (side - 1, n, "E"), (n, side - 1, "S"), (0, n, "W")] for n in range(side)]
    rim = [wall for walls in edges for wall in walls if wall[:2] != gap and random.random() < 0.8]
    inner = [(*cell, random.choice(DIRECTIONS)) for cell in random.sample(safe, side)]
    flags = tuple(random.sample(safe, random.choice([1, 2, 2])))
    return Course(side, side, walls=(*inner, *rim), gaps=(gap,), flags=flags, **parts), safe
