"""The ladder on phones and TVs, and a player's own rounds after a game."""

import re

from playwright.sync_api import expect

from robotable.core.game import JobDone, StartingLevel
from robotable.ricochet import solve
from robotable.ricochet.notation.records import from_record
from tests.browser.test_ricochet_screens import _CUT_OFF
from tests.kit import staged_game
from tests.kit.browser import PHONE
from tests.kit.ricochet import detour
from tests.kit.server import until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

KEYS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def steer(page, moves):
    for robot, direction in moves:
        page.keyboard.press("k" if robot == "black" else robot[0])
        page.keyboard.press(KEYS[direction])


def deal(game):
    (job,) = game.game.jobs(game.change.state)
    game.notify(JobDone(job.key, job.work(*job.arguments, lambda: False)))


def ladder(code, levels, **options):
    game = StagedGame(code, "ricochet", len(levels), mode="ladder", **options)
    for seat, level in enumerate(levels):
        game.notify(StartingLevel(seat, level))
    deal(game)
    return game


def shortest(game, seat):
    return solve(game.own(seat).puzzle.as_puzzle()).moves


def test_a_player_finds_a_longer_route_then_the_shortest_then_the_hardest_chip(device, server):
    staged = StagedPage(device, server, "phone")
    phone, game = staged.device, ladder(staged.code, [4, 8, 6], rounds=2)
    staged.still("ladder-round", game)
    phone.sees("in 4 moves")
    route = shortest(game, 0)
    steer(staged.page, detour(game.own(0).puzzle.as_puzzle(), route, 2))
    staged.relay(game, 0, "ladder-round")
    phone.sees("There is a shorter one!")
    staged.audit("ladder-longer", "bidding")
    phone.press("Try again")
    steer(staged.page, route)
    staged.relay(game, 0, "ladder-round")
    phone.sees("you go up a level")
    staged.audit("ladder-found", "bidding")
    phone.press("Try the hardest chip")
    staged.relay(game, 0, "ladder-round")
    assert 0 in game.view.awaited
    staged.audit("ladder-hardest", "bidding")
    steer(staged.page, shortest(game, 1))
    staged.relay(game, 0, "ladder-round")
    staged.relay(game, 0, "ladder-round")
    game.act(2, "route", moves=shortest(game, 2))
    game.expire()
    staged.send(game, 0, "ladder-round")
    phone.sees("Up to level 5!")
    assert game.view.points[0] == 2
    expect(staged.page.locator(".board .trail")).to_have_count(6, timeout=60_000)
    staged.audit("ladder-review", "review")

    game.expire()
    deal(game)
    staged.send(game, 0, "ladder-round")
    phone.settle()
    phone.press("Hint")
    phone.audit("ladder-hint-cost", "[data-main]")
    phone.press("Show a hint")
    phone.settle()
    staged.relay(game, 0, "ladder-round")
    phone.sees(re.compile("Hint: .* to move"))
    phone.press("Hint")
    staged.relay(game, 0, "ladder-round")
    expect(staged.page.locator(".hinted")).to_have_count(1)
    staged.audit("ladder-hint", "bidding")
    staged.page.set_viewport_size({"width": 320, "height": 568})
    assert not staged.page.evaluate(_CUT_OFF, "button, a, .clock")
    staged.page.set_viewport_size({"width": 360, "height": 640})
    game.act(2, "route", moves=shortest(game, 2))
    game.expire()
    staged.still("ladder-round", game)
    phone.sees("Greatest climb: 2 levels")


def test_the_tv_shows_every_climber_and_no_route_before_the_review(device, server, monkeypatch):
    monkeypatch.setattr(staged_game, "NAMES", staged_game.NAMES * 3)
    staged = StagedPage(device, server, "tv")
    for players, together in ((4, False), (8, True), (60, False)):
        game = ladder(
            staged.code,
            [(4, 8, 2, 6, 4, 9)[seat % 6] for seat in range(players)],
            rounds=2,
            together=together,
        )
        for moment in ("round", "review", "end"):
            if moment == "end":
                game.expire()
                deal(game)
            if moment != "review":
                for seat in range(1, players, 2):
                    game.act(seat, "route", moves=shortest(game, seat))
            if moment != "round":
                game.expire()
            staged.send(game, 0, "tv")
            staged.device.reaches(game.view.phase)
            if moment == "round":
                assert staged.page.locator(".board .trail").count() == 0
                assert staged.page.locator(".dealt").count() == len(game.view.ladder.chips)
            assert staged.page.locator(".tv-players bdi:visible").count() == players
            staged.device.audit(f"ladder-{players}-{moment}", ".board", ".headline")
            parts = ".tv-players :is(bdi, .chips-won, .avatar), .honours, .verdict"
            assert not staged.page.evaluate(_CUT_OFF, parts), (players, moment)


def test_a_lopsided_game_offers_the_ladder_and_afterwards_a_player_sees_their_rounds(device, server):
    game = StagedGame("", "ricochet", 2, chips_to_win=3)
    while game.change.wait:
        if game.view.phase == "review":
            game.expire()
        route = solve(game.view.puzzle.as_puzzle()).moves
        game.act(0, "bid", moves=len(route))
        game.expire()
        for robot, direction in route:
            game.act(0, "move", robot=robot, direction=direction)
    ada, bo = game.put_on(server)
    phone = device(PHONE).sit_as(ada)
    phone.audit("ladder-offer", ".podium", ".ladder-offer", "[data-main]")
    phone.press("Ladder rematch")
    phone.page.get_by_label(re.compile("Bo.’s level")).select_option(label="Good at it")
    phone.page.get_by_label("Your level").select_option(label="Beginner")
    phone.page.locator(".modes").scroll_into_view_if_needed()
    phone.audit("ladder-lobby", "[data-main]")
    until(lambda: [seat["starting_level"] for seat in ada.look()["table"]["seats"]] == [3, 6])
    ada.act("configure", game="ricochet", options={"mode": "ladder", "rounds": 1, "hourglass": 600})
    ada.act("start")
    phone.reaches("bidding")
    puzzle = from_record(ada.view()["puzzle"])
    route = solve(puzzle).moves
    steer(phone.page, detour(puzzle, route, 2))
    phone.sees("There is a shorter one!")
    until(lambda: ada.view()["route"])
    bo.act("route", moves=solve(from_record(bo.view()["puzzle"])).moves)
    phone.settle()
    phone.press(re.compile("I’m done"))
    phone.open(phone.page.get_by_role("link", name="Your rounds").get_attribute("href"))
    phone.sees(f"A route of {len(route) + 2}; the shortest was {len(route)}")
    phone.sees(re.compile(r"It took \d+ second"))
    expect(phone.page.locator(".routes button")).to_have_count(2)
    phone.audit("ladder-rounds", ".board", "[data-main]")
    again = phone.page.locator("a[href$='#again']").get_attribute("href")
    assert server.http.post("/api/ricochet/read", json={"text": again.split("/")[-1].split("#")[0]}).json()[
        "puzzle"
    ]["target"] == {"at": list(puzzle.target.at), "color": puzzle.target.color}
    phone.press("Replay")
    for step in range(int(phone.page.get_by_role("slider").get_attribute("max")) + 1):
        phone.page.get_by_role("slider").fill(str(step))
        if step == 2:
            phone.audit("ladder-replay", ".board", "[data-main]")
    phone.sees(re.compile("Bo. wins"))
