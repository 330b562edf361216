"""Who may see the coach's review, and who gets the helper's suggestion."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.kit.accounts import Account
from tests.kit.clicking import dash
from tests.kit.server import Player, Server

RACE = {"course_file": dash(30), "option_cards": False, "turn_cap": 2, "unlimited_lives": True}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach") / "tables.sqlite") as server:
        yield server


def play_turn(*players):
    """Returns each player's hand."""
    hands, turn = [player.view()["hand"] for player in players], players[0].view()["turn"]
    for player, hand in zip(players, hands, strict=True):
        player.act("program", registers=hand[:5])
    assert (view := players[0].view())["turn"] > turn or view["phase"] == "finished"
    return hands


def ask(server, game_id, who=None, path="", **body):
    headers = {"X-Player-Key": who.key} if isinstance(who, Account) else {}
    headers |= {"Authorization": f"Bearer {who.token}"} if isinstance(who, Player) else {}
    url = f"/api/rally/reviews/{game_id}{path}"
    return server.http.request("POST" if path else "GET", url, headers=headers, json=body if path else None)


def hands_shown(server, game_id, who):
    reply = ask(server, game_id, who)
    assert reply.status_code == 200, reply.text
    assert reply.headers["cache-control"] == "no-store"
    return [turn["hand"] for turn in reply.json()["turns"]]


def hand_over(player, account=None):
    invite = {"invite": player.request("POST", f"/seats/{player.seat}/invite").json()["invite"]}
    path = f"tables/{player.code}/rejoin"
    reply = (
        account.request("POST", path, json=invite)
        if account
        else player.server.http.post(f"/api/{path}", json=invite)
    )
    return Player(player.server, **reply.json())


def test_a_review_is_only_for_whoever_held_the_seat_also_after_a_restart(server):
    account, stranger = Account(server, "Bo"), Account(server, "Cy")
    ada = Player.create(server, "rally", **RACE)
    bo = account.join(ada.code)
    ada.act("start")
    game_id = ada.look()["table"]["game_id"]
    first = play_turn(ada, bo)
    assert ask(server, game_id, ada).status_code == 404  # Not until it is over.
    adas, bos = map(list, zip(first, play_turn(ada, bo), strict=True))

    assert hands_shown(server, game_id, ada) == adas
    assert hands_shown(server, game_id, bo) == hands_shown(server, game_id, account) == bos
    review = ask(server, game_id, ada).json()
    assert (review["names"], len(review["progress"][0]["cells"])) == (["Ada", "Bo"], 3)
    outsiders = None, stranger, Player.create(server, "rally"), Player.join(server, ada.code, "Di")
    assert [ask(server, game_id, who).status_code for who in outsiders] == [401, 403, 403, 403]
    assert ask(server, game_id, stranger, "/turns/1").status_code == 403

    ada.act("rematch")
    ada.act("end_game")
    bo.act("leave")
    heir = Player.join(server, ada.code, "Eve")
    assert heir.seat == bo.seat
    server.kill()
    server.start()
    assert ask(server, game_id, ada).json() == review
    assert hands_shown(server, game_id, account) == bos
    assert [ask(server, game_id, who).status_code for who in (heir, bo, hand_over(ada), ada)] == [403] * 4


def test_a_seat_that_changes_hands_in_mid_game_shows_its_next_holder_only_their_own_turns(server):
    owner, heir = Account(server, "Ada"), Account(server, "Cy")
    ada = owner.host("rally", **RACE)
    bo = Player.join(server, ada.code, "Bo")
    ada.act("start")
    game_id = ada.look()["table"]["game_id"]
    guest, cy = hand_over(ada), hand_over(bo, heir)
    first, second = play_turn(guest, cy), play_turn(guest, cy)

    assert hands_shown(server, game_id, owner) == [first[0], second[0]]
    assert hands_shown(server, game_id, guest) == [second[0]]
    assert hands_shown(server, game_id, cy) == hands_shown(server, game_id, heir) == [second[1]]
    assert ask(server, game_id, heir).json()["withheld"] == 1
    assert ask(server, game_id, heir, "/turns/1").json()["error"] == "no_such_turn"

    assert ask(server, game_id, heir, "/turns/2").json()["view"]["hand"] == second[1]
    refused = ask(
        server, game_id, heir, "/turns/2", actions=[{"type": "program", "registers": second[0][:5]}]
    )
    assert (refused.status_code, refused.json()["error"]) == (409, "not_in_hand")
    [judgement] = ask(server, game_id, heir).json()["turns"][0]["judgements"]
    best = [each["card"] for each in (judgement["best"] or judgement["own"])["cards"]]
    again = ask(server, game_id, heir, "/turns/2", actions=[{"type": "program", "registers": best}])
    assert again.json()["verdict"]["passed"]


def test_only_the_host_gives_the_helper_and_only_its_seat_gets_a_suggestion(server):
    ada = Player.create(server, "rally", variant="holdem")
    bo = Player.join(server, ada.code, "Bo")
    assert bo.send("set_helper", seat=bo.seat, helped=True).status_code == 403
    assert ada.send("set_helper", seat=7, helped=True).status_code == 404
    ada.act("set_helper", seat=bo.seat, helped=True)
    assert bo.request("GET", "/rally/suggestion").status_code == 409
    ada.act("start")
    watcher = Player(server, ada.code)
    assert [seat["helped"] for seat in watcher.look()["table"]["seats"]] == [False, True]
    assert [who.request("GET", "/rally/suggestion").status_code for who in (ada, watcher)] == [403, 401]

    suggestion = bo.request("GET", "/rally/suggestion").json()
    ada.act("program", registers=ada.view()["hand"])
    server.kill()
    server.start()
    assert bo.request("GET", "/rally/suggestion").json() == suggestion
    bo.act(**suggestion | {"type": "program"})
    ada.act("set_helper", seat=bo.seat, helped=False)
    assert bo.request("GET", "/rally/suggestion").status_code == 403


@pytest.mark.parametrize("release", ["0.1", "0.2.1"])
def test_a_game_of_an_earlier_release_is_reviewed(release, tmp_path):
    folder = Path(__file__).parents[1] / "released" / release
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((folder / "tables.sql").read_text("utf-8"))
    seats = map(json.loads, (folder / "seats.jsonl").read_text("utf-8").splitlines())
    [seat] = (seat for seat in seats if seat["name"] == "rally")
    with Server(tmp_path / "tables.sqlite") as server:
        player = Player(server, seat["code"], seat["seat"], seat["token"])
        game_id = player.look()["table"]["game_id"]
        turn = ask(server, game_id, player).json()["turns"][0]
        assert turn["judgements"][0]["own"]["route"][0]["card"] in turn["hand"]
        assert ask(server, game_id, player, "/turns/1").json()["view"]["hand"] == turn["hand"]
