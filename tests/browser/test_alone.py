"""Learning, puzzles, one's own board and the rounds of a game, as a person meets them."""

import json
import re

import pytest

from robotable.ricochet import Board, Puzzle, Target, read_puzzles, solve, to_code
from robotable.ricochet.sections import assemble
from tests.kit.browser import LAPTOP, PHONE, PLAIN_HOST, TV, Keyboard
from tests.kit.clicking import shortest_route, show_route
from tests.kit.server import Player

STAGE = (".board", ".headline", "[data-main]")
SMALL = Puzzle(Board(4, 4), {"red": (0, 0), "blue": (2, 1)}, Target((3, 3), "red"))


def link(device, name):
    device.tap(device.page.get_by_role("link", name=name, exact=True))


def audit(device, name, *in_sight):
    """At every size, and in both themes."""
    own = device.size
    for device.size, theme in [(TV, "light"), (LAPTOP, "dark"), (PHONE, "light")]:
        device.page.set_viewport_size({"width": device.size[0], "height": device.size[1]})
        device.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        device.audit(f"alone-{name}", *(in_sight or STAGE))
    device.size = own
    device.page.set_viewport_size({"width": own[0], "height": own[1]})


def follow_hints(device):
    """Ask for the next move and make it, until the puzzle is solved. Returns how many that took."""
    fact = device.page.locator(".facts li").last
    for number in range(1, 30):
        fact.filter(has_text=f"Move {number}:").wait_for()
        device.press(f"Move {fact.inner_text().split()[-1].strip('.')}")
        device.page.locator(f".step >> nth={number - 1}").wait_for()
        if not device.page.locator("[data-phase=trying]").count():
            return number
        device.press("Hint")
    raise AssertionError("the hints lead nowhere")


def test_a_newcomer_finishes_the_lessons(device):
    phone = device(PHONE)
    phone.remember("seats", {"BCDFG": "token"})  # The way back to a table takes room too.
    phone.open("/")
    audit(phone, "home", "[data-main]", "[data-offer]")
    link(phone, "Learn Ricochet")
    phone.reaches("example")
    lessons = phone.page.evaluate("import('/web/ricochet/alone/lessons.js').then((file) => file.LESSONS)")
    assert len(lessons) == 6
    for lesson in lessons:
        for exercise in (lesson["example"], lesson["task"]):
            [puzzle] = read_puzzles(json.dumps(exercise["puzzle"]))
            route = [(slide["robot"], slide["direction"]) for slide in exercise["route"]]
            assert puzzle.play(route).solved
            assert len(route) == len(solve(puzzle).moves)
        steps = len(lesson["example"]["route"]) + 1
        captions = [f"alone-lesson-{lesson['id']}.caption-{step}" for step in range(steps + 1)]
        written = "(ids) => import('/web/shell/catalogues.js').then((file) => ids.map(file.hasMessage))"
        assert phone.page.evaluate(written, captions) == [True] * steps + [False]
        last = lesson is lessons[-1]
        if last:
            audit(phone, "example")
        phone.press("Your turn")
        if last:
            audit(phone, "lesson-bid")
            phone.press("Bid 1")
            show_route(phone, route[:1])
            phone.press("Bid again")
            phone.press(f"Bid {len(route)}")
        elif lesson is lessons[3]:
            audit(phone, "lesson")
        show_route(phone, route)
        phone.sees(f"Done in {len(route)}!")
        if not last:
            phone.press("Next lesson")
    audit(phone, "lesson-done")
    phone.page.reload()
    phone.reaches("example")
    assert phone.button(re.compile("passed")).count() == 6


