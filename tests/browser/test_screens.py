"""Every phase of every game, at each size: in sight, large enough, accessible, and silent in the console."""

from copy import copy
from functools import cache

import pytest

from robotable.core.game import JobDone
from robotable.ricochet import solve
from tests.kit.languages import longest_language
from tests.kit.server import Player
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import SCREENS, StagedPage


@pytest.fixture(params=SCREENS)
def staged(request, device, server):
    return StagedPage(device, server, request.param)


def test_every_phase_of_ricochet_robots(staged):
    game = StagedGame(staged.code, "ricochet", 20, chips_to_win=2, barriers=True, must_ricochet=True)
    staged.still("ricochet-thinking", game)
    for ending in ("review", "finished"):
        solution = solve(game.view.puzzle.as_puzzle())
        for seat in range(6):
            game.act(seat, "bid", moves=len(solution.moves) + 2 + seat // 2)
        game.act(3, "done")
        if ending == "review":
            staged.still("ricochet-bidding", game, seat=1)
        game.expire()
        for number, (robot, direction) in enumerate(solution.moves, 1):
            if number == len(solution.moves) and ending == "review":
                staged.still("ricochet-demonstrating", game)
                staged.still("ricochet-watching", game, seat=1)
            game.act(0, "move", robot=robot, direction=direction)
        game.notify(JobDone(f"solve-{game.view.round}", solution))
        staged.still(f"ricochet-{ending}", game)
        if ending == "review":
            game.expire()
    race = StagedGame(staged.code, "ricochet", 4, mode="race")
    race.act(1, "route", moves=solve(race.view.puzzle.as_puzzle()).moves)
    staged.still("ricochet-race", race)


def play_on(game):
    """A bot's move, but a damaged robot is asked about powering down."""
    seat = game.change.wait.seats[0]
    hurt = any(robot.damage for robot in game.view.robots if robot.seat == seat)
    game.bot_move(program={"power_down": "ask"} if hurt else {})


@cache
def every_phase(variant, players, course, asked):
    """A game stopped in each phase, and at its end, with the seat to show. All screens share them."""
    stills = []
    wanted = {"programming", "announcing", "waking", "reentering", *asked}
    for seed in range(20):
        game = StagedGame("", "rally", players, str(seed), variant=variant, course=course)
        while wait := game.change.wait:
            view, seat = game.view, wait.seats[0]
            locks = next(robot.locked for robot in view.robots if robot.seat == seat)
            if view.phase in wanted and (
                view.phase != "programming" or locks or (variant == "holdem" and view.turn > 1)
            ):
                wanted.remove(view.phase)
                if view.phase == "programming":
                    cards = [*(*game.own(seat).hand, None)[:2], "open" if view.flop else None, None, None]
                    pencils = [None, None, next(iter(view.flop), None), None, None]
                    game.act(seat, "draft", registers=cards[: 5 - locks], pencils=pencils)
                stills.append((copy(game), seat))
            play_on(game)
        if not wanted:
            break
    assert not wanted
    return [*stills, (game, 0)]


@pytest.mark.parametrize(
    ("variant", "players", "course", "asked"),
    [("classic", 5, "first-shift", ()), ("holdem", 12, "rush-hour", ("declaring", "trumping"))],
)
def test_every_phase_of_roborally(staged, variant, players, course, asked):
    for game, seat in every_phase(variant, players, course, asked):
        staged.still(f"{variant}-{game.view.phase}", game, seat)

    game = StagedGame(staged.code, "rally", players, variant=variant, course="long-haul")
    game.bot_move()
    staged.still(f"{variant}-waiting", game, game.view.robots[0].seat)
    while len(game.change.wait.seats) > 1:
        game.bot_move()
    staged.send(game, 0, "playback")
    game.bot_move()
    game.change.server_time = 0
    staged.send(game, 0, "playback", events=True)
    staged.audit(f"{variant}-playback", "playback")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_before_a_game(device, server, screen):
    size, theme, path = SCREENS[screen]
    host, guest = device(size, color_scheme=theme), device(size, color_scheme=theme)
    if screen == "phone":
        host.also_in = guest.also_in = longest_language()
    host.open("/").audit(f"home-{path}", "[data-main]", "[data-offer]")
    code = host.host("Ada", "classic")
    if path == "t":
        guest.open(f"/t/{code}").audit("join", "[data-main]")
        guest.join(code, "Bo").audit("lobby-guest", "[data-main]", ".qr")
    else:
        for number in range(7):
            Player.join(server, code, f"Player {number}")
        guest.open(f"/tv/{code}").audit("lobby-tv", "img.qr", ".arrivals li", ".course-picture")
        return
    host.page.locator("svg.course-picture").wait_for()
    host.audit("lobby-rally", "[data-main]", "img.qr")
    host.press("Ricochet Robots")
    host.sees("Black robot")
    host.page.locator(".lobby-cards").evaluate("cards => cards.scrollTo(0, 9999)")
    host.audit("lobby-ricochet", "[data-main]")
    host.press("Start the game")
    host.reaches("thinking")
    host.press("Menu")
    host.audit("menu", ".dialog-head")
    host.press("Pause")
    guest.sees("Paused")
    host.audit("paused", ".board", ".banner button")
