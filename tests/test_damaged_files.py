"""A damaged file of any format is refused with `BadInput`, or else is shown and written as harmless text."""

import json
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import example, given

from robotable import BadInput, registry
from robotable.core.reading import MAX_NESTING, one_json_value
from robotable.rally import read_course
from robotable.rally.board.drawing import draw_course
from robotable.rally.board.svg import course_svg
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.courses.writing import write_course
from robotable.rally.turn_files.report import report
from robotable.rally.turn_files.resolve import resolve_all
from robotable.ricochet import read_puzzles, to_code, to_drawing, to_json
from robotable.ricochet.notation.svg import to_svg
from robotable.tables.replays import checked_replay
from tests.kit.fuzzing import HOSTILE, damaged_json, damaged_text, effort
from tests.kit.tiled import SMALL_MAP
from tests.ricochet.notation.samples import DUMP, GAME_ID, SMALL_TEXTS

RELEASED = Path(__file__).with_name("released") / "0.1"
PUZZLE = json.loads(SMALL_TEXTS["json"]) | {"id": "a", "barriers": [[1, 1, "/", "red"]], "blocked": [[2, 0]]}
COURSE = (RELEASED / "hop.course").read_text("utf-8") + "laser 0,1 E 2\npusher 2,1 W 1 3\nabout A hop.\n"
TURN = json.loads("""
{"id":"t","variant":"holdem","flop":[490,670,70,80],"button":"b","registers":2,
 "board":{"width":4,"height":4,"walls":[[0,2,"W"],[0,3,"W"]],"pits":[[3,0]],"belts":[[2,2,"E"]],
  "express":[[3,2,"S"]],"gears":[[1,0,"right"]],"pushers":[[0,2,"E",[1,3]]],"lasers":[[0,3,"E",2]],
  "repairs":[[2,0]],"upgrades":[[2,1]],"flags":[[3,3]]},
 "robots":[{"name":"a","at":[0,0],"facing":"S","damage":0,"flags":0,"archive":[0,0],"powered_down":false,
   "program":[null,500,100,110,120],"picks":[80,null,null,null,null],"trumps":[null,null,null,null,null]},
  {"name":"b","at":[1,1],"facing":"S","program":[null,130,140,150,160],"picks":[490,null,null,null,null]}]}
""")


def harmless(text):
    assert text.replace("\n", "").isprintable(), ascii(text)


def picture(svg):
    assert not any(part.tag.endswith("script") for part in ElementTree.fromstring(svg.encode()).iter())


def use_puzzles(text):
    for puzzle in read_puzzles(text):
        harmless(to_drawing(puzzle) + to_code(puzzle))
        picture(to_svg(puzzle))
        assert read_puzzles(to_json(puzzle).encode()) == [puzzle]


def use_course(text):
    course = read_course(text)
    inspect_course(course)
    harmless(draw_course(course) + write_course(course))
    picture(course_svg(course))
    assert read_course(write_course(course).encode()).name == course.name


def use_turns(text):
    for resolution in resolve_all(text):
        harmless(report(resolution) + json.dumps(resolution.as_json()))


def use_replay(text):
    checked_replay(registry.games({}), one_json_value(text)).model_dump_json()


def short_replay(game):
    """With one event of each type."""
    replay = json.loads((RELEASED / f"{game}-replay.json").read_bytes())
    return json.dumps(
        replay | {"events": list({event["type"]: event for event in replay["events"]}.values())}
    )


FILES = {
    **{name: (use_puzzles, text) for name, text in SMALL_TEXTS.items()},
    "json": (use_puzzles, json.dumps(PUZZLE)),
    "dump": (use_puzzles, DUMP),
    "game-id": (use_puzzles, GAME_ID),
    "course": (use_course, COURSE),
    "tiled": (use_course, SMALL_MAP),
    "turn": (use_turns, json.dumps(TURN)),
    **{f"{game}-replay": (use_replay, short_replay(game)) for game in ("rally", "ricochet")},
}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file(name):
    use, sound = FILES[name]
    use(sound)
    damaged = damaged_text(sound)
    if sound.startswith("{"):
        damaged |= damaged_json(json.loads(sound)).map(json.dumps)

    @effort(60)
    @given(damaged)
    @example("")
    def attempt(text):
        with suppress(BadInput):
            use(text)

    attempt()


@pytest.mark.parametrize("name", HOSTILE, ids=ascii)
def test_any_name_stays_text(name):
    use_puzzles(json.dumps(PUZZLE | {"id": name}))
    use_turns(json.dumps(TURN | {"id": name}))
    with suppress(BadInput):
        use_turns(json.dumps(TURN).replace('"b"', json.dumps(name)))
    for line in (f"course a{name}b", f"quoted course {json.dumps(name)}"):
        with suppress(BadInput):
            use_course(COURSE.replace("course Hop", line))


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_nesting(opening, closing):
    deepest = opening * MAX_NESTING + '"[[["' + closing * MAX_NESTING
    assert one_json_value(deepest) == json.loads(deepest)
    for extra in (1, 100_000):
        with pytest.raises(BadInput, match=f"line 2: the JSON is nested more than {MAX_NESTING} deep"):
            one_json_value("\n" + opening * extra + deepest + closing * extra)
