"""DriftingDroids' dumps, Roboyard's levels, and ASP files that hold more than an instance."""

import json
import struct
import textwrap
import zlib
from base64 import b64encode
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings

from robotable import BadInput
from robotable.core.grid import Direction
from robotable.ricochet import Board, Puzzle, Target, read_puzzles, to_dump
from robotable.ricochet.notation.driftingdroids import ROBOTS, asks_for_a_turn
from tests.ricochet.notation.samples import (
    ASP,
    CODE,
    DRAWING,
    DUMP,
    GAME_ID,
    JSON,
    PDDL,
    ROBOYARD,
    SMALL,
    puzzles,
)

DUMPED = Puzzle(Board(3, 3, ((1, 0, Direction.E),)), {"red": (0, 0)}, Target((1, 2), "red"))
ENCODING = """\
#script (python)
def main(control): control.ground([("base", [])]) # 100% sure.
#end.
dir(west, -1, 0). dl(east, 1). axis(1..2).
robot(R) :- pos(R,_,_).
pos(R,1,I,0) :- pos(R,I,_).
barrier(I+1,J,west) :- barrier(I,J,east), dim(I),
    dim(I+1).
1 { pick(X) : dim(X) } 1.
:- target(R,I,_), not pos(R,1,I,T), length(T).
:~ go(R,D,T). [1@1,T]
#program step(t). #show go/3.
"""


def packed(data, length=None):
    payload = b64encode((len(data) if length is None else length).to_bytes(4) + zlib.compress(data))
    return f"!DriftingDroids_game!{zlib.crc32(payload):08X}!{payload.decode()}!"


def dump_data(*, version=0, side=3, robots=(0,), walls=(), goals=1, active=(7, 0)):
    planes = bytes(index in walls for index in range(4 * side * side))
    start = struct.pack(f">BiiB{len(robots)}i4x", version, side, side, len(robots), *robots)
    return start + planes + struct.pack(f">i{6 * goals}xiB2x", goals, *active)


def fault_of(text):
    with pytest.raises(BadInput) as caught:
        read_puzzles(text)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [DUMP, f"Try this: {DUMP} (hard!)", textwrap.fill(DUMP, 9), "> " + "\n> ".join(textwrap.wrap(DUMP, 40))],
)
def test_a_dump_is_read_however_it_was_wrapped(text):
    assert read_puzzles(text) == [DUMPED]


def test_dumps_mix_with_codes_and_lines_keep_their_numbers():
    text = f"# {DUMP}\n{textwrap.fill(DUMP, 50)}\n{CODE}{DUMP}\n"
    assert read_puzzles(text) == [DUMPED, SMALL, DUMPED]
    assert fault_of(text + DUMP[:-1]).line == 6


