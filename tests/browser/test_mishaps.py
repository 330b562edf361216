"""Double taps, friends who walk off, and mistakes with seats."""

from robotable.ricochet import solve
from tests.kit.browser import PHONE, TV
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame


def seats(player, field):
    return [seat[field] for seat in Player(player.server, player.code).look()["table"]["seats"]]


def test_a_second_tap_on_rematch_does_nothing_and_others_still_see_the_finish(device, server):
    game = StagedGame("", "ricochet", 2, chips_to_win=1, mode="race")
    game.act(0, "route", moves=solve(game.view.puzzle.as_puzzle()).moves)
    game.expire()
    ada, bo = game.put_on(server)
    host, guest = device(PHONE).sit_as(ada), device(PHONE)
    guest.page.clock.install()
    guest.sit_as(bo).sees("wins!")
    guest.page.clock.set_fixed_time(0)  # So that the finish has only just been shown, however slow this is.
    until(lambda: seats(ada, "present") == [True, True])

    host.button("Rematch").evaluate("button => (button.click(), button.click())")
    host.reaches("thinking")
    guest.sees("The next game has begun")
    guest.audit("next-game", ".verdict", ".banner button")
    assert not host.page.locator(".toast.refusal").count()
    guest.press("Go there")
    guest.reaches("thinking")


def test_the_host_is_asked_about_a_friend_who_is_away_and_can_let_a_bot_play(device, server):
    ada, bo = device(PHONE), device(PHONE)
    code = ada.host("Ada", "holdem")
    host = Player(server, code, 0, ada.token)
    bo.join(code, "Bo").page.close()
    until(lambda: seats(host, "present") == [True, False])
    ada.page.locator(".people").get_by_text("away").wait_for()

    ada.press("Start the game")
    ada.audit("start-with-someone-away", ".dialog-head", ".primary")
    ada.press("Start, and let a bot play until then")
    until(lambda: seats(host, "bot") == [False, True])
    host.act("end_game")
    ada.press("Start the game")
    ada.press("Start anyway")
    ada.press("Done")
    ada.button("Let a bot play").wait_for()
    host.act("add_time", seconds=600)
    ada.audit("let-a-bot-play", ".board", ".banner button")
    ada.press("Let a bot play")
    until(lambda: seats(host, "bot") == [False, True])


def test_a_removal_is_undone_and_a_link_asks_before_it_replaces_a_seat(device, server):
    ada, bo = device(PHONE), device(PHONE)
    code = ada.host("Ada", "ricochet")
    bo.join(code, "Bo")
    cy = Player.join(server, code, "Cy")
    ada.press("Start the game")
    ada.press("Menu")
    for label in ("Options for Bo", "Remove", "Remove: tap again"):
        ada.press(label)
    bo.sees("You no longer have a seat here")
    bo.page.reload()
    bo.audit("removed", "main button")
    ada.audit("menu-with-removed", ".restore")
    ada.press("Give seat back to Bo")
    bo.reaches("thinking")
    ada.tap(ada.page.get_by_label("Closed to newcomers"))
    device(PHONE).open(f"/t/{code}").sees("The host has closed this table")

    token, link = bo.token, cy.request("POST", "/seats/2/invite").json()["url"]
    bo.page.goto(link)
    bo.sees("This device already plays as")
    bo.audit("second-seat", "[data-main]")
    bo.tap(bo.page.locator("[data-main]"))
    bo.reaches("thinking")
    assert (bo.token, cy.look()["seat"]) == (token, 2)
    bo.page.goto(link)
    bo.press("Use the link")
    until(lambda: bo.token != token)
    assert Player(server, code, token=bo.token).look()["seat"] == 2


def test_the_paused_banner_hides_nothing_and_a_copied_link_has_its_key(device, server):
    ada = Player.create(server, "ricochet")
    ada.act("start")
    ada.act("pause")
    watcher = device(PHONE, permissions=["clipboard-read", "clipboard-write"]).open(f"/t/{ada.code}#watch")
    watcher.sees("Paused")
    watcher.audit("paused-watcher", ".board", ".banner", ".bar button")
    device(TV).open(f"/tv/{ada.code}").audit("paused-tv", ".board", ".banner")
    watcher.tap(watcher.page.locator(".bar .code"))
    watcher.page.locator("img.qr").wait_for()
    watcher.press("Copy link")
    watcher.sees("Copied")
    assert (
        watcher.page.evaluate("navigator.clipboard.readText()") == ada.request("GET", "/link").json()["url"]
    )
