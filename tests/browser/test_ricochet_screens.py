"""Ricochet Robots on the narrowest phones and on TVs, and in the words of each mode."""

import re

import pytest

from robotable.core.game import JobDone, Presence
from robotable.ricochet import solve
from tests.kit.browser import PHONE
from tests.kit.clicking import shortest_route
from tests.kit.ricochet import detour
from tests.kit.server import Player
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

# The text of each of these elements that the window, or a box that scrolls, cuts off.
_CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (let outer = element.parentElement; outer; outer = outer.parentElement)
    if (getComputedStyle(outer).overflow !== "visible") frames.push(outer.getBoundingClientRect());
  const beyond = (f) =>
    Math.max(f.left - box.left, f.top - box.top, box.right - f.right, box.bottom - f.bottom);
  return box.width && frames.some((frame) => beyond(frame) > 1);
}).map((element) => element.textContent)"""

# All that the page says: its text, its labels for screen readers, and what its styles add.
_WORDS = """() => [document.body.innerText, ...[...document.body.querySelectorAll("*")].flatMap((element) => [
  element.getAttribute("aria-label"), element.getAttribute("title"),
  getComputedStyle(element, "::before").content,
])].join(" ")"""

# Whose route the review is playing, and how many of its moves are drawn.
_ON_SHOW = """() => [
  document.querySelector(".routes [aria-pressed=true] bdi").textContent,
  document.querySelectorAll(".board .trail").length,
]"""


def phases(code, players, mode):
    """A game of two chips, at each of its screens. Seat 0 wins both."""
    game = StagedGame(code, "ricochet", players, mode=mode, chips_to_win=2)
    for _ in range(2):
        yield game
        solution = solve(game.view.puzzle.as_puzzle())
        for seat in range(players):
            if mode == "classic":
                game.act(seat, "bid", moves=len(solution.moves))
            else:
                game.act(seat, "route", moves=solution.moves)
        yield game
        game.expire()
        if mode == "classic":
            yield game
            for robot, direction in solution.moves:
                game.act(0, "move", robot=robot, direction=direction)
        game.notify(JobDone(f"solve-{game.view.round}", solution))
        yield game
        if game.change.wait:
            game.expire()


def test_the_tv_shows_every_player_in_every_phase(device, server):
    staged = StagedPage(device, server, "tv")
    for players in (2, 4, 8, 20):
        for game in phases(staged.code, players, "race"):
            if game.view.round == 1 and game.view.phase != "review":
                continue
            staged.send(game, 0, "tv")
            staged.page.locator(".tv-invitation img").wait_for()
            assert staged.page.locator(".scores li").count() == players
            for width, height in [(1280, 720), (1920, 1080)][: 2 if game.view.winners else 1]:
                staged.page.set_viewport_size({"width": width, "height": height})
                cut_off = staged.page.evaluate(_CUT_OFF, ".scores li, .tv-bids li, .verdict, .tv-invitation")
                assert not cut_off, (players, game.view.phase, width)


@pytest.mark.parametrize(("mode", "players"), [("classic", 4), ("race", 4), ("solo", 1)])
def test_the_controls_fit_320_px_and_only_the_classic_game_speaks_of_bids(device, server, mode, players):
    staged = StagedPage(device, server, "phone")
    staged.page.set_viewport_size({"width": 320, "height": 568})
    words = ""
    for game in phases(staged.code, players, mode):
        staged.send(game, 0, mode)
        assert not staged.page.evaluate(_CUT_OFF, "button, a, .clock"), game.view.phase
        words += staged.page.evaluate(_WORDS)
    staged.device.press("How to play")
    staged.page.locator("dialog").wait_for()
    staged.device.audit("how-to-play", ".dialog-head")
    words += staged.page.evaluate(_WORDS)
    assert bool(re.search(r"\bbid", words, re.IGNORECASE)) == (mode == "classic")


def test_the_replay_of_a_race_tells_of_routes(device, server):
    ada = Player.create(server, mode="race", chips_to_win=1)
    ada.act("start")
    route = shortest_route(server, ada.code)
    ada.act("route", moves=route)
    ada.act("done")
    phone = device(PHONE).open(f"/replay/{ada.look()['table']['game_id']}")
    phone.reaches("replay")
    phone.page.get_by_role("slider").fill("1")
    phone.sees(f"finds a route of {len(route)}")
    assert "bid" not in phone.page.evaluate(_WORDS).lower()


def test_the_review_plays_both_routes_before_its_clock_runs_out(device, server):
    staged = StagedPage(device, server, "phone")
    game = StagedGame(staged.code, "ricochet", 2, mode="race")
    puzzle = game.view.puzzle.as_puzzle()
    solution = solve(puzzle)
    game.act(0, "route", moves=detour(puzzle, solution.moves, 30))
    game.expire()
    game.notify(JobDone("solve-1", solution))
    staged.page.clock.install()
    staged.send(game, 0, "review")
    staged.page.clock.pause_at(staged.page.evaluate("Date.now()") / 1000 + 1)
    seen = set()
    for _ in range(int((game.view.deadline - game.view.opens - 2) * 2)):
        staged.page.clock.run_for(500)
        seen.add(tuple(staged.page.evaluate(_ON_SHOW)))
    assert {("Ada", 30 + len(solution.moves)), ("Shortest", len(solution.moves))} <= seen


def test_the_screen_says_whom_the_table_is_waiting_for(device, server):
    staged = StagedPage(device, server, "tv")
    game = StagedGame(staged.code, "ricochet", 2)

    def shows(words):
        staged.send(game, 0, "absence", events=True)
        staged.device.sees(re.compile(words))

    game.act(1, "bid", moves=5)
    game.act(0, "done")
    game.change.set_seat(1, away_since=0.0)
    game.notify(Presence(frozenset({0}), just_left=frozenset({1})))
    shows("Waiting for .Bo., who is away")
    game.expire()
    shows("Waiting for .Bo. to reconnect")
    game.expire()
    shows("Bo. lost their connection, and did not come back in time\\.")
