"""Every route, with input drawn from the OpenAPI schema: always a reply, and never a server fault."""

import json
from collections import defaultdict
from itertools import count
from pathlib import Path

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter
from schemathesis import GenerationMode

from robotable.rally.engine import actions as rally
from robotable.ricochet.game import actions as ricochet
from robotable.tables.actions import TableAction
from tests.kit.fuzzing import damaged_json, damaged_text, effort
from tests.kit.server import Player, Server
from tests.ricochet.notation.samples import JSON
from tests.tables.play import begin

COURSE = (Path(__file__).parents[1] / "released/0.1/hop.course").read_text("utf-8")

_ids = count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzz") / "tables.sqlite", "--limits", "off") as server:
        yield server
    assert "Traceback" not in server.output, server.output


def judge(server, reply):
    assert reply.status_code < 500, f"{reply.request.url}\n{server.output}"
    if reply.is_error:
        assert reply.json().keys() - {"params"} == {"error", "message"}
    return reply.status_code


def shortened(body):
    """A sound order for a long puzzle would search for 20 seconds, so it accepts a short one too."""
    match body:
        case {"min_moves": int(fewest), "max_moves": int(most)} if 1 < fewest <= most:
            return body | {"min_moves": 1}
    return body


def test_every_route_in_the_schema(server):
    schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    ada, _ = begin(server, 2, "rally")
    lesson = server.http.get("/api/rally/lessons").json()[0]["id"]
    real = {"code": ada.code, "lesson_id": lesson, "course_id": "first-shift", "date": "2027-01-31"}
    real["puzzle_id"] = real["date"]
    real |= {"game": "rally", "name": "Cy"}
    statuses = defaultdict(set)
    for operation in (result.ok() for result in schema.get_all_operations()):
        cases = operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE)

        @effort(10)
        @given(cases, st.booleans())
        def attempt(case, astray):
            if not astray:  # Random codes and names would only ever be refused.
                for part in (case.path_parameters, case.body):
                    if isinstance(part, dict):
                        part.update({key: real[key] for key in part.keys() & real})
            body = shortened(case.body)
            content = body if isinstance(body, bytes) else json.dumps(body, default=repr)
            reply = server.http.request(
                case.method,
                case.formatted_path,
                content=content if case.method == "POST" else None,
                headers={"Authorization": f"Bearer {ada.token}"},
            )
            statuses[case.path].add(judge(server, reply))

        attempt()
    assert {200, 201, 404, 422} <= set().union(*statuses.values())
    assert 200 in statuses["/api/ricochet/daily/{date}"]


def drawn_from(model):
    """Sound and damaged values of one type, so that a game is sent its own actions."""
    schema = TypeAdapter(model).json_schema(ref_template="#/components/schemas/{model}")
    components = {"schemas": schema.pop("$defs", {})}
    body = {"required": True, "content": {"application/json": {"schema": schema}}}
    document = {"openapi": "3.1.0", "components": components, "paths": {"/": {"post": {"requestBody": body}}}}
    sound = schemathesis.openapi.from_dict(document)["/"]["POST"].as_strategy().map(lambda case: case.body)
    return sound | sound.flatmap(damaged_json)


@pytest.mark.parametrize(("game", "module"), [("ricochet", ricochet), ("rally", rally)])
def test_every_option_and_action_of_a_game(server, game, module):
    statuses = set()

    @effort(12)
    @given(
        drawn_from(module.TableOptions),
        st.lists(drawn_from(module.Action | TableAction), min_size=6, max_size=6),
    )
    def attempt(options, actions):
        ada = Player.create(server, game)
        opening = [{"type": "add_bot"}, {"type": "configure", "game": game, "options": options}]
        for action in (*opening, {"type": "start"}, *actions, {"type": "end_game"}):
            body = action | {"id": str(next(_ids))} if isinstance(action, dict) else action
            statuses.add(judge(server, ada.request("POST", "/actions", content=json.dumps(body))))

    attempt()
    assert {200, 409, 422} <= statuses


def test_sound_bodies_with_one_thing_wrong(server):
    """Input drawn from the schema alone seldom gets as far as the parsers."""
    draft = server.http.post("/api/rally/read", content=COURSE).raise_for_status().json()
    lesson = server.http.get("/api/rally/lessons").json()[0]["id"]
    hand = server.http.post(f"/api/rally/lessons/{lesson}", json={}).json()["view"]["hand"]
    tables = damaged_text(COURSE).map(
        lambda text: {"game": "rally", "name": "A", "options": {"course_file": text}}
    )
    bodies = {
        "tables": tables,
        "rally/check": damaged_json(draft),
        "rally/moving-parts": damaged_json(draft),
        f"rally/lessons/{lesson}": damaged_json({"actions": [{"type": "program", "registers": hand[:5]}]}),
        "rally/test-drive": damaged_json({"course_file": COURSE, "players": 2, "level": "easy", "seed": "1"}),
        "ricochet/generate": damaged_json({"min_moves": 2, "max_moves": 4, "barriers": True, "seed": "1"}),
        "ricochet/read": damaged_text(JSON).map(lambda text: {"text": text}),
        "ricochet/write": damaged_json({"puzzle": json.loads(JSON), "format": "drawing"}),
        "ricochet/solve": damaged_json({"puzzle": json.loads(JSON), "moves": [["red", "E"]]}),
    }
    statuses = defaultdict(set)
    for path, strategy in bodies.items():

        @effort(40)
        @given(strategy)
        def attempt(path, body):
            statuses[path].add(judge(server, server.http.post(f"/api/{path}", content=json.dumps(body))))

        attempt(path)
    for search in ("rally/test-drive", "ricochet/generate", "ricochet/solve"):
        assert {200, 422} <= statuses[search], search
