"""A course as text and as SVG."""

from dataclasses import replace
from xml.etree import ElementTree

from robotable.rally import read_course
from robotable.rally.board.drawing import draw_course, draw_map
from robotable.rally.board.svg import course_svg

YARD = read_course("""course Yard
place yard at 0,0
flag 1 at 3,0
flag 2 at 2,2
board yard
#  >> r  +
.  .  .  .
d1 d2 .  v
laser 0,1 E
wall 2,1 E
pusher 2,2 N 2 4
""")
MAP = """\
     0   1   2   3
   +   +   +   +   +
 0   #  >>   r  F1+
   +   +   +   +   +
 1 |!=   ~   ~ |Bo<
   +   +   +   +   +
 2  d1  d2  F2p  v
   +   +   +---+   +"""
UNRULY = "<script>\x1b[2J\x00&"


def texts(svg, tag):
    return [element.text for element in ElementTree.fromstring(svg).iterfind(f".//{{*}}{tag}")]


def test_the_map_shows_every_element_and_the_robots():
    assert "\n".join(draw_map(YARD, [((3, 1), "W", "Bob")])) == MAP


def test_a_course_prints_its_name_map_and_key():
    assert str(YARD).startswith(f"Yard\n{MAP.replace('Bo<', '')}\n# pit")


def test_the_picture_numbers_docks_pushers_and_flags():
    assert texts(YARD._repr_svg_(), "text") == ["1", "2", "24", "1", "2"]


def test_names_stay_text():
    course, robots = replace(YARD, name=UNRULY), [((3, 1), "W", UNRULY), ((1, 1), "N", "\x1b漢")]
    drawn, svg = draw_course(course, robots), course_svg(course, robots)
    assert drawn.replace("\n", "").isprintable()
    assert " 1 |!=  ??^  ~ |<s<\n" in drawn
    assert texts(svg, "title")[:2] == [r"<script>\x1b[2J\x00&"] * 2
    assert not texts(svg, "script")
