"""The course editor, by mouse, by touch and by keyboard."""

import re
from dataclasses import replace

from pydantic import TypeAdapter

from robotable.rally.board.course import Course
from robotable.rally.courses import read_course, read_draft, shipped_courses
from robotable.rally.courses.writing import write_course
from tests.kit.browser import PHONE, Keyboard
from tests.kit.clicking import race_until
from tests.kit.server import Player
from tests.kit.tiled import drop, tiled_map

_PIXELS = """(svg, points) => points.map(([x, y]) => {
  const point = new DOMPoint(100 * x + 50, 100 * y + 50).matrixTransform(svg.getScreenCTM());
  return { x: point.x, y: point.y };
})"""


def paint(device, tool, *points):
    """One stroke. Whole numbers are the middles of cells."""
    device.press(tool)
    first, *rest = device.page.locator(".canvas > svg").evaluate(_PIXELS, points)
    if device.size == PHONE:
        touch = device.context.new_cdp_session(device.page)
        for kind, fingers in [("Start", [first]), *(("Move", [point]) for point in rest), ("End", [])]:
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        return
    device.page.mouse.move(**first)
    device.page.mouse.down()
    for point in rest:
        device.page.mouse.move(**point)
    device.page.mouse.up()


def command(device, name):
    if device.size == PHONE:
        device.press("Menu")
    device.press(name)


def saved(device):
    with device.page.expect_download() as download:
        command(device, "Save")
    return download.value.path().read_bytes()


def open_file(device, content):
    with device.page.expect_file_chooser() as chooser:
        command(device, "Open")
    chooser.value.set_files({"name": "mine.course", "mimeType": "text/plain", "buffer": content})


def test_paint_a_course_test_drive_it_host_it_and_play_a_turn(device, server):
    ada = device().open("/editor")
    page = ada.page
    command(ada, "New")
    ada.sees("Packing Hall")
    ada.audit("editor-new")
    ada.press(re.compile("One board"))
    command(ada, "Details")
    page.get_by_label("Name").fill("<b>Yard</b> // 1")
    ada.press("Done")
    paint(ada, "Belt", (1, 1), (3, 1), (3, 2))
    paint(ada, "Express", (5, 2), (3, 2))  # It joins the belt.
    paint(ada, "Gear", (7, 1))
    paint(ada, "Gear", (8, 1))
    paint(ada, "Gear", (8, 1))
    paint(ada, "Pit", (10, 3), (10, 4))
    paint(ada, "Repair", (0, 5))
    paint(ada, "Upgrade", (1, 5))
    paint(ada, "Cut out", (11, 0))
    paint(ada, "Wall", (4, 11.45), (6, 11.55))
    paint(ada, "Wall", (9.4, 8))
    ada.press("Laser")
    ada.press("Beams: 2")
    paint(ada, "Laser", (7.6, 8))
    ada.press("Pusher")
    ada.press("Register 3")
    paint(ada, "Pusher", (2, 7.4))
    for x in (4, 6):
        paint(ada, "Dock", (x, 11))
    paint(ada, "Flag", (1, 1))
    ada.sees("Flag 1 at 1,1 is unreachable")
    assert page.locator(".canvas .pin.fault").get_attribute("transform").startswith("translate(150,150)")
    ada.audit("editor-fault", ".board", "[data-main]")
    ada.press("Host")
    ada.sees("Mend these faults first")
    ada.press("Close")
    paint(ada, "Flag", (1, 1), (5, 7))
    paint(ada, "Erase", (0, 1), (11, 1))
    page.locator(".canvas .gear").first.wait_for(state="detached")
    ada.press("Undo")
    page.reload()
    ada.sees("Ready")

    ada.press("Test drive")
    ada.button("Watch race 3").wait_for()
    ada.audit("editor-drive", "[data-main]")
    ada.press("Watch race 2")
    ada.press("Step forward")
    assert page.locator("[data-phase=replay] .board .robot").count() == 2
    ada.audit("editor-watch", ".board", "[data-main]")
    ada.press("Back to the editor")
    ada.button("Watch race 3").wait_for()
    ada.press("Close")

    ada.press("Host")
    page.get_by_label("Your name").fill("Ada")
    ada.audit("editor-host")
    ada.tap(page.locator("[data-offer=classic]"))
    page.get_by_role("img", name="A map of <b>Yard</b> // 1").wait_for()
    ada.press("Add a bot")
    ada.press("Start the game")
    ada.reaches("programming")
    table = Player(server, page.url.rsplit("/", 1)[1])
    assert read_course(table.look()["table"]["options"]["course_file"]) == Course(
        12,
        12,
        name="<b>Yard</b> // 1",
        belts=((1, 1, "E"), (2, 1, "E"), (3, 1, "S"), (3, 2, "S")),
        express=((5, 2, "W"), (4, 2, "W")),
        gears=((7, 1, "right"), (8, 1, "left")),
        pits=((10, 3), (10, 4)),
        repairs=((0, 5),),
        upgrades=((1, 5),),
        gaps=((11, 0),),
        walls=((4, 11, "S"), (5, 11, "S"), (6, 11, "S"), (9, 8, "E"), (8, 8, "W"), (2, 7, "S")),
        lasers=((8, 8, "E", 2),),
        pushers=((2, 7, "N", (1, 5)),),
        docks=((4, 11, "N"), (6, 11, "N")),
        flags=((5, 7),),
    )
    assert "programming" in race_until(
        [ada], lambda: table.view()["turn"] > 1 or table.look()["status"] == "finished"
    )


