"""Files of puzzles in the browser: printing them, and exchanging them with other programs."""

import re

from robotable.ricochet import Board, Puzzle, Target, deal, read_puzzles, to_dump, to_json
from tests.kit.browser import PHONE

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
