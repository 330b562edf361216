"""A short game in WebKit, which every browser on an iPhone uses, and in Firefox."""

import pytest

from tests.kit.clicking import COMPASS, shortest_route
from tests.kit.engines import firefox, webkit
from tests.kit.server import Player, until

_NOTE_ERRORS = """void ["error", "unhandledrejection"].forEach((type) => {
  window.errors = [];
  addEventListener(type, (event) => errors.push(String(event.error ?? event.reason)));
})"""
_SELECTABLE = """(({ userSelect, webkitUserSelect }) => (userSelect ?? webkitUserSelect) !== "none")(
  getComputedStyle(document.querySelector(".board"))
)"""
_CUT_NAMES = (
    """[...document.querySelectorAll(".racers bdi")].map((name) => name.scrollWidth > name.clientWidth)"""
)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_guest_wins_at_ricochet_robots_and_then_programs_a_robot(engine, unbundled_server, tmp_path):
    server = unbundled_server
    host = Player.create(server, "ricochet", chips_to_win=1, move_seconds=30, optimum_min=2, optimum_max=4)
    with engine(tmp_path) as window:
        window.open(f"{server.url}/t/{host.code}")
        window.evaluate(_NOTE_ERRORS)
        window.type(".centred input", "Bo")
        window.click(".centred [data-main]")
        window.shows(".lobby")
        host.act("start")
        window.shows("[data-phase=thinking]")
        route = shortest_route(server, host.code)
        window.click(f"[aria-label='Bid {len(route)}']")
        window.shows(".bids li")
        host.act("done")
        window.click(".vote")
        window.shows("[data-swipe]")
        assert not window.evaluate(_SELECTABLE), "a swipe would select text"
        for robot, direction in route:
            window.click(f"[aria-label='{robot} robot']")
            window.click(f"[aria-label='Move {COMPASS[direction]}']")
        window.shows(".verdict")
        window.keep_picture("won")
        assert "You win" in window.evaluate("document.querySelector('.verdict').textContent")

        host.act("configure", game="rally", options={"course": "dash"})
        host.act("start")
        for vacant in (4, 3, 2, 1, 0):
            window.click("[data-card]:not([aria-pressed=true])")
            until(lambda n=vacant: window.evaluate("document.querySelectorAll('button.vacant').length") == n)
        window.keep_picture("programmed")
        assert window.evaluate(_CUT_NAMES) == [False, False]
        window.click(".registers [data-main]")
        until(lambda: host.view()["awaited"] == [host.seat])
        assert window.evaluate("errors") == []
