"""A player in the browser: on two devices, on a shared one, and with what they leave behind."""

import json
import re

from tests.browser.test_kept_work import RELEASED, earlier_drafts, open_yard
from tests.kit.browser import PHONE
from tests.kit.clicking import dash
from tests.kit.server import Player, until


def on_server(device):
    """The player's belongings, as JSON text."""
    return device.context.request.get(f"{device.server.url}/api/players/me/belongings").text()


def wait_for(device, condition):
    until(lambda: device.page.wait_for_timeout(50) or condition())  # The page runs only while it is called.


def bring(device, other):
    """Opens a personal link of one device's player on the other."""
    device.open("/me").press("Make a personal link")
    link = device.page.locator("dialog .url").inner_text()
    device.audit("player-link", ".qr")
    device.press("Close")
    other.page.goto(link)
    other.audit("player-arrival", "[data-main]")
    other.press("Play here too")
    other.sees("Your robot")
    assert "#" not in other.page.url


def finish(*seats):
    while (view := seats[0].view())["phase"] != "finished":
        seat = seats[view["awaited"][0]]
        seat.act("program", registers=seat.view()["hand"][:5])


def test_what_the_browser_held_follows_its_player_and_two_devices_lose_nothing(device):
    laptop, phone = device(), device(PHONE)
    laptop.open("/").sees("Host a table")
    laptop.page.evaluate("all => Object.assign(localStorage, all)", RELEASED | {"robotable.name": '"Ada"'})
    laptop.open("/").page.get_by_role("link", name=re.compile("Ada")).wait_for()
    bring(laptop, phone)
    phone.open("/learn").button("Lesson 1: Slide, passed").wait_for()
    assert "2027-02-28" in on_server(phone)

    for each in (laptop, phone):
        each.open("/editor").page.get_by_role("heading", name="New Yard").wait_for()
    phone.page.route("**/belongings", lambda route: route.abort())
    open_yard(phone, "On The Train")
    open_yard(laptop, "At Home")
    wait_for(laptop, lambda: "At Home" in on_server(laptop))
    phone.page.unroute("**/belongings")
    phone.forgive_lost_connections()
    phone.open("/editor").page.get_by_role("heading", name="On The Train").wait_for()
    assert sorted(earlier_drafts(phone)) == ["At Home", "New Yard", "Old Yard"]
    wait_for(phone, lambda: "On The Train" in on_server(phone))

    phone.page.evaluate("localStorage.clear()")  # As Safari does after a week.
    phone.open("/editor").page.get_by_role("heading", name="On The Train").wait_for()
    phone.open("/me").press("Add a player")
    phone.page.get_by_label("Name of a new player").fill("Bo")
    phone.press("Add")
    phone.page.get_by_role("heading", name="Bo", exact=True).wait_for()
    phone.open("/learn").button("Lesson 1: Slide").wait_for()  # Ada's lessons are not Bo's.
    phone.open("/").audit("home-two-players", ".host .player-buttons")

    with laptop.open("/me").page.expect_download() as download:
        laptop.press("Download it all")
    saved = json.loads(download.value.path().read_text("utf-8"))
    assert saved["name"] == "Ada" and "On The Train" in json.dumps(saved["belongings"])
    laptop.press("Delete me")
    laptop.audit("player-delete", "[data-main]")
    laptop.press(re.compile("for good"))
    laptop.sees("Who is playing?")
    laptop.audit("player-nobody")
    assert "Yard" not in laptop.page.evaluate("JSON.stringify(localStorage)")
    assert phone.open("/").page.get_by_label("Your name").input_value() == "Bo"
    assert not phone.page.locator(".player-buttons").count()
    assert "Yard" not in phone.page.evaluate("JSON.stringify(localStorage)")

    bring(phone, laptop)
    laptop.open("/editor").page.get_by_role("heading").first.wait_for()
    open_yard(laptop, "Secret Yard")
    wait_for(laptop, lambda: "Secret Yard" in on_server(laptop))
    laptop.page.goto("about:blank")
    phone.context.request.delete(f"{phone.server.url}/api/players/me")
    assert laptop.open("/").page.get_by_label("Your name").input_value() == ""
    assert "Yard" not in laptop.page.evaluate("JSON.stringify(localStorage)")


def test_a_player_finds_their_turn_on_another_device_and_their_games_afterwards(device, server):
    phone, laptop = device(PHONE), device(color_scheme="dark")
    bo = Player.create(server, "rally", "Bo", course_file=dash())
    phone.join(bo.code, "Ada").open("/me").press("Boing, the green frog")
    until(lambda: bo.look()["table"]["seats"][1]["robot"] == 3)
    bring(phone, laptop)
    bo.act("start")
    phone.open(f"/t/{bo.code}").reaches("programming")
    laptop.open("/").tap(laptop.page.get_by_role("link", name=re.compile("Your turn")))
    laptop.press(re.compile("Carry on as"))
    laptop.reaches("programming")
    phone.press(re.compile("Carry on as"))
    phone.reaches("programming")
    assert [seat["name"] for seat in bo.look()["table"]["seats"]] == ["Bo", "Ada"]

    laptop.open("/me")
    ada = Player(server, bo.code, 1, phone.token)
    finish(bo, ada)
    bo.act("rematch")
    finish(bo, ada)
    phone.page.reload()
    phone.sees("Wins tonight")
    phone.audit("finish-tally", ".podium", "[data-main]")
    bo.act("end_game")
    phone.page.locator(".table-history").scroll_into_view_if_needed()
    phone.sees("2 games")
    phone.audit("lobby-tally", "[data-main]")
    bo.act("start")
    for each in (phone, laptop):
        each.open("/me").page.locator(".history li").nth(1).wait_for()
        each.audit("player-page")
        each.open("/").audit("home-games", ".my-turn")
    laptop.tap(laptop.page.get_by_role("link", name=re.compile("won")).first)
    laptop.page.get_by_role("heading", name="Replay").wait_for()
    assert "--dock-3)" in laptop.page.locator(".board .robot[data-seat='1']").get_attribute("style")
    for each in (phone, laptop):
        each.forgive("status of 401")  # The token of a seat that has just moved.
