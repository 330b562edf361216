"""Course files."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotable.core.errors import BadInput
from robotable.core.grid import ahead
from robotable.rally import Course, read_course
from robotable.rally.board.distance import distance
from robotable.rally.courses import shipped_courses
from tests.kit.rally import E, N, S, W

FILE = """\
course Tiny
about Two rows.
place tiny at 0,0
flag 1 at 2,0

board tiny
>  vv .  #  r   // A comment.
d2 d1 +  *  l
wall 0,0 N W
laser 2,0 E 2
pusher 2,1 N 2 4
"""
TINY = Course(
    5,
    2,
    walls=((0, 0, N), (0, 0, W), (2, 0, W), (2, 1, S)),
    pits=((3, 0),),
    belts=((0, 0, E),),
    express=((1, 0, S),),
    gears=((4, 0, "right"), (4, 1, "left")),
    pushers=((2, 1, N, (2, 4)),),
    lasers=((2, 0, E, 2),),
    repairs=((2, 1),),
    upgrades=((3, 1),),
    flags=((2, 0),),
    docks=((1, 1, N), (0, 1, N)),
    name="Tiny",
    about="Two rows.",
)


def test_r1_every_element_is_read_and_a_laser_or_pusher_brings_its_wall():
    assert read_course(FILE) == TINY


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{FILE}".replace("\n", "\r\n").encode(),
        FILE.encode("utf-16"),
        FILE.replace("\n", "\r"),
        FILE.replace(" ", "\t").replace("\n", "  \n\n  "),
        FILE.replace(" ", "\u00a0"),
        FILE.replace(",", ", ").replace("2 4", "2,4"),
        FILE.replace("course ", "Course: ").replace("N W", "nw"),
        FILE.upper().replace("COURSE TINY", "COURSE Tiny").replace("TWO ROWS", "Two rows"),
        f"```text\n{FILE}```\n",
        "# My course\n#\n" + FILE.replace("\n", "\n  # d1 is a dock\n#----\n"),
        FILE.replace("board tiny\n", "board tiny # Mine.\n# 0 1 2 3 4\n").replace("E 2", "E 2 # Hot.\n#"),
    ],
    ids=[
        *("bom-crlf", "utf-16", "cr", "tabs", "hard-spaces", "commas", "colon", "upper-case"),
        *("fence", "comment-lines", "comments-after-lines"),
    ],
)
def test_a_course_reads_the_same_however_it_is_typed(text):
    assert read_course(text) == TINY


def test_a_hash_is_still_a_pit_in_a_row_and_text_in_a_name():
    course = read_course(FILE.replace(">  vv .", "#  #  .").replace("Tiny", "Tiny # 2"))
    assert (course.pits, course.name) == (((0, 0), (1, 0), (3, 0)), "Tiny # 2")


def test_a_turned_board_turns_everything_on_it_but_not_the_gears_sense():
    course = read_course(FILE.replace("at 0,0", "at 0,0 turned 90").replace("at 2,0", "at 1,2"))
    assert course == replace(
        TINY,
        width=2,
        height=5,
        walls=((1, 0, E), (1, 0, N), (1, 2, N), (0, 2, W)),
        pits=((1, 3),),
        belts=((1, 0, S),),
        express=((1, 1, W),),
        gears=((1, 4, "right"), (0, 4, "left")),
        pushers=((0, 2, E, (2, 4)),),
        lasers=((1, 2, S, 2),),
        repairs=((0, 2),),
        upgrades=((0, 3),),
        flags=((1, 2),),
        docks=((0, 1, E), (0, 0, E)),
    )


@pytest.mark.parametrize(("degrees", "dock"), [(180, (3, 0, S)), (270, (1, 3, W))])
def test_a_board_turns_clockwise(degrees, dock):
    text = FILE.replace("at 0,0", f"at 0,0 turned {degrees}").replace("at 2,0", "at 0,0")
    assert read_course(text).docks[0] == dock


def test_joined_boards_share_their_seam_and_what_none_covers_is_off_the_course():
    course = read_course(FILE + "place annex at 5,0\nboard annex\n. .\nwall 0,0 W")
    assert (course.width, course.height, course.gaps) == (7, 2, ((5, 1), (6, 1)))
    assert course.walled((4, 0), E)
    assert [course.deadly(cell) for cell in [(5, 0), (5, 1)]] == [False, True]
    assert list(course.line((3, 1), E)) == [(3, 1), (4, 1)]


def test_a_course_may_place_shipped_boards_or_draw_its_own_under_their_names():
    assert read_course(FILE + "place packing-hall at 0,2").height == 14
    assert read_course(FILE.replace("tiny", "bay-8")) == TINY


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("course Tiny", "", None, "has no name"),
        ("course Tiny", "Tiny", 1, "expected course, about, place, flag, dock or board"),
        ("about", "course", 2, "two 'course' lines"),
        ("about Two rows.", "format 2", 2, "reads course format 1"),
        ("place tiny at 0,0", "", None, "no board is placed"),
        ("place tiny", "place tinny", 3, "no board called 'tinny'"),
        ("at 0,0", "at 0,0 turned 45", 3, "expected a line like: place"),
        ("at 0,0", "at 60,0", 3, "at most 64 cells a side"),
        ("at 0,0", "at 0,0\nplace tiny at 4,1", 4, "overlaps another at 4,1"),
        ("flag 1 at 2,0", "", None, "at least 1 flag"),
        ("flag 1", "flag 2", None, "number the flags from 1"),
        ("at 2,0", "at 3,0", 4, "flag 1 is on a pit or off the course"),
        ("at 2,0", "at 5,0", 4, "flag 1 is on a pit or off the course"),
        ("at 2,0", "at 2,0\nflag 1 at 0,0", 5, "two flags numbered 1"),
        ("at 2,0", "at 2,0\nflag 2 at 2,0", 5, "two flags on 2,0"),
        ("board tiny", "board tiny\nboard tiny", 7, "two boards called 'tiny'"),
        ("board tiny", "board void\nboard tiny", 6, "'void' has no rows"),
        ("vv", "v>", 7, "'v>' is not a keyword, nor a cell"),
        (">  vv", "#  v>", 7, "In a row # is a pit"),
        ("about Two rows.", "size 5x1", 2, "the boards need 5x2"),
        ("about Two rows.", "size 5x65", 2, "at most 64 cells a side"),
        ("about Two rows.", "size 5x2\nsize 5x2", 3, "two 'size' lines"),
        ("*  l", "*", 8, "this row has 4 cells, and the rows above it have 5"),
        ("d2", ".", None, "at least 2 docks"),
        ("d2", "d1", None, "number the docks from 1, each once; they are 1, 1"),
        ("wall 0,0", "wall 5,0", 9, "5,0 is off this 5x2 board"),
        ("wall 0,0", "wal 0,0", 9, "'wal' is not a keyword"),
        ("E 2", "E 4", 10, "1 to 3 beams"),
        ("N 2 4", "N 6", 11, "registers from 1 to 5"),
        ("N 2 4", "N", 11, "expected a line like: pusher"),
    ],
)
def test_an_error_names_its_line_and_cause(old, new, line, cause):
    with pytest.raises(BadInput) as error:
        read_course(FILE.replace(old, new))
    assert cause in error.value.cause
    assert error.value.line == line


WORDS = st.sampled_from([*FILE.split(), "\n", "turned", "90", "999,999", "d99", "d²", "٣", "İ", "\0", "0"])


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 60), WORDS | st.text(max_size=4)), max_size=4), st.binary(max_size=2)
)
def test_a_mangled_file_gives_a_playable_course_or_bad_input(edits, junk):
    words = FILE.replace("\n", " \n ").split(" ")
    for index, word in edits:
        words[index] = word
    with suppress(BadInput):
        course = read_course(" ".join(words).encode() + junk)
        assert len(course.docks) >= 2
        assert course.flags


@pytest.mark.parametrize("name", shipped_courses())
def test_r3_every_dock_of_a_shipped_course_faces_the_factory_and_reaches_every_flag(name):
    course = shipped_courses()[name]
    for x, y, facing in course.docks:
        assert len(list(course.line((x, y), facing))) > 2
        assert not course.deadly(ahead((x, y), facing))
        assert all(distance(course, flag, (x, y), facing) < 99 for flag in range(len(course.flags)))


def tiled(fixtures):
    """The largest course there is, from one board of one cell."""
    places = "".join(f"place a at {x},{y}\n" for x in range(64) for y in range(64))
    return f"course A\n{places}flag 1 at 2,0\ndock 1 at 0,0 N\ndock 2 at 1,0 N\nboard a\n.\n{fixtures}"


def test_what_a_board_repeats_is_not_multiplied_by_placing_it():
    course = read_course(tiled("wall 0,0 " + "N" * 50_000 + "\npusher 0,0 S " + "13" * 25_000))
    assert len(course.walls) == 64 * 64
    assert {pusher[2:] for pusher in course.pushers} == {(S, (1, 3))}


def test_lasers_and_pushers_have_a_limit():
    with pytest.raises(BadInput, match="line 2050: a course has at most 4096 lasers and pushers"):
        read_course(tiled("laser 0,0 N\npusher 0,0 S 1"))