def test_a_phone_saves_and_opens_an_unfinished_draft(device):
    bo = device(PHONE, color_scheme="dark").open("/editor")
    paint(bo, "Belt", (1, 1), (1, 3))
    paint(bo, "Laser", (5, 4.6))
    paint(bo, "Laser", (8, 4.6))
    paint(bo, "Wall", (8, 4.4))  # From its other side, and the laser goes with it.
    bo.button("2 faults").wait_for()
    bo.press("Pusher")
    bo.audit("editor-painting", ".board", "[data-main]", ".palette button")
    file = saved(bo)
    belts = ((1, 1, "S"), (1, 2, "S"), (1, 3, "S"))
    draft = Course(12, 16, name="Untitled", belts=belts, walls=((5, 5, "N"),), lasers=((5, 5, "S", 1),))
    assert read_draft(file) == draft

    bo.open("/editor/first-shift").sees("First Shift")
    open_file(bo, b"course Broken\nboard a\n. ?")
    bo.sees("mine.course: line 3: '?' is not")
    bo.forgive("422")
    bo.audit("editor-unread")
    bo.press("Close")
    assert read_course(saved(bo)) == shipped_courses()["first-shift"]
    command(bo, "Details")
    bo.audit("editor-details", "[data-main]")
    bo.press("Done")
    command(bo, "New")
    bo.press(re.compile("Untitled"))
    assert saved(bo) == file
    open_file(bo, b"\xef\xbb\xbf" + file.replace(b"Untitled", b"Again").replace(b"\n", b" \r\n"))
    bo.page.get_by_role("heading", name="Again").wait_for()
    assert read_draft(saved(bo)) == replace(draft, name="Again")


def test_a_keyboard_paints_joins_boards_and_resizes(device):
    cy = device(kind=Keyboard).open("/editor")
    page = cy.page

    def keys(text):
        for key in text.split():
            page.keyboard.press(re.sub("Up|Down|Left|Right", r"Arrow\g<0>", key))

    open_file(cy, b"course Keys\nplace a at 0,0\nboard a\n. . .\n. . .")
    cy.sees("3 × 2")  # noqa: RUF001
    keys("Down b Shift+Right Shift+Down l 3 Shift+Left Right f Space Up p Space Delete")
    keys("Control+z Control+z Control+y")
    cy.sees("2,0: Pit")
    own = "board a\n> v #\n. v .\nlaser 1,1 E 3"
    assert read_draft(saved(cy)) == read_draft(f"course Keys\nplace a at 0,0\nflag 1 at 2,1\n{own}")

    command(cy, "Add a board")
    cy.press(re.compile("^8 docks"))
    page.get_by_label("Side").select_option("Left")
    cy.press("Turn it")
    cy.audit("editor-join", "[data-main]")
    cy.press("Add it")
    both = read_course(f"course Keys\nplace bay-8 at 0,0 turned 90\nplace a at 4,0\nflag 1 at 6,1\n{own}")
    joined = read_course(saved(cy))
    assert (joined, set(joined.boards)) == (both, set(both.boards))

    command(cy, "Details")
    for name in ("Add a row at the top", "Turn the course", "Remove a column at the right", "Done"):
        cy.press(name)
    places = "place bay-8 at 0,0 turned 180\nplace a at 10,4 turned 90\nflag 1 at 10,6"
    assert read_course(saved(cy)) == read_course(f"course Keys\n{places}\n{own}")


def test_a_second_tab_follows_the_first(device):
    ada = device().open("/editor")
    other = ada.context.new_page()
    other.goto(ada.page.url)
    other.get_by_text("2 faults").first.wait_for()
    paint(ada, "Pit", (3, 3))
    other.locator(".canvas .pit").wait_for()


