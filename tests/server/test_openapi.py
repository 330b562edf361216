"""What a server really sends and takes is what its OpenAPI document says."""

import jsonschema_rs
import pytest

from tests.server.sockets import socket_of
from tests.tables.play import gather


@pytest.fixture(scope="module")
def faults(server):
    components = server.http.get("/openapi.json").json()["components"]

    def faults(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        return [error.message for error in jsonschema_rs.iter_errors(schema, value)]

    return faults


def first_action(view):
    if "hand" in view:
        return {"id": "b", "type": "program", "registers": view["hand"][:5], "turn": 1}
    return {"id": "b", "type": "bid", "moves": 9, "round": 1}


@pytest.mark.parametrize("game", ["rally", "ricochet"])
def test_every_message_of_a_socket_fits_the_document(server, faults, game):
    ada, bo = gather(server, 2, game)
    with socket_of(ada, "?lean") as socket:
        socket.send(id="a", type="start")
        messages = socket.drain()
        action = first_action(ada.view())
        socket.send(**action)
        socket.send(id="c", type="start")
        messages += socket.drain()
        bo.act("leave")
        messages += socket.drain()
    assert {message["type"] for message in messages} == {"update", "patch", "ack", "error"}
    assert [fault for message in messages for fault in faults("ServerMessage", message)] == []
    assert faults("ClientMessage", action) == []


def test_the_document_knows_the_fields_of_each_game(server, faults):
    ada, _ = gather(server, 2, "rally")
    ada.act("start")
    update = ada.look()
    assert faults("Update", update) == faults("Rally.PlayerView", update["view"]) == []
    assert faults("Update", update | {"view": update["view"] | {"turn": "first"}})
    assert faults("Update", update | {"events": [{"type": "slide"}]})
    assert faults("Envelope", {"id": "a", "type": "bid", "moves": 100})
    assert faults("NewTable", {"game": "rally", "name": "Ada", "options": {"lives": 9}})
    assert faults("Replay", {"version": 1, "game": "rally", "names": [], "events": [{"type": "dealt"}]})
