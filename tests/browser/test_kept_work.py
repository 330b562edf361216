"""What a person makes in the browser is kept, whatever they open next, and is shared truthfully."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from robotable.rally.courses import read_draft
from robotable.ricochet import Target, read_puzzles, solve, to_code
from robotable.ricochet.sections import assemble
from tests.browser.test_alone import SMALL, STAGE, audit, entered, link, tap_cell
from tests.browser.test_boards import middle
from tests.browser.test_editor import command, open_file, paint, saved
from tests.kit.browser import PHONE
from tests.kit.clicking import show_route

# All that version 0.2.1 had stored after a visit to the editor, the daily, a puzzle, a lesson and /board.
RELEASED = json.loads(Path(__file__).with_name("local_storage_0.2.1.json").read_text("utf-8"))
DAY = "2027-02-28"

_FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; )
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


def yard(name):
    return f"course {name}\nplace a at 0,0\nboard a\n. . .\n> . .".encode()


def open_yard(device, name):
    open_file(device, yard(name))
    device.page.get_by_role("heading", name=name).wait_for()


def earlier_drafts(device):
    command(device, "New")
    device.sees("Blank")
    tiles = device.page.locator(".earlier-head + .gallery button").all_inner_texts()
    device.press("Close")
    return [tile.splitlines()[-2] for tile in tiles]


def on_the_day(device, server):
    """Sets the device's date, and returns the day's shortest route."""
    device.page.clock.set_system_time(f"{DAY}T12:00:00Z")
    [puzzle] = read_puzzles(server.http.get(f"/api/ricochet/daily/{DAY}").json()["code"])
    return solve(puzzle).moves


def shared(device):
    device.press("Share result")
    lines = device.page.locator(".shared").inner_text().splitlines()
    device.press("Close")
    return lines[1:-1]


def test_what_the_last_release_stored_opens_whole(device, server):
    ada = device(timezone_id="UTC")
    on_the_day(ada, server)
    for key, text in RELEASED.items():
        ada.remember(key.removeprefix("robotable."), json.loads(text))
    ada.open("/editor")
    assert read_draft(saved(ada)) == replace(read_draft(yard("New Yard")), pits=((1, 0),))
    ada.open("/editor/first-shift").sees("First Shift")
    assert earlier_drafts(ada) == ["New Yard", "Old Yard"]
    ada.open("/daily").sees("the best possible!")
    assert shared(ada) == ["⭐ A shortest route", "💡 1 hint", "🔥 1 day in a row"]
    ada.open(f"/puzzle/{to_code(SMALL)}").sees("After move 1, it takes")
    assert ada.page.locator(".count").inner_text() == "1 move"
    ada.open("/learn").button("Lesson 1: Slide, passed").wait_for()
    [board] = read_puzzles(json.dumps(json.loads(RELEASED["robotable.board"])["puzzle"]))
    assert entered(ada.open("/board")) == board


def test_the_editor_keeps_every_own_draft_until_it_is_deleted(device):
    ada = device().open("/editor")
    names = [f"Yard {number}" for number in range(7)]
    for name in names:
        open_yard(ada, name)
    for course in ("Rush Hour", "Long Haul"):
        command(ada, "New")
        ada.press(re.compile(course))
    assert earlier_drafts(ada.open("/editor")) == names[::-1]  # An untouched course is not among them.

    paint(ada, "Pit", (14, 6))
    command(ada, "New")
    ada.press(re.compile("^Yard 3"))
    ada.press("Undo")
    ada.page.reload()
    ada.page.get_by_role("heading", name="Long Haul").wait_for()
    assert sorted(earlier_drafts(ada)) == names

    # A tab that was asleep has not heard of another's work.
    ada.page.evaluate(
        "text => localStorage['robotable.editor.draft'] = text", RELEASED["robotable.editor.draft"]
    )
    paint(ada, "Pit", (15, 6))
    command(ada, "New")
    ada.press("Delete one…")
    ada.press(re.compile("^Yard 3"))
    ada.press("Delete it")
    ada.press("Close")
    assert sorted(earlier_drafts(ada)) == ["New Yard", *names[:3], *names[4:]]


def test_with_full_storage_the_editor_says_so_and_asks(device):
    bo = device(PHONE).open("/editor")
    open_yard(bo, "Small")
    open_yard(bo, "Mine")
    bo.page.evaluate(_FILL_STORAGE)
    paint(bo, "Pit", (0, 0), (2, 0))
    bo.sees("This browser has no room to keep your draft")
    bo.audit("editor-unsaved", ".board", "[data-main]", ".unsaved button")
    command(bo, "New")
    bo.press(re.compile("One board"))
    bo.audit("editor-no-room", "[data-main]")
    bo.press("Stay with this draft")
    assert len(read_draft(saved(bo)).pits) == 3

    command(bo, "New")
    bo.press("Delete one…")
    bo.press(re.compile("Small"))
    bo.press("Delete it")
    bo.page.locator(".unsaved").wait_for(state="detached")
    assert len(read_draft(saved(bo.open("/editor"))).pits) == 3


def test_the_checker_offers_no_more_players_than_a_game_seats(device):
    ada = device().open("/editor")
    docks = " ".join(f"d{number}" for number in range(1, 17))
    open_file(ada, f"course Wide\nplace a at 0,0\nboard a\n{docks}".encode())
    ada.sees("16 \u00d7 1, 2 to 8 players (12 in Hold \u2019Em)")


def test_a_linked_board_leaves_my_own_board_alone(device):
    phone = device(PHONE).open("/board")
    phone.press("Walls")
    tap_cell(phone, 12, 12)
    phone.press("Blocked cell")
    phone.press("Sections")
    phone.press("Top left")
    phone.press("Section 2B")  # The top right has another face of it.
    phone.press("Pieces")
    phone.press("Target")
    tap_cell(phone, 13, 11)
    mine = entered(phone)
    printed, _ = assemble(["2B", "2A", "3A", "4A"])
    assert mine.board == replace(printed, blocked=(*printed.blocked, (12, 12)))
    assert mine.target.at == mine.robots["yellow"] == (13, 11)

    phone.open(f"/board/{to_code(SMALL)}").press("Must ricochet")
    phone.page.reload()
    assert entered(phone) == replace(SMALL, must_ricochet=True)
    assert entered(phone.open("/board")) == mine
    phone.audit("alone-own", *STAGE)
    phone.press("Earlier boards")
    phone.audit("alone-earlier")
    phone.press(re.compile("4 \u00d7 4"))
    assert entered(phone) == replace(SMALL, must_ricochet=True)
    phone.press("Earlier boards")
    phone.press(re.compile("16 \u00d7 16"))
    assert entered(phone) == mine


def test_a_daily_solved_without_the_server_counts_and_can_always_be_shared(device, server):
    phone = device(PHONE, timezone_id="UTC")
    route = on_the_day(phone, server)
    phone.remember("daily", {"2027-02-27": {"over": 0, "hints": 0, "onTime": True}})
    show_route(phone.open("/daily"), route[:2])
    phone.page.reload()
    phone.sees("2 moves")
    phone.context.set_offline(True)
    show_route(phone, route[2:])
    phone.sees("The server cannot be reached")
    phone.press("Try again")
    assert shared(phone) == ["✅ Solved", "💡 No hints", "🔥 2 days in a row"]
    phone.context.set_offline(False)
    phone.page.reload()
    for told in range(4):
        phone.press("Hint")
        phone.page.locator(".facts li:not(:has(progress))").nth(told).wait_for()
    assert [fact.is_visible() for fact in phone.page.locator(".facts li").all()] == [True] * 4
    audit(phone, "hints", *STAGE, ".facts", ".share")
    phone.press("Share result")
    phone.sees("A shortest route")
    phone.sees("Only this machine can open the link")
    phone.audit("alone-local-link", "[data-main]")
    phone.forgive("ERR_INTERNET_DISCONNECTED")


def test_a_daily_answered_by_the_solver_says_so_and_its_link_is_for_the_network(device, server):
    ada = device(timezone_id="UTC")
    route = on_the_day(ada, server)
    lan = {"url": "http://192.168.1.5:7268", "qr": "", "shareable": True}
    ada.page.route("**/api/link", lambda asked: asked.fulfill(json=lan))
    ada.open("/daily").press("Menu")
    link(ada, "Edit or solve this board")
    ada.press("Solve")
    ada.sees("The shortest route")
    ada.page.go_back()
    show_route(ada, route)
    ada.sees("the best possible!")
    assert shared(ada) == ["⭐ A shortest route", "💡 Looked at the answer", "🔥 1 day in a row"]
    ada.press("Share result")
    assert ada.page.locator(".shared").inner_text().endswith(f"{lan['url']}/daily/{DAY}")
    assert not ada.page.locator(".local-only").count()


def test_a_lesson_keeps_its_bid_and_its_half_made_route(device):
    phone = device(PHONE).open("/learn/6")
    phone.press("Your turn")
    phone.press("Bid 4")
    show_route(phone, [("blue", "W"), ("blue", "N")])
    phone.page.reload()
    phone.sees("Show your route: 2 of 4")
    show_route(phone, [("red", "S"), ("red", "E")])
    phone.sees("Done in 4!")


@pytest.mark.tap_guard
def test_a_second_tap_on_the_winning_arrow_does_not_try_again(device):
    phone = device(PHONE).open(f"/puzzle/{to_code(replace(SMALL, target=Target((0, 1), 'blue')))}")
    arrow = middle(phone.button("Move west"))
    phone.page.clock.install()
    phone.page.clock.pause_at(4e9)  # However slow the machine is, no time passes between the taps.
    phone.page.touchscreen.tap(*arrow)
    again = phone.button("Try again").bounding_box()
    assert 0 < arrow[0] - again["x"] < again["width"]
    assert 0 < arrow[1] - again["y"] < again["height"]
    phone.page.touchscreen.tap(*arrow)
    assert phone.page.locator(".step").count() == 1
