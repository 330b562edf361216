from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotable import BadInput, Direction, Refusal
from robotable.ricochet import Board, Puzzle, Target, read_puzzles, to_drawing
from robotable.ricochet.notation.drawing import draw
from robotable.ricochet.pictures.glyphs import BOXED, PLAIN
from robotable.ricochet.pieces import COLORS
from tests.ricochet.notation.samples import DRAWING, SMALL, puzzles

PUZZLE = Puzzle(
    Board(4, 3, ((2, 0, "E"), (3, 1, "S")), ((0, 2), (1, 2)), ((1, 0, "\\", "green"),)),
    {"red": (0, 0), "black": (3, 0)},
    Target((3, 1), "red"),
    must_ricochet=True,
    id="Kept 1",
)
MOVES = [("red", "S"), ("red", "E")]

# People keep drawings: these must be read for ever, even if the writer changes.
KEPT_PLAIN = r"""
id: Kept 1
     0   1   2   3
   +---+---+---+---+
 0 | R   \g    | K |
   + v .   .   +   +
 1 | 1 > > > > > *2|
   +   .   .   +---+
 2 |#######        |
   +---+---+---+---+
target: red
must ricochet: yes
"""
KEPT_BOXED = r"""
id: Kept 1
     0   1   2   3
   ┏━━━━━━━━━━━┳━━━┓
 0 ┃ R   \g    ┃ K ┃
   ┃ ↓ ·   ·   ╹   ┃
 1 ┃ 1 →───→───→ *2┃
   ┃   ·   ·   ╺━━━┫
 2 ┃░░░░░░░        ┃
   ┗━━━━━━━━━━━━━━━┛
target: red
must ricochet: yes
"""


def drawn(puzzle, glyphs, slides):
    return "".join("".join(stroke[0] for stroke in line) + "\n" for line in draw(puzzle, glyphs, slides))


@pytest.mark.parametrize(("glyphs", "kept"), [(PLAIN, KEPT_PLAIN), (BOXED, KEPT_BOXED)])
def test_kept_drawings_open_and_show_the_route(glyphs, kept):
    [puzzle] = read_puzzles(kept)
    assert (puzzle, puzzle.id) == (PUZZLE, "Kept 1")
    assert "\n" + drawn(PUZZLE, glyphs, PUZZLE.play(MOVES).slides) == kept


@settings(deadline=None)
@given(
    puzzles(),
    st.sampled_from([PLAIN, BOXED]),
    st.lists(st.tuples(st.sampled_from(COLORS), st.sampled_from(Direction)), min_size=20, max_size=60),
)
def test_no_route_changes_what_is_read_back(puzzle, glyphs, moves):
    position = puzzle.play([])
    for move in moves:
        with suppress(Refusal):
            position = position.move(*move)
    assert read_puzzles(drawn(puzzle, glyphs, position.slides)) == [puzzle]


def test_an_id_cannot_add_lines():
    assert read_puzzles(to_drawing(replace(SMALL, id="a\nmust ricochet: yes"))) == [SMALL]


def test_rules_may_stand_above_a_board():
    assert read_puzzles("Must_Ricochet: YES\n" + DRAWING) == [replace(SMALL, must_ricochet=True)]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("| R     |   |", "| R    |   |", 2, "has 12 characters, and the top rim has 13"),
        ("| R     |   |", "| R    |    |", 2, "the cell [1, 0] has"),
        ("| R     |   |", "|   R   |   |", 2, "'r' lies between the cells"),
        ("| R     |   |", "| R     #   |", 2, "not both blocked"),
        ("| R     |   |", "| R\t|   |", 2, "tab"),
        ("|           |", "|     2     |", 4, "the cell [1, 1] has"),
        ("|           |", "|     /     |", 4, "a barrier like /g"),
        ("|           |", "|     B     |", 6, "second blue robot"),
        ("|           |", "|     *     |", 6, "second target"),
        ("+   +   +   +\n", "", 3, "rows of cells and of walls take turns"),
        ("+---+---+---+\n| R", "+--+--+--+--+\n| R", 1, "3 characters to a cell"),
        ("+---+---+---+\ntarget", "target", 6, "should end here with a rim"),
        ("*", " ", 1, "no target"),
        ("target: red", "", 1, "the target has no colour"),
        ("target: red", "target: green", 8, "no robot of that colour"),
        ("target: red", "target: pink", 8, "must be one of"),
        ("target: red", "target: red\ntarget: blue", 9, "several targets"),
        ("target: red", "target: red\nmust richochet: yes", 9, "is unknown"),
        ("target: red", "target: red\nmust ricochet", 9, "expected a board's top rim"),
        ("target: red", "target: red\nmust ricochet: maybe", 9, "yes or no"),
        ("target: red", "target: red\nid: late", 9, "goes above its board"),
    ],
)
def test_a_slip_gets_its_line_and_cause(old, new, line, cause):
    with pytest.raises(BadInput) as caught:
        read_puzzles(DRAWING.replace(old, new))
    assert caught.value.line == line
    assert cause in caught.value.cause