@pytest.mark.parametrize(
    ("text", "case"),
    [
        (DUMP.replace("Bg", "bg"), "dump_mistyped"),
        (packed(bytes(2**22), length=71), "dump_too_large"),
        (packed(dump_data(), length=2**31), "dump_too_large"),
        (packed(dump_data(), length=70), "dump_damaged"),
        (packed(dump_data()[:-1]), "dump_damaged"),
        (packed(dump_data(active=(7, 9))), "dump_damaged"),
        (packed(dump_data(version=1)), "dump_version"),
        (packed(dump_data(side=64)), "board_size"),
        (packed(dump_data(robots=range(6))), "dump_robots"),
        (packed(dump_data(robots=(-1,))), "fact_off_board"),
        (packed(dump_data(walls=[9 + 1])), "dump_one_way_wall"),
        (packed(dump_data(active=(-1, 0))), "dump_no_target"),
        (packed(dump_data(active=(7, 1))), "target_without_robot"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_dump_is_refused_for_its_cause(text, case):
    assert fault_of(text).params["case"] == case


def test_a_printed_board_comes_back_from_its_dump():
    [puzzle] = read_puzzles(GAME_ID)
    assert read_puzzles(to_dump(puzzle)) == [puzzle]


@settings(max_examples=25, deadline=None)
@given(puzzles())
def test_a_written_dump_plays_as_its_puzzle(drawn):
    assume(min(drawn.board.width, drawn.board.height) > 2)
    robots = dict(zip(ROBOTS, drawn.robots.values(), strict=False))
    target = Target(drawn.target.at, "any" if drawn.target.color not in robots else drawn.target.color)
    puzzle = Puzzle(replace(drawn.board, barriers=()), robots, target, drawn.must_ricochet)
    [read] = read_puzzles(to_dump(puzzle))
    assert replace(read, board=puzzle.board) == puzzle
    floor = [(x, y) for x in range(read.board.width) for y in range(read.board.height)]
    for cell in set(floor[::7]) - set(read.board.blocked):
        moves = [
            replace(each, robots={"red": cell}, target=Target(cell, "red")).play().legal_moves()
            for each in (read, puzzle)
        ]
        assert moves[0] == moves[1]


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (SMALL, "needs the green robot"),
        (replace(DUMPED, board=Board(3, 3, barriers=((1, 1, "/", "red"),))), "barriers"),
        (replace(DUMPED, board=Board(2, 3)), "at least 3"),
    ],
)
def test_what_a_dump_cannot_hold_is_refused(puzzle, cause):
    with pytest.raises(BadInput, match=cause):
        to_dump(puzzle)


def test_driftingdroids_asks_for_a_turn_only_where_the_target_is_in_line():
    def asks(robots, target, moves, origin="driftingdroids"):
        puzzle = Puzzle(Board(4, 4), robots, Target(target, "red"), origin=origin)
        assert puzzle.play(moves).solved
        return asks_for_a_turn(puzzle, moves)

    assert asks({"red": (0, 0)}, (0, 0), [])
    assert asks({"red": (0, 0)}, (3, 0), [("red", "E")])
    assert asks({"red": (0, 0), "blue": (1, 0)}, (3, 0), [("blue", "S"), ("red", "E")])
    assert not asks({"red": (0, 0)}, (3, 0), [("red", "E")], origin=None)
    assert not asks({"red": (0, 0)}, (3, 3), [("red", "E"), ("red", "S")])
    assert not asks({"red": (0, 0), "blue": (3, 3)}, (2, 0), [("blue", "N"), ("red", "E")])


@pytest.mark.parametrize(
    "text",
    [
        ROBOYARD.replace(";\n", "; ").replace("# Level 1", ""),
        ROBOYARD.replace(";", "\n").replace(",", " , "),
        ROBOYARD.replace("v2", "mv2").replace("rr", "robot_red").replace("tr", "target_red"),
        "author: Ada\n" + ROBOYARD.replace("board:3,3;", "") + "board:3,3; # The size\n",
    ],
)
def test_a_level_may_be_spelt_in_any_way_that_roboyard_reads(text):
    assert read_puzzles(text) == [SMALL]


def test_a_level_may_have_silver_and_the_multi_coloured_target():
    [puzzle] = read_puzzles(ROBOYARD.replace("rb", "rs").replace("tr", "tm"))
    assert (puzzle.robots["black"], puzzle.target.color) == ((2, 2), "any")


@pytest.mark.parametrize(
    ("text", "line", "case"),
    [
        (ROBOYARD.replace("v2,0", "v4,0"), 3, "fact_off_board"),
        (ROBOYARD.replace("v2,0", "w2,0"), 3, "level_statement"),
        (ROBOYARD.replace("v2,0", "v2 0,0"), 3, "level_statement"),
        (ROBOYARD.replace("v2,0", "hole:1,1"), 3, "level_statement"),
        (ROBOYARD.replace("v2,0", "must_ricochet: yes"), 3, "level_statement"),
        (ROBOYARD.replace("board:3,3;", ""), 3, "level_size"),
        (ROBOYARD.replace("tr1,2;", ""), 2, "no_target"),
        (ROBOYARD + "rg1,1", 11, "level_cut_off"),
        (ASP + "barrier(X,2,east) :- dim(X).", 8, "asp_rule"),
        (ASP + '#include "walls.lp".', 8, "asp_include"),
        (ASP + "#show go/3\npos(green,2,2).", 8, "asp_fact"),
        (ASP + "#const n=3\npos(green,2,2).", 8, "asp_constant"),
        (ASP + "barrier(2,2,1,1).", 8, "asp_shape"),
        (ASP + "wall(2,2,east).\n" + ENCODING, 8, "asp_unknown_fact"),
        (ASP.replace("1..3", "1..n"), 1, "asp_shape"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_nothing_that_changes_the_puzzle_is_passed_over(text, line, case):
    fault = fault_of(text)
    assert (fault.line, fault.params["case"]) == (line, case)


@pytest.mark.parametrize(
    "text",
    [
        ASP + ENCODING,
        ENCODING + ASP,
        "#const n = 3. " + ASP.replace("3", "n").replace("(2,1", "(n - 1,1").replace("\n", " "),
        ASP.replace("east", "1,0").replace("north", "0,-1") + "#show go/3.",
        "# A note\n" + ASP.replace(").\npos(blue", "; blue").replace("pos", "position"),
    ],
)
def test_asp_may_hold_constants_vectors_and_its_encoding(text):
    assert read_puzzles(text) == [SMALL]


@pytest.mark.parametrize(
    "text",
    [
        ROBOYARD + "tb0,1;",
        ASP + "target(blue,1,2).",
        "dim(1..3). target(red,1,1) :- goal(1). target(red,2,2) :- goal(2).",
        PDDL.replace("(and", "(and (at robot-2 cell-1-2)"),
        DRAWING.replace("|           |", "| *         |"),
        json.dumps(json.loads(JSON) | {"target": 2 * [{"at": [0, 1], "color": "red"}]}),
        packed(dump_data(goals=2, active=(-1, 0))),
    ],
)
def test_several_targets_are_refused_as_such(text):
    assert "several targets" in fault_of(text).cause
