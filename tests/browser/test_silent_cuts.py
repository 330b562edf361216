"""The network fails without a word, in every phase of all three games, through a relay on loopback."""

from copy import copy

import pytest
from playwright.sync_api import expect

from robotable.core.game import MoreTime
from robotable.ricochet import solve
from tests.kit.browser import PATIENCE_MS, PHONE, TV
from tests.kit.clicking import bid, shortest_route, show_route
from tests.kit.relay import Relay
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame

ANSWER = ":is(.prompt, .registers) [data-main]:enabled"


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


def online(phone):
    phone.page.get_by_text("Reconnecting").wait_for(state="detached")


def ricochet_phases():
    """Each as a game, the seat that the phone has, what its player taps, and what must come of that."""

    def tap_main(phone):
        phone.tap(phone.page.locator("[data-main]").first)

    game = StagedGame("", "ricochet", 2, chips_to_win=2, move_seconds=120)
    route = solve(game.view.puzzle.as_puzzle()).moves
    yield copy(game), 0, lambda phone: bid(phone, 9), lambda view: view["bids"] == [{"seat": 0, "moves": 9}]
    game.act(0, "bid", moves=len(route))
    yield copy(game), 1, lambda phone: phone.press("I’m done"), lambda view: view["done"] == [1]
    game.expire()
    for robot, direction in route:
        game.act(0, "move", robot=robot, direction=direction)
    yield game, 1, lambda phone: phone.press("Next chip"), lambda view: view["done"] == [1]

    for mode, players in (("race", 2), ("solo", 1)):
        game = StagedGame("", "ricochet", players, mode=mode)
        yield game, 0, lambda phone: show_route(phone, route), lambda view: view["route"] or view["chips"][0]

    game = StagedGame("", "ricochet", 2, chips_to_win=1, mode="race")
    game.act(0, "route", moves=route)
    game.expire()
    yield game, 0, tap_main, lambda view: view["phase"] != "finished"


def demonstration():
    """By itself: a demonstrator who connects gets one move's time, whatever time had been added."""
    game = StagedGame("", "ricochet", 2, chips_to_win=2, move_seconds=120)
    route = solve(game.view.puzzle.as_puzzle()).moves
    game.act(0, "bid", moves=len(route))
    game.expire()
    yield game, 0, lambda phone: show_route(phone, route), lambda view: view["chips"] == [1, 0]


def rally_phases(variant, phases):
    wanted = {"programming", "announcing", "choosing", "waking", "reentering", *phases}
    for seed in range(40):
        game = StagedGame("", "rally", 3, str(seed), variant=variant, course="rush-hour")
        game.fit(0, "brakes")
        game.act(0, "standing_choice", card="brakes", value="ask")
        while wanted and (wait := game.change.wait):
            phase, seat = game.view.phase, wait.seats[0]
            if phase in wanted:
                wanted.remove(phase)
                if phase == "programming":
                    game.act(seat, "draft", registers=game.own(seat).hand[:5])
                yield copy(game), seat, lambda phone: phone.tap(phone.page.locator(ANSWER).first), None
            hurt = any(robot.damage for robot in game.view.robots if robot.seat == seat)
            game.bot_move(program={"power_down": "ask"} if hurt else {})
    assert not wanted


@pytest.mark.parametrize(
    "phases",
    [
        ricochet_phases,
        demonstration,
        lambda: rally_phases("classic", []),
        lambda: rally_phases("holdem", ["declaring", "trumping"]),
    ],
    ids=["ricochet", "demonstration", "classic", "holdem"],
)
def test_a_tap_made_during_a_cut_counts_when_the_network_is_back(device, server, relay, phases):
    tables = []
    for game, seat, tap, outcome in phases():
        game.change = copy(game.change)
        game.notify(MoreTime(600))  # A busy machine must not miss a clock.
        player = game.put_on(server)[seat]
        phone = device(PHONE, at=relay).sit_as(player)
        phone.reaches(game.view.phase)
        tables.append((phone, player, tap, outcome, player.look()["table"]["question"]))

    relay.cut()
    for phone, _, tap, _, _ in tables:
        phone.sees("Reconnecting")
        tap(phone)
        # Unlike `sees`, a failure shows what the page said instead.
        expect(phone.page.locator("#app")).to_contain_text("is waiting to be sent", timeout=PATIENCE_MS)
    tables[0][0].audit("reconnecting", ".board", ".banner", "[data-main]")
    relay.mend()

    for phone, player, _, outcome, question in tables:
        online(phone)

        def counted(player=player, outcome=outcome, question=question):
            update = player.look()
            moved_on = update["table"]["question"] != question or not update["view"].get("asked", True)
            return outcome(update["view"]) if outcome else moved_on

        until(counted)
        assert not phone.page.get_by_text("did not count").count()
        phone.page.close()