def test_the_daily_puzzle_with_hints_a_reload_and_a_streak(device, server):
    phone = device(PHONE, timezone_id="Pacific/Auckland")
    phone.page.clock.set_fixed_time("2027-02-28T20:00:00Z")  # There, the first of March.
    phone.remember(
        "daily", {day: {"over": 0, "hints": 0, "onTime": True} for day in ("2027-02-26", "2027-02-28")}
    )
    phone.page.goto(f"http://{PLAIN_HOST}:{server.port}/alone")
    audit(phone, "menu", "[data-main]")
    link(phone, "Play today\u2019s")
    [puzzle] = read_puzzles(server.http.get("/api/ricochet/daily/2027-03-01").json()["code"])
    best = len(solve(puzzle).moves)
    for fact in ["at least", f"exactly {best} moves", "One shortest way moves", "Move 1:"]:
        phone.reaches("trying")
        assert fact not in phone.page.locator("main").text_content()
        phone.press("Hint")
        phone.sees(fact)
    audit(phone, "daily")
    phone.page.reload()
    assert follow_hints(phone) == best
    phone.sees(f"{best}, the best possible!")
    audit(phone, "daily-solved")
    phone.press("Share result")
    assert phone.page.locator(".shared").inner_text().splitlines() == [
        "Robotable daily 1 Mar 2027",
        "⭐ A shortest route",
        f"💡 {best + 3} hints",
        "🔥 2 days in a row",
        f"http://{PLAIN_HOST}:{server.port}/daily/2027-03-01",
    ]
    audit(phone, "share", "[data-main]")
    phone.press("Copy")
    phone.sees("Copied")


def test_a_linked_puzzle_keeps_its_moves_hints_from_them_and_leads_to_the_next(device):
    laptop = device().open(f"/puzzle/{to_code(SMALL)}")
    show_route(laptop, [("blue", "N"), ("blue", "S"), ("blue", "N")])
    laptop.press("Undo")
    laptop.press("Hint")
    laptop.sees("After move 2, it takes fewer than 3 moves.")
    laptop.page.reload()
    show_route(laptop, [("red", "E"), ("red", "S")])
    laptop.sees("4; the best is 2. Try again?")
    laptop.press("Show the shortest")
    audit(laptop, "compare")
    laptop.press("Try again")
    show_route(laptop, [("red", "S"), ("red", "E")])
    laptop.sees("2, the best possible!")
    link(laptop, "Next puzzle")
    laptop.reaches("trying")
    assert len(solve(read_puzzles(laptop.page.url)[0]).moves) in (2, 3, 4)

    laptop.open("/puzzle/rr1-116sf0r3g1e02").sees("mistyped or cut off")
    laptop.forgive("422")


def tap_cell(phone, x, y):
    box = phone.page.locator(".board .floor").bounding_box()
    phone.page.touchscreen.tap(
        box["x"] + (x + 0.5) * box["width"] / 16, box["y"] + (y + 0.5) * box["height"] / 16
    )


def entered(device):
    device.press("Link to this puzzle")
    [puzzle] = read_puzzles(device.page.locator(".shared").inner_text())
    device.press("Close")
    return puzzle


def test_a_board_is_entered_by_hand_on_a_phone_and_solved(device):
    phone = device(PHONE).open("/board")
    audit(phone, "sections")
    faces = {"Top left": "3B", "Top right": "1D", "Bottom right": "4C", "Bottom left": "2B"}
    for corner, face in faces.items():
        if face != "1D":
            phone.press(corner)
        else:
            tap_cell(phone, 12, 3)
            audit(phone, "faces", ".faces > :first-child")
        phone.press(f"Section {face}")
    board, destinations = assemble(list(faces.values()))
    robots = {"red": (0, 0), "green": (15, 0), "blue": (0, 15), "yellow": (15, 15), "black": (6, 8)}
    chip = next(each for each in destinations if each.color == "blue")
    phone.press("Pieces")
    for color, cell in reversed(robots.items()):
        phone.press(f"{color} robot")
        tap_cell(phone, *cell)
    phone.press("Target")
    tap_cell(phone, chip.at[0], chip.at[1] - 1)
    phone.press("One cell south")
    audit(phone, "pieces")
    phone.press("Walls")
    tap_cell(phone, 0, 8)
    phone.press("Wall to the north")
    audit(phone, "walls")
    phone.page.reload()
    drawn = Board(16, 16, (*board.walls, (0, 8, "N")), board.blocked, board.barriers)
    puzzle = Puzzle(drawn, robots, Target(chip.at, "blue"))
    assert entered(phone) == puzzle

    phone.press("Solve")
    best = len(solve(puzzle).moves)
    phone.sees(f"The shortest route: {best} moves")
    for _ in range(best):
        phone.press("Step forward")
    phone.page.locator(f"[data-robot=blue][data-at='{chip.at[0]},{chip.at[1]}']").wait_for()
    audit(phone, "answer")
    phone.press("Leave the robots there")
    assert entered(phone).robots["blue"] == chip.at


