"""Choosing a course in the lobby."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from robotable.rally import read_course
from robotable.rally.courses import shipped_courses, team_courses
from robotable.rally.courses.lengths import lengths
from robotable.rally.courses.measures import stored_measure
from tests.kit.accounts import Account
from tests.kit.browser import PHONE
from tests.kit.clubs import Club
from tests.kit.server import Player
from tests.kit.tiled import SMALL_MAP, drop, tiled_map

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
    # The server also offers Dash.
    expect(cards.locator("svg")).to_have_count(len(shipped_courses() | team_courses()) + 1)
    expect(ada.page.get_by_role("link", name="Make your own")).to_have_attribute("href", "/editor")
    ada.audit("picker")

    load(ada, OURS.replace(" . .", " # ."))
    ada.sees("ours.course: flag 1 at 2,0 is unreachable")
    load(ada, OURS.replace("d2", "x"))
    ada.sees("ours.course: line 6")
    ada.forgive("422")
    load(ada, OURS)
    tv.page.get_by_role("img", name=f"A map of {NAME}").wait_for()
    for card in (ada.page.locator(".picker"), tv.page.locator(".tv-chosen")):
        expect(card).to_contain_text(re.compile("host’s file.*2 players, 1 flag"))

    ada.press("Browse courses")
    expect(ada.page.locator(".courses > [aria-pressed=true]")).to_have_count(0)
    ada.tap(cards.filter(has_text="First Shift"))  # Which `course` has named all along.
    tv.page.get_by_role("img", name="A map of First Shift").wait_for()
    shortest = min(
        row.minutes for row in lengths(shipped_courses()["first-shift"]) if row.variant == "classic"
    )
    difficulty = stored_measure(shipped_courses()["first-shift"]).difficulty
    facts = re.compile(f"2.8 players.*{difficulty} {shortest}.* min")
    expect(tv.page.locator(".course-facts")).to_contain_text(facts)
    expect(tv.page.locator(".tv-chosen")).not_to_contain_text("host’s file")


def test_a_dropped_map_stays_the_players_and_can_be_shared_with_their_club(device, server):
    club = Club(Account(server))
    ada, bo = device(PHONE), device(color_scheme="dark")
    for member, name in ((ada, "Ann"), (bo, "Bo")):
        member.open(f"/club/{club.id}#invite={club.invite}").page.get_by_label("Your name").fill(name)
        member.press("Join the club")
        member.sees("members")
    ada.sit_as(Player.create(server, "rally"))
    drop(ada, "small_yard.tmx", SMALL_MAP)
    ada.page.get_by_role("img", name="A map of Small Yard").wait_for()
    drop(ada, "bare.tmx", tiled_map(12, 12, [5] * 143 + [6]))
    ada.sees("bare.tmx: this board has no flags and needs at least 2 docks")
    ada.audit("picker-unfinished")
    with ada.context.expect_page() as editor:
        ada.tap(ada.page.get_by_role("link", name="Open it in the editor"))
    editor.value.get_by_text("This board needs docks and flags").wait_for()
    editor.value.close()

    ada.tap(ada.open("/").page.locator("[data-offer=classic]"))
    ada.press("Browse courses")
    bare, yard = (ada.page.get_by_role("group", name=name) for name in ("Bare", "Small Yard"))
    ada.tap(bare.get_by_role("button", name="Delete"))
    ada.press("Delete it")
    bare.wait_for(state="detached")
    ada.tap(yard.get_by_role("button", name="Share", exact=True))
    ada.audit("picker-share")
    ada.press("Share with Tuesdays")
    ada.button("Stop sharing").wait_for()

    table = Player.create(server, "rally")
    bo.sit_as(table).press("Browse courses")
    bo.sees("Shared by Ann with Tuesdays")
    bo.audit("picker-shared")
    expect(bo.button("Stop sharing")).to_have_count(0)
    bo.press(re.compile("Small Yard"))
    bo.page.get_by_role("img", name="A map of Small Yard").wait_for()
    hosted = read_course(table.look()["table"]["options"]["course_file"])
    assert hosted == replace(read_course(SMALL_MAP), name="Small Yard")


def test_a_host_has_a_course_made(device, server):
    table = Player.create(server, "rally", variant="holdem")
    ada = device(PHONE).sit_as(table)
    ada.press("Browse courses")
    ada.press("Make me a course")
    ada.page.get_by_label("Players", exact=True).select_option("10")
    ada.page.get_by_label("Length", exact=True).select_option("short")
    ada.press("Make it")
    ada.page.locator(".made-course .difficulty").wait_for(timeout=120_000)
    ada.audit("picker-made")
    ada.press("Use it")
    expect(ada.page.locator(".picker")).to_contain_text(re.compile("12 players, 2 flags.*Difficulty.*About"))
    ada.audit("lobby-made")
    assert len(read_course(table.look()["table"]["options"]["course_file"]).docks) == 12
