"""One small puzzle in every format, and a source of random ones."""

from hypothesis import strategies as st

from robotable.core.grid import DIRECTIONS, Direction
from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.notation.printed import Layout
from robotable.ricochet.pieces import COLORS

SMALL = Puzzle(
    Board(3, 3, ((1, 0, Direction.E), (0, 1, Direction.S))),
    {"red": (0, 0), "blue": (2, 2)},
    Target((1, 2), "red"),
)

JSON = """\
{"width":3,"height":3,"walls":[[1,0,"E"],[0,1,"S"]],"robots":{"red":[0,0],"blue":[2,2]},\
"target":{"at":[1,2],"color":"red"}}
"""

CODE = "rr1-116sf0r3g1e01\n"

DRAWING = """\
+---+---+---+
| R     |   |
+   +   +   +
|           |
+---+   +   +
|     *   B |
+---+---+---+
target: red
"""

ASP = """\
dim(1..3).
barrier(2,1,east).
barrier(1,3,north).
pos(red,1,1).
pos(blue,3,3).
target(red,2,3).
length(9). % not the optimum
"""

PDDL = """\
(define (problem small) (:domain ricochet-robots) ; a (comment
(:objects cell-1-1 cell-1-2 cell-1-3 cell-2-1 cell-2-2 cell-2-3 cell-3-1 cell-3-2 cell-3-3 - cell)
(:init
  (BLOCKED cell-2-1 east) (BLOCKED cell-3-1 west)
  (BLOCKED cell-1-2 south) (BLOCKED cell-1-3 north)
  (at robot-1 cell-1-1)
  (at robot-2 cell-3-3)
  (nothing-is-moving) (= (go-cost) 1))
(:goal (and (at robot-1 cell-2-3) (nothing-is-moving))))
"""

ROBOYARD = """\
# Level 1
board:3,3;
v2,0;
h0,2;h0,2;
h1,0;h1,3;v3,1;
tr1,2;
rr0,0;
rb2,2;
solution:rE rS
num_moves:2
"""

GAME_ID = "0123+41+00F00FFF+21\n"
DUMP = "!DriftingDroids_game!C8B11091!AAAAR3jaY2BgYGAGYUYGKGBkZISzgBiMoOKMMCEGCMkOZgFJRgAEaQAm!"

SMALL_TEXTS = {"json": JSON, "code": CODE, "drawing": DRAWING, "asp": ASP, "pddl": PDDL, "roboyard": ROBOYARD}


@st.composite
def home_made_boards(draw):
    sides = st.integers(2, 6) | st.sampled_from([11, 16, 32])
    width, height = draw(sides), draw(sides)
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    walls = draw(st.lists(st.tuples(cells, st.sampled_from(DIRECTIONS)), max_size=30))
    taken = draw(st.lists(cells, unique=True, max_size=min(12, width * height - 1)))
    split = draw(st.integers(0, len(taken)))
    barriers = [(*at, draw(st.sampled_from("/\\")), draw(st.sampled_from(COLORS))) for at in taken[split:]]
    return Board(width, height, tuple((*at, side) for at, side in walls), taken[:split], barriers)


layouts = st.builds(Layout, st.tuples(*[st.integers(0, 15)] * 4), st.booleans(), st.booleans())
printed_boards = layouts.map(lambda layout: layout.build()[0])


@st.composite
def puzzles(draw, boards=None):
    board = draw(home_made_boards() | printed_boards if boards is None else boards)
    floor = [(x, y) for x in range(board.width) for y in range(board.height) if (x, y) not in board.blocked]
    free = [cell for cell in floor if cell not in {barrier[:2] for barrier in board.barriers}]
    cells = draw(st.lists(st.sampled_from(free), unique=True, min_size=1, max_size=min(5, len(free))))
    robots = dict(zip(draw(st.permutations(COLORS)), cells, strict=False))
    target = Target(draw(st.sampled_from(floor)), draw(st.sampled_from([*robots, "any"])))
    return Puzzle(board, robots, target, draw(st.booleans()), draw(st.none() | st.text(max_size=8)))
