"""The RoboRally lessons, as a newcomer meets them."""

import re

from robotable.rally.lessons.syllabus import BACK_UP, LEFT, LESSONS, MOVE_1, MOVE_2, MOVE_3, RIGHT, U_TURN
from tests.kit.browser import LAPTOP, PHONE, Keyboard

STAGE = (".board", ".headline", "[data-main]")
OPEN = "open"
# The program, and then the answers: a flop card to declare, or a button to press.
SOLUTIONS = {
    "program": ([MOVE_2, RIGHT, MOVE_3, LEFT, MOVE_1], []),
    "belts": ([MOVE_1, LEFT, RIGHT, MOVE_2, U_TURN], []),
    "gears": ([MOVE_1, 580, MOVE_2, MOVE_3, BACK_UP], []),
    "pushing": ([640, LEFT, 510, RIGHT, BACK_UP], []),
    "lasers": ([MOVE_2, MOVE_3, LEFT, MOVE_1, RIGHT], []),
    "flop": ([OPEN] * 5, [MOVE_1, RIGHT, MOVE_2, MOVE_1]),
    "trump": ([MOVE_2, RIGHT, OPEN, OPEN, OPEN], ["Trump", MOVE_3]),
}


def place(device, cards):
    device.reaches("programming")
    for card in cards:
        device.tap(device.page.locator(f"[data-card='{card}']"))


def run(device, button):
    """Press what sets the robots going, and skip the playback."""
    device.press(button)
    device.reaches("playback")
    device.page.evaluate("document.querySelector('[data-phase=playback] [data-main]')?.click()")


def test_a_newcomer_finishes_the_lessons_and_starts_a_race(device):
    phone = device(PHONE).open("/")
    phone.tap(phone.page.get_by_role("link", name="Learn RoboRally"))
    for name, lesson in LESSONS.items():
        cards, answers = SOLUTIONS[name]
        phone.sees(lesson.text)
        place(phone, cards)
        if name == "flop":
            phone.audit("school-flop", *STAGE)
        run(phone, "Done")
        for answer in answers:
            if answer == "Trump":
                phone.reaches("trumping")
                phone.audit("school-trump", *STAGE)
                run(phone, re.compile("Trump"))
            else:
                phone.tap(phone.page.locator(f".choice[data-card='{answer}']"))
                run(phone, re.compile("^Declare"))
        phone.sees(lesson.moral)
        if name != "trump":
            phone.press("Next lesson")
    phone.audit("school-passed", *STAGE)

    phone.page.reload()
    phone.press(re.compile(r"^Lesson 7 of 7"))
    assert phone.page.locator("dialog").get_by_role("button", name=", passed").count() == len(LESSONS)
    phone.tap(phone.page.locator("dialog [data-variant=holdem]"))
    phone.page.wait_for_url("**/t/*")
    phone.page.locator("[data-phase=programming] .flop").wait_for()


def test_a_wrong_try_is_explained_and_mended_by_keyboard(device):
    laptop = device(LAPTOP, kind=Keyboard)
    laptop.remember("rally-lessons", ["program"])
    laptop.open("/school")
    place(laptop, [MOVE_1, LEFT, RIGHT, U_TURN, MOVE_2])
    run(laptop, "Done")
    laptop.sees("In register 5 you drove off the edge.")
    laptop.press("Hint")
    laptop.sees(LESSONS["belts"].hint)
    laptop.audit("school-failed", *STAGE)

    laptop.press("Try again")
    place(laptop, [U_TURN, MOVE_2, MOVE_2, U_TURN])  # The cards are still placed: two come back, and swap.
    run(laptop, "Done")
    laptop.sees(LESSONS["belts"].moral)
