"""The RoboRally lessons, as a newcomer meets them."""

import re

from robotable.rally.lessons.syllabus import BACK_UP, LEFT, LESSONS, MOVE_1, MOVE_2, MOVE_3, RIGHT, U_TURN
from tests.kit.browser import LAPTOP, PHONE, Keyboard

STAGE = (".board", ".headline", "[data-main]")
OPEN = "open"
# The program, and then the answers by register: a flop card to declare, or a trump.
SOLUTIONS = {
    "program": ([MOVE_2, RIGHT, MOVE_3, LEFT, MOVE_1], {}),
    "belts": ([MOVE_1, LEFT, RIGHT, MOVE_2, U_TURN], {}),
    "gears": ([MOVE_1, 580, MOVE_2, MOVE_3, BACK_UP], {}),
    "pushing": ([640, LEFT, 510, RIGHT, BACK_UP], {}),
    "lasers": ([MOVE_2, MOVE_3, LEFT, MOVE_1, RIGHT], {}),
    "flop": ([OPEN] * 5, {1: MOVE_1, 2: RIGHT, 3: MOVE_2, 4: MOVE_1}),
    "trump": ([MOVE_2, RIGHT, OPEN, OPEN, OPEN], {1: "Trump", 3: MOVE_3}),
}


def place(device, cards):
    device.reaches("programming")
    for card in cards:
        device.tap(device.page.locator(f"[data-card='{card}']"))


def impatient(device):
    """Skips each playback as it starts, and counts them."""
    device.context.add_init_script("""window.skipped = new Set();
        new MutationObserver(() => {
          const skip = document.querySelector(".school[data-phase=playback] [data-main]");
          if (skip) skipped.add(skip), skip.click();
        }).observe(document, { subtree: true, childList: true });""")
    return device


def test_a_newcomer_finishes_the_lessons_and_starts_a_race(device):
    phone = impatient(device(PHONE)).open("/")
    phone.tap(phone.page.get_by_role("link", name="Learn RoboRally"))
    for name, lesson in LESSONS.items():
        cards, answers = SOLUTIONS[name]
        phone.sees(lesson.text)
        if name == "belts":
            place(phone, cards[:2])
            phone.page.locator(".mark").first.wait_for()
            phone.page.reload()
            cards = cards[2:]
        place(phone, [] if name == "flop" else cards)  # Registers left empty count as open.
        if name == "flop":
            phone.audit("school-flop", *STAGE)
        phone.press("Done")
        for register, answer in answers.items():
            if answer == "Trump":
                phone.reaches("trumping")
                phone.audit("school-trump", *STAGE)
                phone.press(re.compile("Trump"))
            else:
                phone.sees(f"Declare for register {register}")
                if (name, register) == ("flop", 3):
                    phone.page.reload()
                phone.tap(phone.page.locator(f".choice[data-card='{answer}']"))
                phone.press(re.compile("^Declare"))
        phone.sees(lesson.moral)
        if name != "trump":
            phone.press("Next lesson")
    phone.audit("school-passed", *STAGE)

    phone.page.reload()
    phone.press(re.compile(r"^Lesson 7 of 7"))
    phone.audit("school-syllabus", ".dialog-head")
    assert phone.page.locator("dialog").get_by_role("button", name=", passed").count() == len(LESSONS)
    phone.tap(phone.page.locator("dialog [data-variant=holdem]"))
    phone.page.wait_for_url("**/t/*")
    phone.page.locator("[data-phase=programming] .flop").wait_for()


def test_a_wrong_try_is_explained_and_mended_by_keyboard(device):
    laptop = impatient(device(LAPTOP, kind=Keyboard))
    laptop.remember("rally-lessons", ["program"])
    laptop.open("/school")
    place(laptop, [MOVE_1, LEFT, RIGHT, U_TURN, MOVE_2])
    laptop.press("Done")
    laptop.sees("In register 5 you drove off the edge.")
    assert laptop.page.evaluate("skipped.size") == 1, "the turn is played back before it is judged"
    laptop.press("Hint")
    laptop.sees(LESSONS["belts"].hint)
    laptop.audit("school-failed", *STAGE)

    laptop.press("Try again")
    place(laptop, [U_TURN, MOVE_2, MOVE_2, U_TURN])  # The cards are still placed: two come back, and swap.
    laptop.press("Done")
    laptop.sees(LESSONS["belts"].moral)
