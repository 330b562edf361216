"""The RoboRally puzzles, as a player meets them."""

import re

import pytest

from robotable import rally
from tests.browser.test_school import STAGE, impatient, place
from tests.kit.browser import PHONE

DAY = "2027-01-06"  # Its puzzle is about powering down.


def play(device, puzzle):
    """Plays the solution that the hints are about."""
    program, *answers = puzzle.solutions()[0]
    for card, pair in zip(program["registers"], program["pairs"], strict=True):
        place(device, [card])
        if pair:
            device.press(re.compile("^Pair with"))
            place(device, [pair["card"]])
    if program["power_down"]:
        device.press(re.compile("^Power down"))
    device.press("Done")
    for number, answer in enumerate(answers, 1):
        device.page.wait_for_function("count => skipped.size >= count", arg=number)
        if answer["type"] == "declare":
            device.tap(device.page.locator(f".choice[data-card='{answer['card']}']"))
            device.press(re.compile("^Declare"))
        elif answer["type"] == "trump":
            device.press(re.compile("Trump" if answer["trump"] else "Wait"))
        else:
            device.tap(device.page.locator(".answers button").nth(answer["choice"]))
    device.sees("Solved!")


def test_the_daily_puzzle_is_hinted_solved_and_adds_to_the_streak(device):
    puzzle, phone = rally.daily_puzzle(DAY), impatient(device(PHONE))
    phone.page.clock.set_system_time(f"{DAY}T12:00:00")
    phone.remember("rally-daily", [{"2027-01-05": {"hints": 0, "onTime": True}}])
    phone.open("/rally-puzzles")
    phone.sees("Your streak is 1 day.")
    phone.audit("rally-puzzles-menu")
    phone.tap(phone.page.get_by_role("link", name="Play", exact=True))
    phone.sees("Reach the flag with no damage")
    phone.audit("rally-puzzles-daily", *STAGE)
    phone.press("Hint")
    phone.sees(puzzle.hints[0].text)
    phone.press("More")
    phone.page.reload()
    phone.press("Hint")
    phone.sees(puzzle.hints[1].text)
    play(phone, puzzle)
    phone.sees("You took 2 hints. Your streak is 2 days.")
    phone.audit("rally-puzzles-solved", *STAGE)

    phone.press("Next puzzle")
    phone.page.wait_for_url(re.compile("-easy-"))
    phone.reaches("programming")
    phone.open("/rally-puzzles/2027-01-08")
    phone.sees("is not out yet")


@pytest.mark.parametrize("day", ["2027-01-14", "2027-02-25"], ids=["fourth_gear", "crab_legs"])
def test_an_option_card_is_used(device, day):
    phone = impatient(device(PHONE))
    phone.page.clock.set_system_time("2027-03-01T12:00:00")
    phone.open(f"/rally-puzzles/{day}")
    play(phone, rally.daily_puzzle(day))
    phone.tap(phone.page.get_by_role("link", name="All puzzles"))
    phone.page.locator(".themes").get_by_role("img", name="Solved!").wait_for()
    phone.sees("Solve one each day for a streak.")