def test_the_page_tells_of_a_cut_within_three_seconds_and_the_table_waits(device, server, relay):
    ada = Player.create(server, "ricochet", "Ada", move_seconds=120)
    bo = Player.join(server, ada.code, "Bo")
    phone, tv = device(PHONE, at=relay), device(TV).open(f"/tv/{ada.code}")
    phone.page.clock.install()
    ada.act("start")
    phone.sit_as(bo).reaches("thinking")
    route = shortest_route(server, ada.code)
    bid(phone, len(route))
    phone.press("I’m done")
    ada.act("done")
    phone.reaches("demonstrating")

    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    relay.cut()
    phone.page.clock.run_for(3000)
    phone.sees("Reconnecting")
    phone.page.clock.resume()
    until(lambda: ada.view()["demonstrator_away"])
    tv.audit("waiting-for-demonstrator", ".board")
    relay.mend()
    show_route(phone, route)
    until(lambda: ada.view()["chips"] == [0, 1])
    online(phone)


def test_a_bid_tapped_offline_never_lands_on_the_next_chip(device, server, relay):
    ada = Player.create(server, "ricochet", "Ada", hourglass=1)
    bo = Player.join(server, ada.code, "Bo")
    ada.act("start")
    phone = device(PHONE, at=relay).sit_as(bo)
    phone.reaches("thinking")
    relay.cut()
    bid(phone, 7)
    first = ada.view()["round"]
    ada.act("bid", moves=1)
    until(lambda: ada.view()["phase"] == "demonstrating")
    ada.send("give_up")
    until(lambda: ada.view()["phase"] == "review")
    for player in (ada, bo):
        player.send("done")
    until(lambda: ada.view()["round"] > first)
    relay.mend()
    phone.sees("Your bid of 7 did not count. Too late: that round is over.")
    assert ada.view()["bids"] == []
    online(phone)


def test_play_goes_on_over_http_where_sockets_are_blocked(device, server):
    with Relay(server, sockets=False) as relay:
        ada = device(PHONE, at=relay)
        code = ada.host("Ada", "ricochet")
        host = Player(server, code, 0, ada.token)
        host.act("configure", game="ricochet", options={"chips_to_win": 1, "move_seconds": 120})
        ada.press("Start the game")
        ada.reaches("thinking")
        route = shortest_route(server, code)
        relay.cut()
        ada.sees("Reconnecting")
        bid(ada, len(route))
        relay.mend()
        ada.reaches("bidding")
        ada.press("I’m done")
        show_route(ada, route)
        ada.sees("You win!")
        online(ada)


def test_a_phone_that_was_cut_off_through_a_quick_rematch_learns_who_won(device, server, relay):
    game = StagedGame("", "ricochet", 2, chips_to_win=1, mode="race", hourglass=600)
    game.act(0, "route", moves=solve(game.view.puzzle.as_puzzle()).moves)
    ada, bo = game.put_on(server)
    phone = device(PHONE, at=relay).sit_as(bo)
    phone.reaches("bidding")
    relay.cut()
    for player in (ada, bo):
        player.act("done")
    finished = ada.look()["table"]["game_id"]
    ada.act("rematch")
    relay.mend()
    phone.sees("Last game: \u2068Ada\u2069 wins!")
    assert phone.page.get_by_role("link", name="Replay").get_attribute("href") == f"/replay/{finished}"
    phone.audit("missed-finish", ".board", "[data-main]")
