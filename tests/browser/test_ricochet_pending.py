"""Bids, routes and moves that the table cannot take at once: offline, during a pause, or across a reload."""

import json
import re

import pytest

from robotable.ricochet import read_puzzles, solve
from tests.kit.browser import PHONE
from tests.kit.clicking import bid, show_route
from tests.kit.relay import Relay
from tests.kit.ricochet import detour
from tests.kit.server import Player, until


class Table:
    """Ada plays on a phone whose network can be cut. Bo, the host, plays over HTTP."""

    def __init__(self, device, server, relay, mode):
        self.relay = relay
        self.bo = Player.create(server, name="Bo", mode=mode, hourglass=600, move_seconds=120)
        self.ada = Player.join(server, self.bo.code, "Ada")
        self.bo.act("start")
        self.phone = device(PHONE, at=relay).sit_as(self.ada)
        self.phone.reaches("thinking")
        [puzzle] = read_puzzles(json.dumps(self.bo.view()["puzzle"]))
        self.route = lambda extra: detour(puzzle, solve(puzzle).moves, extra)

    def bids(self):
        return [bid["moves"] for bid in self.bo.view()["bids"]]

    def end_phase(self):
        for player in (self.ada, self.bo):
            player.act("done")

    def shows_moves(self, count):
        self.phone.page.locator(".board .trail").nth(count - 1).wait_for(state="attached")
        assert self.phone.page.locator(".board .trail").count() == count


@pytest.fixture
def table(request, device, server):
    with Relay(server) as relay:
        made = Table(device, server, relay, request.param)
        yield made
        made.phone.page.close()
        for fault in ("WebSocket", "Failed to load resource"):
            made.phone.forgive(fault)


@pytest.mark.parametrize("table", ["race"], indirect=True)
def test_a_route_counts_when_it_can_and_the_screen_says_what_became_of_it(table):
    phone, host = table.phone, table.bo
    long, shorter, shortest = (table.route(extra) for extra in (4, 2, 0))
    show_route(phone, long[:2])
    phone.page.reload()
    table.shows_moves(2)

    host.act("pause")
    phone.sees("Paused")
    show_route(phone, long[2:])
    phone.press(re.compile("Start again"))
    phone.page.reload()
    phone.sees(f"Your route of {len(long)} will be sent when the pause ends.")
    phone.audit("route-waiting", ".board", ".route-status", "[data-main]")
    host.act("resume")
    phone.sees(f"Your route of {len(long)} counts.")
    assert table.bids() == [len(long)]

    # The phone is offline, and so knows nothing of this pause.
    table.relay.cut()
    host.act("pause")
    show_route(phone, shorter)
    phone.sees(f"Your route of {len(shorter)} will be sent when you are online.")
    table.relay.mend()
    phone.sees(f"Your route of {len(shorter)} will be sent when the pause ends.")
    host.act("resume")
    phone.sees(f"Your route of {len(shorter)} counts.")
    assert table.bids() == [len(shorter)]

    table.relay.cut()
    phone.press(re.compile("Start again"))
    show_route(phone, shortest)
    table.end_phase()
    table.relay.mend()
    phone.sees("came too late, and did not count.")
    assert len(host.view()["result"]["slides"]) == len(shorter)
    assert phone.page.evaluate("localStorage['robotable.routes']") == "{}"


@pytest.mark.parametrize("table", ["classic"], indirect=True)
def test_a_bid_and_a_demonstration_made_offline_show_at_once_and_arrive_in_order(table):
    phone, route = table.phone, table.route(2)
    table.relay.cut()
    bid(phone, len(route))
    assert phone.page.locator(".bids .own").inner_text().split() == [str(len(route)), "sending…"]
    table.relay.mend()
    until(table.bids)
    table.end_phase()
    phone.reaches("demonstrating")

    table.relay.cut()
    for count, move in enumerate(route, 1):
        show_route(phone, [move, move] if count == 1 else [move])
        table.shows_moves(count)
    phone.sees(f"Show your route: {len(route)} of {len(route)}")
    phone.sees("Reconnecting")
    phone.audit("demonstration-offline", ".board", "[data-main]")
    assert table.bo.view()["slides"] == []
    table.relay.mend()
    result = until(lambda: table.bo.view()["result"])
    assert [(slide["robot"], slide["direction"]) for slide in result["slides"]] == route
    assert result["winner"] == table.ada.seat
