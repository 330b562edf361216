"""Files of puzzles in the browser: printing them, and exchanging them with other programs."""

import re

from robotable.ricochet import Board, Puzzle, Target, deal, read_puzzles, to_code, to_dump, to_json
from tests.kit.browser import PHONE
from tests.kit.clicking import show_route
from tests.kit.server import Player

ONE_SLIDE = Puzzle(Board(4, 4), {"red": (0, 0)}, Target((3, 0), "red"))


def choose_file(device, content):
    device.page.locator("input[type=file]").set_input_files(
        {"name": "p.txt", "mimeType": "text/plain", "buffer": content}
    )


def printed_pages(device, paper):
    return len(re.findall(rb"/Type\s*/Page\b", device.page.pdf(format=paper)))


def test_a_sheet_is_dealt_added_to_kept_and_printed(device):
    phone = device(PHONE, color_scheme="dark")
    phone.page.add_init_script("window.print = () => (window.printed = true)")
    phone.open("/sheet").press("Add puzzles")
    phone.press("Deal 4 new puzzles")
    phone.sees("4 puzzles")
    phone.press("Add puzzles")
    choose_file(phone, b"board:3,3;\nrr0,0;\ntr1,1;\ntr2,2;")
    phone.sees("line 4: a puzzle cannot have several targets")
    phone.forgive("422")
    choose_file(phone, "\n".join(to_json(deal(seed=seed)) for seed in range(5)).encode("utf-16"))
    phone.press("Remove puzzle 2")
    phone.press("Put the removed puzzle back")
    phone.press("Remove puzzle 1")
    phone.page.reload()
    phone.sees("8 puzzles")
    phone.audit("sheet", "[data-main]")
    phone.press("Print")
    phone.page.wait_for_function("() => window.printed")
    answers = phone.page.locator(".answers li")
    assert (answers.count(), answers.first.is_visible()) == (8, False)
    assert [printed_pages(phone, paper) for paper in ("A4", "Letter")] == [3, 3]


def test_a_dump_is_opened_solved_and_copied_again(device):
    phone = device(PHONE).open("/board")
    phone.press("Paste a code")
    choose_file(phone, to_dump(ONE_SLIDE).encode())
    phone.page.locator("dialog").wait_for(state="detached")
    phone.press("Solve")
    phone.sees("DriftingDroids would not count this route")
    phone.audit("sheet-turn", ".board", "[data-main]")
    phone.press("Menu")
    phone.press("Copy for another program")
    assert read_puzzles(phone.page.locator(".exported").inner_text()) == [ONE_SLIDE]
    phone.audit("sheet-export", "dialog [data-main]")
    phone.page.keyboard.press("Escape")
    phone.press("Print")
    phone.sees("Red (R) to the ★")


def test_a_table_plays_a_file_of_puzzles_and_replays_each_on_its_board(device):
    second = Puzzle(
        Board(7, 5, ((2, 0, "E"),)), {"black": (0, 0), "blue": (6, 4)}, Target((2, 4), "black"), True
    )
    phone = device(PHONE)
    phone.host("Ada", "ricochet")
    phone.page.get_by_label("Board", exact=True).select_option("set")
    phone.audit("set-choosing", "dialog [data-main]")
    choose_file(phone, f"{to_json(ONE_SLIDE)}\n{to_json(second)}".encode())
    phone.sees("Choose another set")
    phone.tap(phone.page.get_by_role("button", name="Ladder"))
    phone.sees("cannot play a set of puzzles")
    phone.tap(phone.page.get_by_role("button", name="Race"))
    phone.page.get_by_role("button", name="Race", pressed=True).wait_for()
    phone.page.get_by_text("Choose another set").scroll_into_view_if_needed()
    phone.audit("set-lobby")
    phone.tap(phone.page.locator("[data-main]"))
    host = Player(phone.server, phone.page.url.rsplit("/", 1)[1], 0, phone.token)
    for number, route in enumerate([[("red", "E")], [("black", "E"), ("black", "S")]]):
        phone.reaches("thinking")
        phone.audit(f"set-round-{number}", ".board")
        show_route(phone, route)
        phone.reaches("bidding")
        host.act("done")
        if host.view()["phase"] == "review":
            phone.reaches("review")
            host.act("done")
    assert host.view()["chips"] == [2]
    phone.open(f"/replay/{host.look()['table']['game_id']}#rounds").press("Next round")
    phone.page.locator(f"a[href*='{to_code(second)}']").wait_for()
    phone.audit("set-rounds", ".board")