_SCRIBBLES = """async () => {
  const { TOOLS } = await import("/web/rally/editor/tools.js");
  const { blank, grown, joined, turnedRight } = await import("/web/rally/editor/draft.js");
  const { courseFile } = await import("/web/rally/editor/writing.js");
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (...all) => all[Math.floor(random() * all.length)];
  const side = () => pick(..."NESW");
  const point = (draft) => [draft.width, draft.height].map((length) => random() * (length + 1) - 0.5);
  const stroke = (draft) =>
    pick(...TOOLS.filter((tool) => tool.stroke)).stroke(
      draft,
      Array.from({ length: pick(1, 1, 2, 3) }, () => point(draft)),
      { way: side(), gear: "left", beams: pick(1, 2, 3), registers: [2, 4] },
    );
  const reshape = (draft) =>
    pick(turnedRight(draft), grown(draft, side(), pick(-1, 1)), joined(draft, turnedRight(draft), side()));
  return Array.from({ length: 25 }, () => {
    let draft = blank(5, 4);
    for (let step = 1; step < 100; step++) draft = step % 30 ? stroke(draft) : reshape(draft);
    const course = { ...draft, name: pick("Scribble", "a // b", " a\\tb"), about: pick("", "# é") };
    return [course, courseFile(course)];
  });
}"""


def test_whatever_is_painted_is_a_course_that_its_file_gives_back(device):
    for painted, file in device().open("/editor").page.evaluate(_SCRIBBLES):
        course = TypeAdapter(Course).validate_python(painted)
        assert file == write_course(course)
        assert read_draft(file) == course


COMMENTED = """# By Ada
course Yard // its name

// The hall
place hall at 0,0 turned 90
place bay at 0,2
flag 1 at 0,0 # the only flag

board hall
. . // a turned row
. .
laser 0,0 E // watch out

board bay
// 0  1
   d1 d2 // 0
// The last row
   .  .  // is spare
wall 1,1 S // to be erased
// The end
"""
SAVED = """// By Ada
format 1
course Yard // its name

// The hall
place board-1 at 0,0
place board-2 at 0,2

flag 1 at 0,0 // the only flag

dock 1 at 0,2 N
dock 2 at 1,2 N

board board-1 // a turned row
// 0  1
   .  .   // 0
   .  .   // 1
laser 1,0 S 1 // watch out

board board-2
// 0  1
   .  .   // 0
// The last row
   .  .   // is spare

// to be erased
// The end
"""


def test_a_file_is_saved_with_its_comments_and_without_the_server(device):
    ada = device().open("/editor")
    drop(ada, "yard.course", COMMENTED)
    ada.page.get_by_role("heading", name="Yard").wait_for()
    ada.page.reload()
    ada.press("Measure the difficulty")
    ada.sees("of 5.")
    ada.audit("editor-measured")
    ada.forgive_lost_connections()
    ada.context.set_offline(True)
    paint(ada, "Wall", (1, 3.45))
    assert saved(ada).decode() == SAVED
    ada.context.set_offline(False)
    open_file(ada, SAVED.replace("Yard", "Again").encode())
    ada.page.get_by_role("heading", name="Again").wait_for()
    assert saved(ada).decode() == SAVED.replace("Yard", "Again")


def test_a_phone_opens_a_bare_map_and_scrolls_it_without_painting(device):
    bo = device(PHONE).open("/editor")
    drop(bo, "bare_board.tmx", tiled_map(24, 24, [5] * 575 + [6]))
    bo.page.get_by_role("heading", name="Bare Board").wait_for()
    bo.sees("This board needs docks and flags")
    bo.audit("editor-unfinished", ".board", "[data-main]")
    before = saved(bo)
    bo.press("Zoom in")
    bo.sees("Drag with two to scroll")
    bo.audit("editor-zoomed", ".board", "[data-main]")
    touch = bo.context.new_cdp_session(bo.page)

    def scroll(*xs):
        bo.page.locator(".canvas").evaluate("canvas => canvas.scrollTo(0, 0)")
        for kind, y in [("Start", 300), *(("Move", y) for y in range(280, 150, -20)), ("End", 0)]:
            fingers = [{"x": x, "y": y, "id": x} for x in xs if y]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        bo.page.wait_for_function("() => document.querySelector('.canvas').scrollTop > 40")

    bo.press("Scroll")
    scroll(100)
    bo.press("Belt")
    scroll(100, 200)
    assert saved(bo) == before


def test_a_copy_of_a_bundled_course_is_named_in_the_players_language(device):
    ada = device(locale="de").open("/editor/first-shift")
    ada.page.get_by_role("heading", name="Frühschicht").wait_for()
    for name in ("Nadelöhr", "Packhalle"):
        ada.press("Neu")
        ada.press(re.compile(name))
        ada.page.get_by_role("heading", name=name).wait_for()
