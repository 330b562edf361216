"""Team games, SuperBot and Tricksy as players see them."""

import json
import re

import pytest
from playwright.sync_api import expect

from robotable.rally.variants.teams import split
from robotable.server.pages import WEB
from tests.kit import team_scenes
from tests.kit.browser import PHONE, TV
from tests.kit.node import run_node
from tests.kit.server import Player, until
from tests.kit.staged_page import StagedPage

_OPEN_CLUB_TABLE = """async () => {
  const { request } = await import("/web/shell/api.js");
  await request("players", { name: "Ada" });
  const { club } = await request("clubs", { name: "Tuesdays" });
  return request("tables", { game: "rally", club, options: { moving_targets: true } });
}"""

_HEADLINES = """async (slider) => {
  const seen = [];
  for (let step = 0; step <= slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await scheduler.postTask(() => {});
    seen.push(document.querySelector(".headline").innerText);
  }
  return seen.join(" ");
}"""


def plain(text):
    return " ".join(re.sub("[\u2068\u2069]", "", text).split())


def dealt(call):
    module = json.dumps((WEB / "rally/teams/dealing.js").as_uri())
    return json.loads(run_node(f"import({module}).then((m) => console.log(JSON.stringify({call})))"))


def test_the_lobby_shows_the_teams_that_the_server_will_make():
    cases = [
        ([0, 1, 2, 3], [], 2),
        ([0, 2, 3, 5], [1, 0, None, 1], 2),
        ([0, 1, 2, 3, 4, 5], [0, 1, 0, 1], 3),
        ([0, 1, 4, 5], [0, 0, 1, 1, 3, 3], 2),
    ]
    shown = dealt(f"{json.dumps(cases)}.map((each) => m.teamsOf(...each))")
    assert shown == [[sorted(team) for team in split(*case)] for case in cases]


def test_teams_by_rating_are_the_most_even_and_a_shuffle_always_changes_them():
    ratings = [1520, 1400, 1100, 1000, 920, 900]
    threes, pairs, shuffles = dealt(
        f"[...[3, 2].map((size) => m.evenTeams([0, 1, 2, 3, 4, 5], size, (seat) => {ratings}[seat])),"
        "Array.from({ length: 60 }, () => m.randomTeams([[0, 2], [1, 3]], 2))]"
    )
    assert threes == [[0, 3, 5], [1, 2, 4]]
    assert pairs == [[0, 5], [1, 4], [2, 3]]
    assert {str(sorted(map(sorted, teams))) for teams in shuffles} == {"[[0, 1], [2, 3]]", "[[0, 3], [1, 2]]"}


def test_a_host_picks_a_team_game_and_makes_the_teams(device, server):
    phone = device(PHONE).open("/")
    host = Player(server, **phone.page.evaluate(_OPEN_CLUB_TABLE))
    for name in ("Bo", "Cyrille", "Dagny", "Émile"):
        Player.join(server, host.code, name)
    page = phone.sit_as(host).page
    page.locator("svg.course-picture").wait_for()
    phone.tap(page.locator(".team-games summary"))
    phone.audit("team-games", "[data-main]")
    phone.tap(page.locator("[data-game=capture_the_flag]"))
    phone.sees("A setting was switched off. Moving Targets")
    phone.sees("Teams need 4, 6 or 8 players, and there are 5 of you.")
    expect(page.get_by_label("Moving Targets")).to_be_disabled()
    expect(page.get_by_label("Course", exact=True)).to_have_value("two-yards")
    expect(page.get_by_label("Course", exact=True)).not_to_contain_text("First Shift")
    phone.sees("4\N{EN DASH}8 players")

    Player.join(server, host.code, "Farida")
    expect(phone.button("Start the game")).to_be_enabled()
    phone.press(re.compile("Move .?Bo.? to the .?Triangles"))
    phone.sees("Make 2 teams of 3")
    expect(phone.button("Start the game")).to_be_disabled()
    for way in ("Even by rating", "Shuffle teams"):
        seq = host.look()["seq"]
        phone.press(way)
        until(lambda seq=seq: page.wait_for_timeout(10) or host.look()["seq"] > seq)
        assert sorted(host.look()["table"]["options"]["teams"]) == [0, 0, 0, 1, 1, 1]
    expect(phone.button("Start the game")).to_be_enabled()
    phone.audit("team-lobby", "[data-main]")
    tv = device(TV).open(f"/tv/{host.code}")
    tv.audit("team-lobby", ".side")
    shown = [team.locator("bdi").all_inner_texts() for team in tv.page.locator(".side").all()]

    host.act("start")
    update = host.look()
    assert shown == [
        [update["table"]["seats"][seat]["name"] for seat in team] for team in update["view"]["teams"]
    ]


