"""Getting to a table, the host's controls, and replays."""

import json
import re

from tests.kit.browser import LAPTOP, PHONE, PLAIN_HOST, TV
from tests.kit.clicking import race_until, shortest_route
from tests.kit.languages import heaviest_language
from tests.kit.server import Player, Server, until

MARKUP = "<img src=x onerror=alert(1)> 机器人🤖"


def on_tv(game):
    return {"shell", "shell/tv", game, f"{game}/tv"}


def test_the_first_load_of_each_page_is_small_with_no_other_games_code(device, unbundled_server):
    ricochet, rally = (Player.create(unbundled_server, game) for game in ("ricochet", "rally"))
    for path, ready, folders in [
        ("/", ".home", {"shell"}),
        ("/board", "#app main svg", {"shell", "ricochet", "ricochet/alone", "ricochet/ladder"}),
        ("/puzzle", ".stage", {"shell", "ricochet", "ricochet/alone", "ricochet/ladder"}),
        (f"/tv/{ricochet.code}", "img.qr", {*on_tv("ricochet"), "ricochet/ladder"}),
        (f"/tv/{rally.code}", "svg.course-picture", {*on_tv("rally"), "rally/teams"}),
    ]:
        page = device(PHONE, at=unbundled_server, locale=heaviest_language()).open(path).page
        page.locator(ready).first.wait_for()
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
        assert 10_000 < sum(sizes) < (150_000 if path == "/" else 250_000), path
        loaded = "\n".join(page.evaluate("performance.getEntries().map((entry) => entry.name)"))
        assert {
            *re.findall(r"/web/(?!vendor)(.+)/(?!manifest|home\.js)[\w-]+\.(?:js|css)", loaded)
        } == folders


def test_joining_by_code_works_over_plain_http(device, server):
    host = Player.create(server, "ricochet")
    phone = device(PHONE)
    phone.page.goto(f"http://{PLAIN_HOST}:{server.port}/")
    assert not phone.page.evaluate("isSecureContext")
    phone.page.get_by_label("Join with a table code").fill("aaaaa")
    phone.press("Join")
    phone.sees("No table has that code.")
    phone.forgive("404")
    phone.page.get_by_label("Join with a table code").fill(f" {host.code.lower()} ")
    phone.press("Join")
    phone.page.locator(".centred").get_by_label("Your name").fill(MARKUP)
    phone.press("Take a seat")
    phone.press("Copy link")
    phone.sees("Copied")
    host.act("start")
    phone.press("Bid 5")
    assert phone.page.locator(".bids bdi").inner_text() == MARKUP
    assert not phone.page.locator("img[src=x]").count()

    phone.page.reload()
    assert phone.button("Bid 5").get_attribute("aria-pressed") == "true"


def test_a_spectator_of_a_race_sees_no_hand(device, server):
    host = Player.create(server, "rally")
    Player.join(server, host.code, "Bo")
    host.act("start")
    watcher = device(PHONE).open(f"/t/{host.code}")
    watcher.sees("This game has begun")
    watcher.press("Just watch")
    watcher.reaches("programming")
    assert watcher.page.locator(".tokens li").count() == 2
    assert not watcher.page.locator(".playing-card").count()


def test_the_host_adds_time_moves_a_seat_removes_a_player_and_switches_game(device, server):
    ada, bo, spare = device(), device(PHONE), device(PHONE)
    code = ada.host("Ada", "ricochet")
    bo.join(code, "Bo")
    public = Player(server, code)
    ada.press("Start the game")
    bo.press("Bid 9")
    ada.reaches("bidding")

    deadline = public.view()["deadline"]
    ada.press("Menu")
    ada.press("Add 30 seconds")
    until(lambda: public.view()["deadline"] == deadline + 30)
    ada.press("Menu")
    ada.press("Pause")
    bo.sees("Paused")

    bo.press("Menu")
    bo.press("Options for Bo")
    bo.press("Move to another device")
    bo.sees("#invite=")
    bo.audit("move-seat")
    spare.page.goto(bo.page.locator(".url").inner_text())
    assert spare.button("Bid 9").get_attribute("aria-pressed") == "true"
    bo.sees("You no longer have a seat here")

    ada.press("Menu")
    ada.press("Options for Bo")
    assert not ada.button("Move to another device").count()
    ada.page.keyboard.press("Escape")
    ada.press("End this game for everyone")
    ada.press("End this game for everyone: tap again")
    spare.sees("ended the game")
    ada.press("RoboRally")
    ada.press("Start the game")
    spare.reaches("programming")

    ada.press("Menu")
    ada.press("Options for Ada")
    ada.press("Leave the table")
    ada.press("Leave the table: tap again")
    until(lambda: public.look()["table"]["host"] == 1)
    spare.press("Menu")
    spare.button("Pause").wait_for()


def finished_ricochet(server):
    host = Player.create(server, "ricochet", MARKUP, chips_to_win=1, move_seconds=120)
    host.act("start")
    route = shortest_route(server, host.code)
    host.act("bid", moves=len(route))
    host.act("done")
    for robot, direction in route:
        host.act("move", robot=robot, direction=direction)
    until(lambda: host.view()["result"]["optimum"])
    return host


def step_through(viewer):
    """The caption and the robots at each step of a replay."""
    viewer.reaches("replay")
    steps = []
    for _ in range(int(viewer.page.get_by_label("Position").get_attribute("max")) + 1):
        places = viewer.page.locator(".board [data-at]:not(.flag)").evaluate_all(
            "all => all.map((each) => each.dataset.at)"
        )
        steps.append((viewer.page.locator(".headline h2").inner_text(), places))
        viewer.page.keyboard.press("ArrowRight")
    return steps


def test_replays_are_stepped_through_downloaded_and_opened_on_another_server(device, server, tmp_path):
    racer = Player.create(server, "rally", variant="holdem", course="dash", timer=300)
    racer.act("add_bot")
    racer.act("start")
    seated = device().sit_as(racer)
    race_until([seated])
    links = {
        "rally": seated.page.get_by_role("link", name="Replay").get_attribute("href"),
        "ricochet": f"/replay/{finished_ricochet(server).look()['table']['game_id']}",
    }
    with Server(tmp_path / "other.sqlite") as other:
        for game, link in links.items():
            here, there = device(PHONE).open(link), device(LAPTOP, other).open("/replay")
            with here.page.expect_download() as download:
                here.press("Download")
            there.page.get_by_label("A replay file").set_input_files(download.value.path())
            steps = step_through(here)
            assert step_through(there) == steps
            assert re.search("wins!", steps[-1][0]) and steps[0][1] != steps[-1][1]
            for viewer in (here, there, device(TV).open(link)):
                viewer.audit(f"replay-{game}", ".board", "[data-main]")
        final = [",".join(map(str, robot["at"])) for robot in racer.view()["robots"]]
        assert step_through(device().open(links["rally"]))[-1][1] == final

        broken = tmp_path / "broken.json"
        broken.write_text(json.dumps({"format": "robotable-replay", "version": 99}))
        there.open("/replay").page.get_by_label("A replay file").set_input_files(broken)
        there.sees("broken.json: this replay was saved by a newer Robotable")
        there.audit("replay-refused", "[data-main]")
        there.forgive("422")
