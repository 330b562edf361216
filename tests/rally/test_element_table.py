"""Every part of the product knows every element of the table. One that is left out anywhere fails here."""

import json
import re
from dataclasses import fields, replace
from importlib.resources import files
from random import Random
from typing import get_args

import pytest

from robotable.core.grid import DIRECTIONS, Direction
from robotable.envs import rally_v0
from robotable.rally import Course, read_course
from robotable.rally.board.cards import DECK, REGISTERS
from robotable.rally.board.drawing import draw_map
from robotable.rally.board.elements import ELEMENTS, Field, Layer
from robotable.rally.board.floor import BEFORE_CARDS, MACHINES, Machine
from robotable.rally.board.layout import Layout
from robotable.rally.board.reach import ride
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.courses.lengths import fingerprint
from robotable.rally.courses.writing import write_course
from robotable.rally.simulator.floors import EFFECTS, floor_of
from robotable.rally.simulator.layout import CARD_MOTIONS
from robotable.rally.simulator.simulation import chart_of
from robotable.rally.turn.forecast import try_card
from robotable.rally.turn_files.records import read_turn
from tests.kit.elements import every_form, jumble
from tests.kit.rally import robot

BARE = Course(12, 12, flags=((3, 3),), docks=((0, 11, "N"), (1, 11, "N")), name="Bare")
each_element = pytest.mark.parametrize("element", ELEMENTS, ids=lambda element: element.name)


def with_one(element, values):
    """The bare course with this element beside its flag, and the wall that it hangs on."""
    walls = ((3, 2, values[0].turned(2)),) if element.layer is Layer.WALL else ()
    return replace(BARE, walls=walls, **{element.name: ((3, 2, *values),)})


def with_and_without(element):
    course = with_one(element, every_form(element)[0])
    return course, replace(course, **{element.name: ()})


def test_the_table_has_every_part_of_a_course_that_is_not_its_frame():
    frame = {"width", "height", "walls", "flags", "docks", "gaps", "boards", "name", "about"}
    assert {part.name for part in fields(Course)} - frame == {element.name for element in ELEMENTS}


def test_every_element_that_acts_has_a_rule_and_a_beat():
    acting = sorted((element for element in ELEMENTS if element.acts), key=lambda element: element.acts)
    assert [*BEFORE_CARDS, *MACHINES] == [element.name for element in acting]
    assert set(get_args(Machine)) == {element.name for element in acting}


def test_the_browser_has_the_same_table():
    source = files("robotable").joinpath("web/rally/elements.js").read_text("utf-8")
    rows = re.findall(r'^    name: "(\w+)",\n    layer: "(\w+)",\n(.*?)^  }', source, re.M | re.S)
    assert {name: layer for name, layer, _ in rows} == {
        each.name: each.layer.name.lower() for each in ELEMENTS
    }

    catalogue = files("robotable").joinpath("web/locales/en/rally/setup.ftl").read_text("utf-8")

    def worded(kind):
        return {name.replace("-", "_") for name in re.findall(rf"^rally-{kind}-(\S+) =", catalogue, re.M)}

    assert worded("caption") == {element.name for element in ELEMENTS if element.acts}
    assert worded("fate") == {name for name, _, rest in rows if "destroys:" in rest}


@each_element
def test_it_has_an_explanation_and_a_tool_with_a_hint(element):
    catalogues = files("robotable").joinpath("web/locales/en/rally")
    name = element.name.replace("_", "-")
    assert f"\nrally-element-{name} =" in catalogues.joinpath("setup.ftl").read_text("utf-8")
    tools = catalogues.joinpath("editor.ftl").read_text("utf-8")
    assert re.search(rf"^editor-tool-{name} = .+\n    \.hint = ", tools, re.M)


@each_element
def test_it_makes_a_course_different_and_shows_in_both_drawings(element):
    course, without = with_and_without(element)
    assert course != without
    assert fingerprint(course) != fingerprint(without)
    assert list(draw_map(course)) != list(draw_map(without))
    assert element.legend in str(course)
    assert course._repr_svg_() != without._repr_svg_()


@each_element
def test_it_comes_back_from_a_course_file_and_a_turn_file(element):
    for values in every_form(element):
        course = with_one(element, values)
        assert read_course(write_course(course)) == course
        board = {"width": 12, "height": 12, element.name: getattr(course, element.name)}
        turn = {"board": board, "robots": [{"name": "A", "at": [0, 0], "facing": "N", "powered_down": True}]}
        given = read_turn(json.loads(json.dumps(turn))).board.course
        assert getattr(given, element.name) == getattr(course, element.name)


@each_element
def test_it_turns_with_its_board_in_a_file_and_in_play(element):
    values = every_form(element)[0]
    course = with_one(element, values)
    expected = ((9, 3, *(Direction.E if value == Direction.N else value for value in values)),)
    placed = read_course(write_course(course).replace("board-1 at 0,0", "board-1 at 0,0 turned 90"))
    rotated = Layout(turns=(((0, 0, 12, 12), 1),)).course(course)
    assert getattr(placed, element.name) == getattr(rotated, element.name) == expected


@each_element
def test_an_agent_sees_it_and_each_of_its_values(element):
    def seen(course):
        env = rally_v0.raw_env(course=course)
        env.reset(seed=1)
        return env.observe("player_0")["observation"].tobytes()

    forms = every_form(element)[:4]
    courses = [with_and_without(element)[1], *(with_one(element, values) for values in forms)]
    assert len(set(map(seen, courses))) == len(courses)


@each_element
def test_the_checker_counts_it_as_dangerous_if_it_can_destroy_a_robot(element):
    course = replace(with_and_without(element)[0], walls=())
    destroys = any(ride(course, (3, 2), register) is None for register in range(REGISTERS))
    assert (element.danger == 2) == destroys
    assert inspect_course(course).scores[0] >= element.danger
    assert course.timed == (Field.REGISTERS in element.fields.values())


@each_element
def test_the_simulator_knows_it_and_each_of_its_values(element):
    assert element.name in EFFECTS
    courses = [with_and_without(element)[1], *(with_one(element, values) for values in every_form(element))]
    assert len({floor_of(course).tobytes() for course in courses}) == len(courses)


def test_the_simulators_tables_move_a_lone_robot_as_the_referee_does():
    for seed in range(20):
        random = Random(seed)
        course, safe = jumble(random, 5)
        chart = chart_of(course)
        for cell in safe:
            for register in range(REGISTERS):
                facing, card = random.choice(DIRECTIONS), random.choice([None, *DECK[::6]])
                end, _ = try_card(course, {0: robot(*cell, facing)}, 0, register, card)
                pose = chart.moves()[register, CARD_MOTIONS[(card or 0) // 10], chart.pose(cell, facing)]
                lost = chart.deadly[pose >> 2] or chart.beams[pose >> 2] >= 10
                assert lost if end.wreck else pose == chart.pose(end.at, end.facing), (seed, cell, register)