def test_a_board_is_pasted_drawn_on_and_played_by_keyboard(device):
    keys = device(kind=Keyboard).open("/board")
    keys.press("Paste a code")
    keys.page.get_by_role("textbox").fill("rr1-nonsense")
    keys.press("Open")
    keys.sees("mistyped or cut off")
    keys.forgive("422")
    keys.page.get_by_role("textbox").fill(to_code(SMALL))
    keys.press("Open")
    keys.page.locator("dialog").wait_for(state="detached")
    keys.press("Must ricochet")
    for tab, presses in [
        ("Walls", "ArrowDown e ArrowDown / ArrowRight x Backspace"),
        ("Pieces", "t ArrowLeft"),
    ]:
        keys.press(tab)
        for key in presses.split():
            keys.page.keyboard.press(key)
    board = Board(4, 4, ((0, 1, "E"),), (), ((0, 2, "/", "red"),))
    assert entered(keys) == Puzzle(board, SMALL.robots, Target((2, 3), "red"), must_ricochet=True)
    keys.press("Play with hints")
    keys.reaches("trying")
    keys.page.keyboard.press("h")
    keys.sees("From the start, it takes")


def test_a_mouse_drags_robots_and_draws_walls_and_a_search_can_be_cancelled(device):
    laptop = device().open(f"/board/{to_code(SMALL)}")
    laptop.press("Pieces")
    floor, mouse = laptop.page.locator(".board .floor"), laptop.page.mouse
    box = floor.bounding_box()

    def at(x, y):
        return box["x"] + x * box["width"] / 4, box["y"] + y * box["height"] / 4

    mouse.move(*at(2.5, 1.5))
    mouse.down()
    mouse.move(*at(0.5, 3.5), steps=4)
    mouse.up()
    laptop.press("Walls")
    mouse.click(*at(2.05, 0.5))
    laptop.page.route("**/api/ricochet/solve", lambda route: None)  # No answer ever comes.
    with laptop.page.expect_request("**/solve"):
        laptop.press("Solve")
    laptop.audit("alone-waiting", *STAGE)
    with laptop.page.expect_event("requestfailed"):
        laptop.press("Cancel")
    assert entered(laptop) == Puzzle(
        Board(4, 4, ((1, 0, "E"),)), {"red": (0, 0), "blue": (0, 3)}, SMALL.target
    )


@pytest.mark.parametrize("uploaded", [False, True])
def test_a_game_against_the_clock_is_scored_and_its_round_tried_again(device, server, uploaded):
    phone = device(PHONE).open("/alone")
    phone.page.get_by_label("Time limit").select_option("600")
    phone.page.get_by_label("Length").select_option("1")
    phone.press("Start")
    phone.reaches("bidding")
    if uploaded:  # This game also misses a chip.
        phone.press("I\u2019m done")
        phone.press("Next chip")
        phone.reaches("bidding")
    table = Player(server, phone.page.url.rsplit("/", 1)[1])
    assert table.look()["table"]["options"]["hourglass"] == 600
    [puzzle] = read_puzzles(json.dumps(table.view()["puzzle"]))
    route = shortest_route(server, table.code)
    show_route(phone, route)
    phone.press("I\u2019m done")
    phone.sees(f"1 chip{' in 2 rounds' * uploaded}, 0 moves over the best")
    address = phone.page.get_by_role("link", name="Rounds").get_attribute("href")
    if uploaded:
        replay = server.http.get(f"/api{address.replace('replay', 'replays')}").content
        file = {"name": "game.json", "mimeType": "application/json", "buffer": replay}
        phone.open("/replay").page.locator("[type=file]").set_input_files(file)
        phone.press("Rounds")
        phone.sees("Nobody found a route")
        phone.press("Next round")
    else:
        audit(phone, "score", ".podium", "[data-main]")
        phone.open(address)
    whose = "did it in" if uploaded else "A route of"  # The device that played sees its own rounds.
    phone.page.locator("h2", has_text=f"{whose} {len(route)}, the best possible").wait_for()
    if not uploaded:
        audit(phone, "rounds")
    phone.open(phone.page.get_by_role("link", name="Try this one again").get_attribute("href"))
    phone.reaches("trying")
    assert read_puzzles(phone.page.url) == [puzzle]
