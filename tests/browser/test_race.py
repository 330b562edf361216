"""A race against bots, and the screens of the rules for players of unequal skill."""

import re
from dataclasses import replace

import pytest

from robotable.core.game import JobDone
from robotable.ricochet import solve
from robotable.ricochet.game.bot_search import ideas
from robotable.ricochet.game.match import Par, Player
from tests.kit.browser import PHONE
from tests.kit.clicking import shortest_route, show_route
from tests.kit.server import Player as Client
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage


def test_a_race_against_bots_on_a_phone(device, server):
    ada = device(PHONE)
    code, page = ada.host("Ada", "ricochet"), ada.page
    for level in ("easy", "hard"):
        page.get_by_label("Level of the next bot").select_option(level)
        ada.press("Add a bot")
        ada.sees(f"{level} bot")
    ada.audit("race-lobby-bots", "[data-main]")
    ada.tap(page.get_by_role("button", name="Race"))
    page.get_by_role("button", name="Race", pressed=True).wait_for()
    choices = {
        "Length": "First to 2",
        "Difficulty": "2 to 4 moves",
        "Hourglass": "300 seconds",
    }
    for label, choice in choices.items():
        page.get_by_label(label, exact=True).select_option(label=choice)
    ada.tap(page.get_by_text("Handicaps"))
    for rule in ("Catch-up", "Par"):
        ada.tap(page.get_by_role("switch", name=rule, exact=True))
    page.locator("input:checked").nth(2).wait_for()  # With the black robot's.
    ada.audit("race-lobby-options", "[data-main]")
    ada.press("Start the game")
    page.locator(".stage").wait_for()

    table, rounds = Client(server, code), 0
    while table.look()["status"] == "playing":
        rounds += 1
        page.locator("[data-phase=thinking], [data-phase=bidding]").wait_for()
        show_route(ada, shortest_route(server, code))
        page.locator(".bids .own").wait_for()
        ada.press(re.compile("I’m done"))
        # The hourglass would outlast the browser's patience: the bots must not sit it out.
        page.locator("[data-phase=review], .podium").wait_for()
        if table.look()["status"] == "playing":
            ada.press(re.compile("Next chip"))
    ada.sees(re.compile("wins?!"))
    ada.audit("race-finished", ".podium", "[data-main]")
    update = table.look()
    options = update["table"]["options"]
    assert [options[key] for key in ("catch_up", "par", "optimum_min", "optimum_max")] == [True, True, 2, 4]
    assert [seat["level"] for seat in update["table"]["seats"]] == [None, "easy", "hard"]
    assert update["view"]["points"][0] >= rounds >= max(update["view"]["chips"]) == 2


def with_a_leader(code, **options):
    """Ada leads by two and Bo has one chip, on a chip with a longer route beside its shortest."""
    for seed in map(str, range(50)):
        game = StagedGame(code, "ricochet", 4, seed, catch_up=True, par=True, **options)
        puzzle = game.view.puzzle.as_puzzle()
        if len(routes := ideas(puzzle, 1)) > 1:
            players = {seat: Player(chips=(0,) * count) for seat, count in enumerate((3, 1, 0, 0))}
            game.change.state = replace(game.change.state, players=players, par=Par(0))
            return game, routes[0], solve(puzzle)
    raise AssertionError("no such chip")


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_the_screen_explains_par_catch_up_and_the_range(device, server, screen):
    staged = StagedPage(device, server, screen)

    def still(name, game, seat, words):
        staged.still(f"unequal-{name}", game, seat)
        text = staged.page.locator(".headline").inner_text()
        assert words in re.sub("[\u2068\u2069]", "", text)

    game, detour, solution = with_a_leader(staged.code)
    game.change.set_seat(3, bot=True)
    still("held", game, 0, "you lead, and need the shortest route")
    if screen == "phone":
        staged.device.press("Players")
    assert staged.page.locator(".standings li", has=staged.page.locator(".par")).inner_text().count("Ada")
    if screen == "phone":
        staged.device.press("Players")
    for seat in (0, 1, 2):
        game.act(seat, "bid", moves=len(detour) + min(seat, 1))
    game.expire()
    for robot, direction in detour:
        game.act(0, "move", robot=robot, direction=direction)
    still("judging", game, 1, "Checking Ada’s route against par")
    game.notify(JobDone("solve-1", solution))
    still("missed", game, 2, f"Ada’s {len(detour)} missed par")

    race, detour, solution = with_a_leader(staged.code, mode="race")
    for seat in (0, 2):
        race.act(seat, "route", moves=detour)
    still("catch-up", race, 0, "Cyrille has fewer chips, so goes before Ada")
    assert staged.page.locator(".bids li", has=staged.page.locator(".icon")).inner_text().count("Cyrille")
    race.expire()
    race.notify(JobDone("solve-1", solution))
    still("caught-up", race, 0, "Cyrille has fewer chips, so went before Ada")

    ranged = StagedGame(staged.code, "ricochet", 4, optimum_min=5, optimum_max=7)
    still("dealing", ranged, 0, "a chip that takes 5 to 7 moves")
    assert not staged.page.locator(".live").is_visible()
    ranged.expire()
    still("any-length", ranged, 0, "any length this time")
