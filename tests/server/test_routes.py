"""The routes as a client program meets them, and whole games through them."""

import json

import pytest

from robotable.server.messages import Update
from tests.kit.server import Player, until
from tests.tables.play import (
    begin,
    gather,
    play_rally,
    play_ricochet,
    refusal,
    solvable_round,
    spectator,
)


def test_health_and_courses(server):
    assert server.http.get("/healthz").status_code == 200
    courses = server.http.get("/api/rally/courses").json()
    assert Player.create(server, "rally").look()["table"]["options"]["course"] == courses[0]["id"]
    assert 12 in [course["docks"] for course in courses]
    for course in courses:
        whole = server.http.get(f"/api/rally/courses/{course['id']}").json()
        assert (whole["name"], len(whole["docks"])) == (course["name"], course["docks"])


def test_option_cards(server):
    cards = {card["id"]: card for card in server.http.get("/api/rally/option-cards").json()}
    assert (len(cards), cards["high_power_laser"]["name"]) == (26, "High-Power Laser")
    assert len({card["description"] for card in cards.values()}) == 26


def test_create_join_start(server):
    created = server.http.post("/api/tables", json={"game": "ricochet", "name": "Ada", "options": {}})
    assert (created.status_code, created.json()["seat"]) == (201, 0)
    ada = Player(server, **created.json())
    bo = Player.join(server, ada.code, "Bo")
    lobby = bo.look()
    assert (bo.seat, lobby["seat"], lobby["status"], lobby["table"]["host"]) == (1, 1, "lobby", 0)
    assert ada.send("start").json() == {"seq": lobby["seq"] + 1}
    assert Update.model_validate(bo.look()).status == "playing"
    assert bo.request("GET").headers["cache-control"] == "no-store"


def test_a_body_is_json_whatever_its_content_type_says(server):
    body = json.dumps({"game": "rally", "name": "Zoë"}, ensure_ascii=False)
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # What curl sends unless told otherwise.
    for content in (body.encode(), body.encode("utf-8-sig"), body.encode("utf-16")):
        host = Player(server, **server.http.post("/api/tables", content=content, headers=form).json())
        assert host.look()["table"]["seats"][0]["name"] == "Zoë"


def test_a_ricochet_round_ends_with_the_move_that_reaches_the_destination(room):
    ada, bo = begin(room, hourglass=2)
    route = solvable_round([ada, bo])
    assert ada.view()["phase"] == "thinking"
    ada.act("bid", moves=99)
    bo.act("bid", moves=98)
    view = spectator(ada).view()
    assert (view["phase"], view["bids"]) == ("bidding", [{"seat": 1, "moves": 98}, {"seat": 0, "moves": 99}])
    assert refusal(ada.send("move", robot="red", direction="N")) == (409, "wrong_phase")
    room.wait(2)
    assert refusal(ada.send("move", robot="red", direction="N")) == (409, "not_asked")
    for robot, direction in route:
        assert ada.view()["chips"] == [0, 0]
        bo.act("move", robot=robot, direction=direction)
    assert ada.view()["chips"] == [0, 1]


def test_a_program_is_final(room):
    ada, bo = begin(room, 2, "rally", variant="holdem")
    view = ada.view()
    assert (view["phase"], len(view["hand"]), len(view["flop"])) == ("programming", 5, 4)
    assert view["button"] in (0, 1)
    assert refusal(ada.send("program", registers=bo.view()["hand"])) == (409, "not_in_hand")
    ada.act("program", registers=[view["hand"][0], None, view["hand"][1], None, None])
    assert refusal(ada.send("program", registers=[None] * 5)) == (409, "not_asked")
    assert refusal(ada.send("draft", registers=[None] * 5)) == (409, "not_asked")


def test_the_solvers_answer_is_unknown_until_the_round_ends_and_shown_then(room):
    room.pools.searches.on = True
    ada, bo = gather(room)
    room.wait()
    seq = ada.act("start")
    room.wait()
    solution = room.pools.searches.answers[-1]
    if solution.status == "unsolvable":  # Rare, and told at once.
        assert ada.view()["result"]["ending"] == "unreachable"
        return
    assert (ada.look()["seq"], ada.view()["result"]) == (seq, None)
    assert "lower_bound" not in ada.request("GET").text + str(room.sql("SELECT events FROM robotable_log"))
    ada.act("skip")
    bo.act("skip")
    optimum = spectator(ada).view()["result"]["optimum"]
    assert [(slide["robot"], slide["direction"]) for slide in optimum["slides"]] == list(solution.moves)
    assert optimum["status"] == solution.status


def test_a_whole_game_of_ricochet_robots(server):
    players = begin(server, 3, hourglass=600, move_seconds=120)
    play_ricochet(players)
    update = spectator(players[0]).look()
    assert (update["status"], update["view"]["chips"]) == ("finished", [6, 6, 5])
    assert sorted(update["view"]["winners"]) == [0, 1]
    assert refusal(players[0].send("bid", moves=3)) == (409, "not_playing")
    optimum = until(lambda: players[0].view()["result"]["optimum"], seconds=300)  # It may have to compile.
    assert (optimum["status"], len(optimum["slides"])) == ("optimal", len(update["view"]["result"]["slides"]))


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_a_whole_race(room, variant):
    players = begin(room, 3, "rally", variant=variant)
    play_rally(players)
    update = spectator(players[0]).look()
    assert (update["status"], sorted(update["view"]["standings"])) == ("finished", [0, 1, 2])


def test_the_link_to_share_is_one_that_phones_can_open(room):
    ada = Player.create(room)

    def link(host):
        return room.http.get(f"/api/tables/{ada.code}/link", headers={"Host": host}).json()

    assert not link("localhost:7268")["shareable"]
    path = f"/t/{ada.code}?key={link('localhost')['key']}"
    room.lan_origin = "http://192.168.1.5:7268"
    room.restart()
    for host in ("localhost:7268", "127.0.0.1:7268", "[::1]:7268"):
        assert (link(host)["url"], link(host)["shareable"]) == (room.lan_origin + path, True)
    assert link("table.example")["url"] == f"http://table.example{path}"
    assert link("table.example")["qr"].startswith("data:image/svg+xml")
