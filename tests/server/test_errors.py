"""Whatever is wrong with a request, it gets a typed error and changes nothing."""

import json

import pytest

from robotable.server.limits import MAX_MESSAGE
from tests.kit.server import Player
from tests.server.samples import HALF_A_CHARACTER, MALFORMED, NOT_OBJECTS, ODD
from tests.tables.play import begin, refusal, spectator

BAD_ACTIONS = [
    *({"type": "bid", "moves": moves} for moves in (0, 100, "7", 7.0, *ODD)),
    *({"type": kind} for kind in ("bid", "program", "dance", "remove", *ODD)),
    *({"type": "skip", "id": action_id} for action_id in (None, 1, "", "\0", HALF_A_CHARACTER, "x" * 201)),
    *({"type": "add_time", "seconds": seconds} for seconds in (0, 601, *ODD)),
    *({"type": "configure", "game": game} for game in ("chess", *ODD)),
    {"type": "move", "robot": "pink", "direction": "N"},
    {"type": "move", "robot": "red", "direction": "up"},
    {"type": "skip", "seat": 1},
    {"type": "skip", HALF_A_CHARACTER: 1},
    {"type": "skip", "question": 1},
]


def post(player, path, body):
    return player.request("POST", path, content=body if isinstance(body, bytes) else json.dumps(body))


def test_malformed_actions(room):
    ada, _ = begin(room)
    before = ada.look()
    for body in (*NOT_OBJECTS, *({"id": "same", **action} for action in BAD_ACTIONS)):
        assert refusal(post(ada, "/actions", body)) == MALFORMED, ascii(body)[:200]
    assert ada.look() == before
    assert ada.act("bid", moves=99, id="same") == before["seq"] + 1


def test_no_value_in_any_field_of_a_race_is_a_fault(room):
    ada, _ = begin(room, 2, "rally", variant="holdem")
    before = ada.look()
    fields = [("program", "registers"), ("pencil", "pencils"), ("declare", "card"), ("reenter", "facing")]
    for number, (kind, field) in enumerate(fields):
        for count, value in enumerate((*ODD, *([odd] * 5 for odd in ODD[1:]))):
            action = {"id": f"{number}/{count}", "type": kind, field: value}
            assert refusal(post(ada, "/actions", action))[0] in (409, 422), ascii(action)[:200]
    assert ada.look() == before


def test_malformed_tables_and_seats(room):
    ada = Player.create(room)
    names = ["x" * 41, "   ", "two\nlines", "\x1b[2J", "\u200b", "\u3164", "\u2800", 7, *ODD]
    ricochet = [{"hourglass": value} for value in (0, 601, "60", *ODD)] + [{"mode": "x"}, {"hourglas": 5}, []]
    rally = [{key: value} for key in ("course", "variant") for value in ("x", *ODD)]
    bodies = [{"game": "rally", "name": name} for name in names]
    bodies += [{"game": game, "name": "Ada"} for game in ("chess", *ODD)]
    bodies += [{"game": "ricochet", "name": "Ada", "options": options} for options in ricochet]
    bodies += [{"game": "rally", "name": "Ada", "options": options} for options in rally]
    for content in (*NOT_OBJECTS, *map(json.dumps, bodies)):
        assert refusal(room.http.post("/api/tables", content=content)) == MALFORMED, content[:200]
    for body in (*NOT_OBJECTS, *({"name": name} for name in names)):
        assert refusal(post(ada, "/seats", body)) == MALFORMED, ascii(body)[:200]
    for invite in ODD:
        assert refusal(post(ada, "/rejoin", {"invite": invite}))[0] in (401, 422)
    assert room.sql("SELECT code, seq FROM robotable_tables") == [(ada.code, 1)]


def test_a_message_names_the_field_at_fault(room):
    reply = room.http.post("/api/tables", json={"game": "ricochet", "name": "A", "options": {"hourglass": 0}})
    assert reply.json()["message"].startswith("hourglass: ")


@pytest.mark.parametrize("size", [MAX_MESSAGE + 1, 20_000_000])
def test_oversized_bodies_with_or_without_a_length(server, size):
    ada = Player.create(server, "rally")
    body = b'{"id":"1","type":"add_bot"}'.ljust(size)
    for path in ("/actions", "/seats", "/rejoin"):
        for content in (body, iter([body[:1000], body[1000:]])):
            assert refusal(ada.request("POST", path, content=content)) == (413, "too_large")
    assert refusal(server.http.post("/api/tables", content=body)) == (413, "too_large")
    assert post(ada, "/actions", body[:MAX_MESSAGE]).json() == {"seq": 2}


def test_the_wrong_person(room):
    ada, stranger = Player.create(room), Player.create(room)
    unsigned = spectator(ada).send("start")
    assert (refusal(unsigned), unsigned.headers["www-authenticate"]) == ((401, "no_token"), "Bearer")
    stranger.code = ada.code
    assert refusal(stranger.send("start")) == refusal(stranger.request("GET")) == (401, "bad_token")
    for header in (ada.token, f"Basic {ada.token}", "Bearer", "Bearer é".encode()):
        reply = room.http.get(f"/api/tables/{ada.code}", headers={"Authorization": header})
        assert refusal(reply) == (401, "bad_token")
    assert room.http.get(f"/api/tables/{ada.code}?token={ada.token}").json()["seat"] is None
    assert ada.look()["seq"] == 1


def test_what_is_not_there(room):
    for code in ("BBBBB", "nope", "%00", "x" * 5000, "%F0%9F%A4%96"):
        nobody = Player(room, code, token="any")
        replies = [nobody.request("GET"), nobody.send("start"), post(nobody, "/seats", {"name": "Bo"})]
        assert {refusal(reply) for reply in replies} == {(404, "no_such_table")}
        assert refusal(room.http.get(f"/api/replays/{code}")) == (404, "no_such_replay")
        assert refusal(room.http.get(f"/api/rally/courses/{code}")) == (404, "no_such_course")
    assert refusal(room.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(room.http.delete("/api/tables")) == (405, "method_not_allowed")
    assert refusal(Player.create(room).request("POST", "/seats/first/invite")) == MALFORMED


def test_a_table_saved_in_a_newer_format_is_refused_and_the_others_go_on(room):
    (ada, _), (cy, _) = begin(room), begin(room)
    room.stop()
    room.sql(f"UPDATE robotable_tables SET format = 99 WHERE code = '{ada.code}'")
    room.start()
    assert refusal(ada.request("GET")) == (503, "newer_format")
    assert cy.view()["phase"] == "thinking"


def test_a_table_outlives_its_course_file(room):
    room.courses["ours"] = room.courses["first-shift"]
    ada, bo = begin(room, 2, "rally", course="ours")
    del room.courses["ours"]
    room.restart()
    bo.act("program", registers=bo.view()["hand"][:5])
    ada.act("end_game")
    assert "'ours'" in ada.look()["table"]["closed"]
    assert refusal(ada.send("start")) == MALFORMED
    ada.act("configure", game="rally")
    ada.act("start")