@pytest.mark.parametrize("screen", ["phone", "laptop", "tv"])
def test_every_game_fits_the_screen_and_says_where_it_stands(device, server, screen):
    staged, said = StagedPage(device, server, screen), {}
    for script in team_scenes.SCRIPTS:
        for name, game, seat in script(staged.code):
            staged.still(name, game, seat)
            said[name] = plain(staged.page.locator(".stage").inner_text())
            ghosts = staged.page.locator(".mark.mate").count()
            assert ghosts == (screen != "tv" and name in ("carrying", "tandem"))
    expected = {
        "placing": ("Pick your team’s home", "is placing a robot"),
        "carrying": ("Carry the flag to your own board", "Ada has the other team’s flag."),
        "captured": ("Your team wins!", "The Triangles win!"),
        "toggling": ("Claim 2 more flags", "The teams are level."),
        "toggled": ("The Triangles win!", "Ada, Cyrille and Émile win"),
        "tandem": ("Warn Émile: register 1 destroys", "The Triangles lead, with 1 flag."),
        "capped": ("They were ahead after 2 turns.", "The Triangles win!"),
        "tricksy": ("Which option card do you keep?", "are choosing option cards"),
        "war": ("Destroy the Circles: 6 lives to go", "The last with a life left wins."),
        "superbot": ("to become SuperBot", "is SuperBot, and needs flag 1."),
    }
    assert {
        name: said[name] for name, words in expected.items() if words[screen == "tv"] not in said[name]
    } == {}


def test_a_robot_is_placed_and_an_option_card_is_kept(device, server):
    staged = StagedPage(device, server, "phone")
    phone = staged.device
    name, game, seat = next(team_scenes.capture_the_flag(staged.code))
    staged.send(game, seat, name)
    offered = game.own(seat).entries[0].at
    phone.settle()
    phone.press("Other home")
    staged.relay(game, seat, name)
    assert (game.own(seat).selected.at[0] < 12) != (offered[0] < 12)
    x, y = game.own(seat).selected.at
    board = staged.page.locator(".viewport > .rally-board")
    board.press("ArrowUp" if y else "ArrowDown")
    board.press("ArrowUp" if y else "ArrowDown")
    board.press("Enter")
    staged.relay(game, seat, name)
    phone.press("Start here")
    staged.relay(game, seat, name)
    assert game.change.state.robots[seat].at == (x, y - 1 if y else 1)

    name, game, seat = next(team_scenes.war_zone(staged.code))
    staged.send(game, seat, name)
    last = game.own(seat).offer.choices[2].params["option"]
    phone.settle()
    phone.tap(staged.page.locator(".dealt-options button").last)
    staged.relay(game, seat, name)
    phone.press(re.compile("^Keep"))
    staged.relay(game, seat, name)
    game.expire()
    assert [held.card for held in game.own(seat).fitted] == [last]


def test_a_replay_tells_every_event_of_the_team_games(device, server):
    phone, told = device(PHONE), ""
    for script in team_scenes.SCRIPTS:
        *_, (_, game, _) = script("")
        game.open_replay(phone.page, server)
        told += plain(phone.page.locator("input[type=range]").evaluate(_HEADLINES))
    expected = [
        "Ada takes a place",
        "Ada has the flag of the Circles!",
        "Bo sends Ada home",
        "Ada drops the flag",
        "Bo saves the flag of the Circles",
        "Ada loses the flag",
        "Cyrille brings the flag home!",
        "The Triangles win!",
        "Bo claims flag 2! It belongs to the Circles",
        "Dagny misses the next turn",
        "The Triangles own all three flags!",
        "The Triangles reach flag 1! Turn 1",
        "The team that is ahead wins.",
        "is SuperBot!",
        "loses all damage",
        "Only SuperBot scores. Destroy it",
    ]
    assert [words for words in expected if words not in told] == []
    assert not re.search(r"Flag \d falls|Ada falls off the edge|[{}]", told.split("claims")[0])


def test_past_games_name_the_team_game_and_place_the_team(device, server):
    seats = [{"place": 1 + team * 2, "team": team, "robot": 0, "bot": False} for team in (0, 1, 0, 1)]
    game = {"game": "rally", "options": {"team_game": "war_zone"}, "finished_at": None, "has_replay": False}
    game |= {"names": ["Ada", "Bo", "Cy", "Di"], "winners": [0, 2], "seats": seats}
    games = [{**game, "game_id": str(seat), "seat": seat} for seat in (0, 1)]
    phone = device(PHONE)
    phone.page.route("**/api/tables/*/games", lambda route: route.fulfill(json=games))
    listed = phone.sit_as(Player.create(server, "rally")).page.locator(".game-list").inner_text()
    assert "Your team won: Ada and Cy 1st in War Zone" in plain(listed)
    assert "Ada and Cy won 2nd in War Zone" in plain(listed)


def test_a_team_mates_ghost_appears_as_they_program(device, server):
    ada = Player.create(server, "rally", team_game="tandem")
    rival, mate, _ = (Player.join(server, ada.code, name) for name in ("Bo", "Cyrille", "Dagny"))
    ada.act("start")
    phone = device(PHONE).sit_as(ada)
    phone.sees("One of you must reach flag 1")
    for player in (rival, mate):
        player.act("draft", registers=[min(player.view()["hand"]), None, None, None, None])
    expect(phone.page.locator(".mark.mate")).to_have_text([re.compile("[C✕]")], timeout=30_000)
