"""Choosing a course in the lobby."""

import re

from playwright.sync_api import expect

from robotable.rally.courses import shipped_courses
from robotable.rally.courses.lengths import lengths
from tests.kit.browser import PHONE

NAME = "<b>Ours</b>"
OURS = f"course {NAME}\r\nplace yard at 0,0\r\nflag 1 at 2,0\r\nboard yard\r\nd1 . .\r\nd2 . .\r\n"


def load(device, text):
    file = {"name": "ours.course", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    with device.page.expect_file_chooser() as chooser:
        device.press("Load a course file")
    chooser.value.set_files(file)


def test_a_host_on_a_phone_browses_loads_a_file_and_goes_back_to_a_shipped_course(device):
    ada = device(PHONE)
    code = ada.host("Ada", "classic")
    tv = device().open(f"/tv/{code}")
    ada.press("Browse courses")
    cards = ada.page.locator(".courses > button")
    expect(cards.locator("svg")).to_have_count(len(shipped_courses()) + 1)  # The server also offers Dash.
    expect(ada.page.get_by_role("link", name="Make your own")).to_have_attribute("href", "/editor")
    ada.audit("picker")

    load(ada, OURS.replace(" . .", " # ."))
    ada.sees("ours.course: flag 1 at 2,0 is unreachable")
    load(ada, OURS.replace("d2", "x"))
    ada.sees("ours.course: line 6")
    ada.forgive("422")
    load(ada, OURS)
    tv.page.get_by_role("img", name=f"A map of {NAME}").wait_for()
    for screen in (ada, tv):
        expect(screen.page.locator(".picker")).to_contain_text(re.compile("host’s file.*2 players, 1 flag"))

    ada.press("Browse courses")
    expect(ada.page.locator(".courses > [aria-pressed=true]")).to_have_count(0)
    ada.tap(cards.filter(has_text="First Shift"))  # Which `course` has named all along.
    tv.page.get_by_role("img", name="A map of First Shift").wait_for()
    shortest = min(
        row.minutes for row in lengths(shipped_courses()["first-shift"]) if row.variant == "classic"
    )
    expect(tv.page.locator(".course-facts")).to_contain_text(re.compile(f"2.8 players.*0.8 {shortest}.* min"))
    expect(tv.page.locator(".picker")).not_to_contain_text("host’s file")
