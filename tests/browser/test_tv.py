"""What only a TV shows: its lobby, its large moments and its call for a press."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from robotable.rally.engine.events import Beat, Drive
from robotable.ricochet import solve
from robotable.server.pages import WEB
from tests.kit import staged_game
from tests.kit.browser import TV
from tests.kit.node import run_node
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage
from tests.kit.tv import SIZES, covered, cut_names, misfits

# An audio context that counts its notes, and runs only if the browser would allow it to.
_AUDIO = """(() => {
  const Real = AudioContext;
  window.notes = 0;
  window.AudioContext = class extends Real {
    allowed = %s;
    get state() { return this.allowed ? "running" : "suspended"; }
    async resume() { this.allowed = true; this.dispatchEvent(new Event("statechange")); }
  };
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => void (window.notes += 0.5);
})()"""


def test_tiles_take_the_grid_in_which_they_are_largest():
    module = json.dumps((WEB / "shell/tv/fit.js").as_uri())
    shapes = [
        {"name": "upright", "width": 5, "height": 5, "favour": 1.5},
        {"name": "line", "width": 10, "height": 1},
    ]
    script = f"""import({module}).then(({{ fit }}) => console.log(JSON.stringify(
      [0, 2, 60].map((count) => fit(count, [30, 20], {json.dumps(shapes)}, 2)))))"""
    assert json.loads(run_node(script)) == [
        {"shape": "upright", "columns": 1, "rows": 1, "size": 2},
        {"shape": "upright", "columns": 2, "rows": 1, "size": 2},
        {"shape": "line", "columns": 3, "rows": 20, "size": 1},
    ]


def test_robots_arrive_in_the_lobby_and_the_tv_asks_once_for_a_press(device, server):
    ada = Player.create(server, "ricochet")
    tv = device(TV)
    page = tv.page
    page.add_init_script(_AUDIO % "false")
    tv.open(f"/tv/{ada.code}").sees("Press any key for sound")
    Player.join(server, ada.code, "Bo")
    expect(page.locator(".arrivals li")).to_have_count(2)
    assert page.evaluate("notes") == 0
    tv.audit("lobby-ricochet", "img.qr", ".arrivals li", ".sound-prompt", ".rule-caption")

    page.keyboard.press("ArrowDown")
    expect(page.locator(".sound-prompt")).to_have_count(0)
    for number in range(18):
        Player.join(server, ada.code, f"Wolfeschlegelstein{number}")
    expect(page.locator(".arrivals li")).to_have_count(20)
    page.wait_for_function("() => notes > 0")
    for size in SIZES:
        assert misfits(page, size, ".arrivals :is(.avatar, bdi), .tv-choices li, .tv-invitation *") == []
    assert cut_names(page) == []


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_rules_play_in_a_loop_and_a_tv_that_may_play_sound_does_not_ask(device, server, motion):
    ada = Player.create(server, "ricochet")
    tv = device(TV, reduced_motion=motion)
    page = tv.page
    page.add_init_script(_AUDIO % "true")
    page.clock.install()
    tv.open(f"/tv/{ada.code}").page.locator(".rule-caption").wait_for()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    seen = []
    while len({caption for caption, _ in seen}) < 2 or seen[-1][0] != seen[0][0]:
        assert len(seen) < 80
        seen.append((page.locator(".rule-caption").inner_text(), page.locator(".scene .trail").count()))
        page.clock.run_for(900)
    assert len({caption for caption, _ in seen}) == 4
    slides = {count for caption, count in seen if "make blockers" in caption}
    assert slides == {3} if motion == "reduce" else len(slides) > 2
    assert page.locator(".sound-prompt").count() == 0


def test_the_lobby_shows_the_evenings_wins_and_plays_every_races_scenes(device, server):
    game = StagedGame("", "ricochet", 2, mode="race", chips_to_win=1)
    game.act(1, "route", moves=solve(game.view.puzzle.as_puzzle()).moves)
    game.expire()
    ada, _ = game.put_on(server, game.change.events)
    ada.act("configure", game="rally", options={"variant": "holdem"})
    tv = device(TV, reduced_motion="no-preference")
    page = tv.page
    page.clock.install()
    tv.open(f"/tv/{ada.code}")
    expect(page.locator(".arrivals li", has=page.get_by_role("img", name="1 win"))).to_contain_text("Bo")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    def captions(frames):
        seen = set()
        for _ in range(frames):
            seen.add(page.locator(".rule-caption").inner_text())
            page.clock.run_for(1500)
        return seen

    assert len(captions(42)) == 6
    for options, goal in [
        ({"team_game": "tandem"}, "Race in pairs"),
        ({"team_game": "all_for_one"}, "Two teams race"),
        ({"team_game": "capture_the_flag"}, "carry it home"),
        ({"team_game": "toggle_boggle"}, "touched it last"),
        ({"team_game": "war_zone"}, "no lives left"),
        ({"superbot": True}, "All against one"),
    ]:
        ada.act("configure", game="rally", options=options)
        until(lambda goal=goal: any(goal in caption for caption in captions(1)))
        captions(5)  # The device reports any frame that cannot be drawn.


def test_a_lowest_bid_the_last_seconds_and_a_chip_are_large_but_not_after_a_gap(device, server):
    staged = StagedPage(device, server, "tv")
    page, moment = staged.page, staged.page.locator(".moment")
    game = StagedGame(staged.code, "ricochet", 8, mode="classic")
    route = solve(game.view.puzzle.as_puzzle()).moves
    page.clock.install()
    staged.send(game, 0, "moments")

    def bid(seat, moves):
        game.act(seat, "bid", moves=moves)
        staged.send(game, 0, "moments", events=True)
        page.clock.run_for(200)

    bid(1, 20)
    expect(moment).to_contain_text("20 moves!")
    staged.device.audit("lowest-bid", ".board", ".headline", ".countdown", ".tv-bids li")
    page.clock.run_for(3000)
    bid(2, 25)
    assert moment.count() == 0

    page.route("**/api/tables/**", lambda route: route.abort())
    page.evaluate("socket.onclose({ code: 1006 })")
    staged.device.sees("Reconnecting")
    page.clock.run_for(1000)
    bid(3, 18)
    expect(page.locator(".tv-bids li").first).to_contain_text("18")
    assert moment.count() == 0

    game.change.server_time = game.view.deadline - 12
    staged.send(game, 0, "moments")
    for _ in range(10):
        page.clock.run_for(250)
    expect(moment).to_contain_text("10 seconds left!")

    bid(0, len(route))
    game.expire()
    for robot, direction in route:
        game.act(0, "move", robot=robot, direction=direction)
    staged.send(game, 0, "moments", events=True)
    expect(moment).to_contain_text("Chip won!")
    page.unroute("**/api/tables/**")
    staged.reload(game, 0, "moments")
    page.locator(".route-card").first.wait_for()
    assert moment.count() == 0
    staged.device.forgive_lost_connections()


def test_a_push_over_the_edge_a_flag_and_a_trump_are_large_once_and_hide_nobody(device, server):
    staged = StagedPage(device, server, "tv")
    moment = staged.page.locator(".moment")
    for course, field, words in [
        ("rush-hour", "push", "Over the edge!.Ada. pushes .Bo.."),
        ("long-haul", "flag", "Flag 1!.Ada. has it."),
        ("rush-hour", "trump", "Trump!.Ada. moves before .Bo.."),
    ]:
        game = StagedGame(staged.code, "rally", 12, variant="holdem", course=course)
        staged.send(game, 0, field)
        game.bot_move()
        game.change.events, game.change.server_time = beats(game.view, field), -10_000
        staged.send(game, 0, field, events=True)
        expect(moment).to_have_text(re.compile(words))
        for seat in range(4):
            staged.react(seat, "wow")
        expect(staged.page.locator(".reaction-feed p")).to_have_count(4)
        assert covered(staged.page, ".board, .headline, .tv-racers li", ".moment, .reaction-feed p") == []

    staged.page.reload()
    staged.await_socket()
    staged.send(game, 0, field, events=True)
    staged.page.locator(".tv-racers li").first.wait_for()
    staged.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))")
    assert moment.count() == 0


def test_every_robot_fits_with_its_gauges_and_registers(device, server, monkeypatch):
    monkeypatch.setattr(staged_game, "NAMES", [f"Wolfeschlegelstein{seat}" for seat in range(12)])
    staged = StagedPage(device, server, "tv")
    for players, course in [(2, "first-shift"), (8, "free-for-all"), (12, "rush-hour"), (12, "long-haul")]:
        game = StagedGame(staged.code, "rally", players, variant="holdem", course=course)
        staged.send(game, 0, course)
        assert staged.page.locator(".tv-racers .program-card").count() == 5 * players
        for size in SIZES:
            parts = ".tv-racers :is(.avatar, bdi, .gauge, .program-card), .baize, .tv-invitation"
            assert misfits(staged.page, size, parts) == [], (players, course, size)
        assert cut_names(staged.page) == [], (players, course)


def beats(view, kind):
    """The last one stays on show."""
    ada, bo = (next(robot for robot in view.robots if robot.seat == seat) for seat in (0, 1))
    beat = Beat(type="card", seconds=600, register=1, robots=(), seat=0, card=810)
    if kind == "flag":
        return [replace(beat, type="touch", robots=(replace(ada, flags=1),))]
    if kind == "trump":
        return [replace(beat, type="declared", seconds=0, seat=1), replace(beat, type="trump_card")]
    drive = Drive(steps=3, cells=3, heading=0, turn=0, pushed=(1,), stopped_by=None, options=())
    return [replace(beat, robots=(replace(bo, at=(-1, 5), condition="destroyed"),), drive=drive)]
