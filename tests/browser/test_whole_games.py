"""Each game from the home page to the winner's screen, by clicking and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.kit.browser import PHONE, Keyboard
from tests.kit.clicking import bid, briefly, race_until, shortest_route, show_route
from tests.kit.server import Player

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def configure(host, code, game, **options):
    """For options that the lobby does not list, such as clocks that a loaded machine cannot miss."""
    Player(host.server, code, 0, host.token).act("configure", game=game, options=options)


def test_ricochet_robots_by_clicking(device, server):
    ada, bo = device(), device(PHONE)
    code = ada.host("Ada", "ricochet")
    bo.join(code, "Bo")
    configure(ada, code, "ricochet", move_seconds=120, optimum_min=2, optimum_max=4)
    expect(ada.page.get_by_label("Time for each move")).to_have_value("120", timeout=60_000)
    ada.page.get_by_label("Length").select_option(label="First to 2")
    ada.press("Start the game")

    for number, (winner, loser) in enumerate([(bo, ada), (ada, bo), (bo, ada)], 1):
        winner.reaches("thinking")
        route = shortest_route(server, code)
        bid(loser, len(route))
        winner.reaches("bidding")
        bid(winner, len(route) + 1)
        for player in (ada, bo):
            player.tap(player.page.locator(".vote"))
        loser.press("Give up")
        show_route(winner, route)
        loser.sees(f"did it in {len(route)}, the best possible")
        if number < 3:
            for player in (ada, bo):
                briefly(player, "[data-phase=review] [data-main]")

    bo.sees("You win!")
    assert "Bo" in ada.page.locator(".verdict").inner_text()
    ada.press("Board")
    assert ada.page.locator(".standings li").all_inner_texts() == ["2\nBo", "1\nAda"]


@pytest.mark.parametrize(
    ("variant", "phases"), [("classic", {"programming"}), ("holdem", {"programming", "declaring"})]
)
def test_roborally_by_clicking(device, server, variant, phases):
    ada, bo = device(), device(PHONE)
    code = ada.host("Ada", variant)
    bo.join(code, "Bo")
    ada.page.get_by_label("Course", exact=True).select_option(label="Dash")
    ada.page.get_by_label("Timer").select_option(label="5 minutes")
    ada.press("Start the game")

    assert phases <= race_until([ada, bo])
    view = Player(server, code).view()
    assert view["course"]["name"] == "Dash"
    [winner] = view["winners"]
    (ada, bo)[winner].sees("You win!")


def test_ricochet_robots_by_keyboard_alone(device, server):
    ada = device(kind=Keyboard)
    code = ada.host("Ada", "ricochet")
    configure(ada, code, "ricochet", chips_to_win=1, move_seconds=120)
    ada.press("Start the game")
    ada.reaches("thinking")
    route = shortest_route(server, code)
    bid(ada, len(route))
    ada.press("I’m done")
    ada.reaches("demonstrating")
    for robot, direction in route:  # With no pause at all: every key must be kept, in order.
        ada.page.keyboard.press("k" if robot == "black" else robot[0])
        ada.page.keyboard.press(ARROWS[direction])
    ada.sees("You win!")
    ada.press("Rematch")
    ada.reaches("thinking")


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_roborally_by_keyboard_alone(device, server, variant):
    ada, bo = device(kind=Keyboard), device(kind=Keyboard)
    code = ada.host("Ada", variant)
    bo.join(code, "Bo")
    configure(ada, code, "rally", variant=variant, course="dash", timer=300)
    ada.press("Start the game")
    assert "programming" in race_until([ada, bo])
    assert Player(server, code).view()["winners"]
