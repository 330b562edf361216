"""A club in the browser: from founding it to its standings, and a member who loses their phone."""

import re
from pathlib import Path

from tests.browser.test_players import finish, on_server, wait_for
from tests.kit.accounts import Account
from tests.kit.browser import PHONE
from tests.kit.clicking import dash
from tests.kit.clubs import Club
from tests.kit.server import Player


def follow(device, name):
    device.tap(device.page.get_by_role("link", name=re.compile(name)))


def link_shown(device, name):
    device.page.locator("dialog .url", has_text="#").wait_for()
    device.audit(name, ".qr")
    link = device.page.locator("dialog .url").inner_text()
    device.press("Close")
    return link


def test_a_club_is_founded_joined_and_played_at(device, server):
    ada, bo = device(), device(PHONE)
    ada.open("/").press("More")
    ada.audit("home-more")
    follow(ada, "Start a club")
    ada.page.get_by_label("Name of the club").fill("Tuesdays")
    ada.audit("club-start")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Start the club")
    ada.press("Invite")
    bo.page.goto(link_shown(ada, "club-invite"))
    bo.page.get_by_label("Your name").fill("=1+1")
    bo.audit("club-join", "[data-main]")
    bo.press("Join the club")
    bo.sees("2 members")
    club_path = bo.page.url.removeprefix(server.url)
    assert "#" not in club_path

    ada.press("Open a table")
    ada.tap(ada.page.locator("[data-offer]", has_text="RoboRally").first)
    ada.sees("Games here count for")
    code = ada.page.url.rsplit("/", 1)[1]
    bo.open("/").sees("Your tables")
    bo.audit("club-home")
    follow(bo, "RoboRally at .Tuesdays")
    bo.press("Take a seat")
    bo.sees("Games here count for")
    seats = [Player(server, code, seat, each.token) for seat, each in enumerate((ada, bo))]
    for each in (ada, bo):
        each.open(club_path)
    seats[0].act("configure", game="rally", options={"course_file": dash()})
    seats[0].act("start")
    finish(*seats)

    bo.open(club_path).page.get_by_role("row", name=re.compile("Ada")).wait_for()
    bo.page.get_by_role("img", name="The rating after each game").wait_for()
    bo.audit("club", "[data-main]")
    with bo.page.expect_download() as download:
        bo.press("Download CSV")
    text = Path(download.value.path()).read_text("utf-8")
    assert text.startswith("\ufefffinished_at") and ",'=1+1," in text

    ada.press("Club settings")
    ada.audit("club-settings")
    ada.press("Start season 2")
    ada.press("Start season 2: tap again")
    ada.sees("No games yet")


def test_a_member_who_lost_their_phone_comes_back_and_their_laptop_is_told(device, server):
    ada, laptop, phone = Account(server), device(), device(PHONE)
    club = Club(ada)
    laptop.open(f"/club/{club.id}#invite={club.invite}").page.get_by_label("Your name").fill("Bo")
    laptop.press("Join the club")
    laptop.sees("2 members")
    bo = club.get()["members"][1]["player"]
    phone.page.goto(ada.ask("POST", f"{club.path}/members/{bo}/link")["url"])
    phone.press("Play here too")
    follow(phone, "Tuesdays")
    phone.sees("reaches only their club")
    phone.audit("club-limited")
    laptop.open("/").sees("Was that you?")
    laptop.audit("club-notice", "dialog [data-main]")
    laptop.press("Yes, it was me")
    laptop.press("Yes, it was me: tap again")
    laptop.page.get_by_role("dialog").wait_for(state="detached")
    phone.open("/me").sees("Your robot")


def test_the_days_moves_are_hidden_until_a_robot_has_been_moved(device, server):
    ada, bo = Account(server), device(PHONE)
    club = Club(ada)
    bo.open(f"/club/{club.id}#invite={club.invite}").page.get_by_label("Your name").fill("Bo")
    today = bo.page.evaluate("new Date().toLocaleDateString('sv')")
    item = {"id": "a", "name": "daily", "value": {today: {"moves": 9, "hints": 1}}}
    ada.ask("POST", "players/me/belongings", json={"add": [item]})
    bo.press("Join the club")
    bo.sees("1 member has solved it")
    follow(bo, "Play it")
    bo.button("Hint").wait_for()
    for key in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"):
        bo.page.keyboard.press(key)
    wait_for(bo, lambda: "daily-tried" in on_server(bo))
    bo.open(f"/club/{club.id}").sees("9 moves")
