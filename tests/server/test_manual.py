"""The manual names everything that a client can send or be sent."""

import re

import pytest
from pydantic import TypeAdapter

from robotable.rally.engine import actions as rally_actions
from robotable.rally.engine import events as rally_events
from robotable.rally.views import race_views as rally_views
from robotable.ricochet.game import actions as ricochet_actions
from robotable.ricochet.game import events as ricochet_events
from robotable.ricochet.game import views as ricochet_views
from robotable.server.tables import UpdateReply
from robotable.tables.actions import TableAction
from robotable.tables.change import Notice
from robotable.tables.replays import Replay
from tests.kit.manual import PAGES

MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def names_in(schema):
    """Its fields, and the values of those that say which kind of thing something is."""
    for model in schema["$defs"].values():
        for field, about in model.get("properties", {}).items():
            yield field
            if field in ("type", "phase", "what"):
                for choice in about.get("anyOf", [about]):
                    yield from choice.get("enum") or [choice["const"]]


@pytest.mark.parametrize(
    "messages",
    [
        UpdateReply | TableAction | Notice | Replay,
        *(
            actions.TableOptions | actions.Action | events.PublicEvent | views.PublicView | views.PrivateView
            for actions, events, views in [
                (rally_actions, rally_events, rally_views),
                (ricochet_actions, ricochet_events, ricochet_views),
            ]
        ),
    ],
    ids=["table", "rally", "ricochet"],
)
def test_every_field_phase_and_type_is_named(messages):
    named = set(re.findall(r'[`"](\w+)(?=[`"])', MANUAL))
    assert set(names_in(TypeAdapter(messages).json_schema())) - named == set()


def test_every_route_is_named(room):
    paths = room.http.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert routes == set(re.findall(r"`((?:GET|POST) /\S*)`", MANUAL))
