import pytest

from robotable import BadInput
from robotable.ricochet import Target, read_puzzles
from robotable.ricochet.sections import assemble
from tests.ricochet.notation.samples import ASP, GAME_ID, PDDL, SMALL

FREE = " ".join(f"(free cell-{x}-{y})" for x in "123" for y in "123" if x + y not in ("11", "33"))
STEPS = " ".join(
    f"(next cell-{a}-{b} cell-{a}-{b + 1} south) (next cell-{a}-{b + 1} cell-{a}-{b} north) "
    f"(next cell-{b}-{a} cell-{b + 1}-{a} east) (next cell-{b + 1}-{a} cell-{b}-{a} west)"
    for a in (1, 2, 3)
    for b in (1, 2)
)
FULL_PDDL = PDDL.replace("(:init", f"(:init {FREE} {STEPS}")


def test_a_game_id_gives_rows_before_columns():
    [puzzle] = read_puzzles(GAME_ID)
    assert puzzle.robots == {"red": (0, 0), "green": (0, 15), "blue": (15, 0), "yellow": (15, 15)}
    assert puzzle.target == Target((1, 2), "green")
    assert puzzle.id == GAME_ID.strip()


def test_a_game_id_has_no_barriers_and_its_fifth_robot_is_black():
    [puzzle] = read_puzzles("F49E+5F+0001020304+75")
    assert set(assemble(["4D", "1B", "2C", "3D"])[0].walls) <= set(puzzle.board.walls)
    assert (puzzle.board.barriers, puzzle.robots["black"]) == ((), (4, 0))
    assert puzzle.target == Target((5, 7), "any")


def test_pddl_with_its_whole_grid_is_read_and_named():
    assert [(puzzle, puzzle.id) for puzzle in read_puzzles(FULL_PDDL)] == [(SMALL, "small")]


def test_asp_may_list_each_dim_and_put_facts_on_one_line():
    assert read_puzzles(ASP.replace("dim(1..3).", "%* a\nnote *% dim(3). dim( 1 ). dim(2).")) == [SMALL]


def test_walled_in_cells_are_blocked_unless_something_stands_there():
    sealed = ASP + "barrier(3,1,south)."
    assert read_puzzles(sealed)[0].board.blocked == ((2, 0),)
    assert read_puzzles(sealed + "pos(green,3,1).")[0].board.blocked == ()


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (GAME_ID, "+21", "+2", 1, "mistyped or cut off"),
        (GAME_ID, "+41", "+51", 1, "5 robots"),
        (GAME_ID, "+21", "+22", 1, "[2, 2], is not a green destination"),
        (GAME_ID, "00F0", "0000", 1, "both on [0, 0]"),
        (GAME_ID, "0123", "!DriftingDroids_game!", 1, "dump is mistyped or cut off"),
        (ASP, "(2,1,east)", "(4,1,east)", 2, "(4, 1) is off the 3x3 board"),
        (ASP, "east", "right", 2, "not a direction"),
        (ASP, "barrier(1", "barier(1", 3, "'barier' is unknown"),
        (ASP, "blue,3,3", "blue,1,1", 5, "both on (1, 1)"),
        (ASP, "blue,3,3", "red,3,3", 5, "placed twice"),
        (ASP, "blue,3,3", "blue,3 3,3", 5, "expected pos(ROBOT,X,Y)"),
        (ASP, "3,3).", "3,3)", 5, "full stop"),
        (ASP, "target(red", "target(green", 6, "no robot of that colour"),
        (ASP, "length(9)", "target(red,1,2)", 7, "second target"),
        (ASP, "1..3", "3", 1, "dim(1) is missing"),
        (ASP, "1..3", "0..3", 1, "counts from 1"),
        (ASP, "1..3", "1..999999", 1, "sides run from 2 to 32"),
        (PDDL, "(BLOCKED cell-3-1 west)", "", 4, "(blocked cell-3-1 west) is missing"),
        (PDDL, "BLOCKED cell-1-2", "BLOCKED cell-1-4", 5, "off the 3x3 board"),
        (PDDL, "BLOCKED cell-1-2", "BLOKED cell-1-2", 5, "expected (next"),
        (PDDL, "robot-2 cell-3-3", "robot-2 cell-1-1", 7, "both on (1, 1)"),
        (PDDL, "(go-cost) 1", "(go-cost) 2", 8, "only moves are counted"),
        (PDDL, "robot-1 cell-2-3", "robot-3 cell-2-3", 9, "no robot of that colour"),
        (PDDL, "))))", ")))", 1, "never closed"),
        (PDDL, "(problem small)", "(domain small)", 1, "give a problem file"),
        (FULL_PDDL, "(free cell-2-2)", "", 3, "cell-2-2 is not free"),
        (FULL_PDDL, "(free cell-2-2)", "(free cell-1-1)", 3, "also holds a robot"),
        (FULL_PDDL, "(next cell-2-2 cell-2-3 south)", "", 3, "cell-2-3 south) is missing"),
        (FULL_PDDL, "cell-2-2 cell-2-3 south", "cell-2-2 cell-1-1 south", 3, "not the cell south"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_gets_its_line_and_cause(text, old, new, line, cause):
    with pytest.raises(BadInput) as caught:
        read_puzzles(text.replace(old, new))
    assert caught.value.line == line
    assert cause in caught.value.cause
