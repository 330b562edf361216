"""The OpenAPI document: the routes, with the views, events, actions and options of every game."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any

from fastapi import FastAPI, Response
from fastapi.openapi.utils import get_openapi
from fastapi.routing import iter_route_contexts

from robotable.core.game import Game
from robotable.server import messages
from robotable.server.errors import ErrorReply
from robotable.server.requests import RequestBody
from robotable.server.schemas import Schema, name_of, qualified, ref, schemas_of
from robotable.tables.actions import Envelope, TableAction
from robotable.tables.change import Notice

Games = Mapping[str, Game[Any]]


def serve_openapi(app: FastAPI, games: Games) -> None:
    @cache
    def encoded() -> str:
        return json.dumps(document(app, games))

    # Not async, so that FastAPI runs it in a thread: the first call would hold up every table.
    @app.get("/openapi.json", include_in_schema=False)
    def openapi() -> Response:
        return Response(encoded(), media_type="application/json")


def document(app: FastAPI, games: Games) -> Schema:
    """FastAPI describes the paths. It knows neither the games nor the bodies, so its schemas are replaced."""
    openapi = get_openapi(title=app.title, version=app.version, routes=app.routes)
    bodies = list(_bodies(app, openapi["paths"]))
    named = _named_types(games)
    enums = {
        qualified(name, enum): literal
        for name, game in games.items()
        for enum, literal in game.wire_types.enums.items()
    }
    schemas, components = schemas_of([*named.values(), *(kind for _, kind, _ in bodies)], games, enums)
    components = {name: schemas[kind] for name, kind in named.items()} | components
    _join_games(components, games)
    for content, kind, is_request in bodies:
        content["schema"] = schemas[kind]
        if is_request and is_dataclass(kind):
            content["schema"] = _as_input(components[name_of(schemas[kind])])
    openapi["components"] = {"schemas": dict(sorted(components.items()))}
    return openapi


def _bodies(app: FastAPI, paths: Schema) -> Iterator[tuple[Schema, Any, bool]]:
    """For each body of each route: its entry in the document, its type, and whether the client sends it."""
    for route in iter_route_contexts(app.routes):
        for method, operation in paths.get(route.path_format or "", {}).items():
            if method.upper() not in (route.methods or ()):
                continue
            if isinstance(body := route.openapi_extra, RequestBody):
                yield operation["requestBody"]["content"][body.media_type], body.type, True
            for status, response in operation["responses"].items():
                kind = route.response_model if status.startswith("2") else ErrorReply
                for content in response.get("content", {}).values():
                    yield content, kind or Any, False


def _named_types(games: Games) -> dict[str, Any]:
    """The types that the document must have, whether or not a route mentions them."""
    named: dict[str, Any] = {
        "TableAction": TableAction,
        "Notice": Notice,
        "LobbyView": messages.LobbyView,
        "ClientMessage": Envelope | messages.Ping,
        "ServerMessage": messages.ServerMessage,
    }
    for name, game in games.items():
        types = game.wire_types
        parts = {
            "Options": types.options,
            "Action": types.action,
            "PublicView": types.public_view,
            "PrivateView": types.private_view,
            "PublicEvent": types.public_event,
            "Event": types.event,
        }
        named |= {qualified(name, part): kind for part, kind in parts.items()}
    return named


def _join_games(components: dict[str, Schema], games: Games) -> None:
    """Add the schemas that shared code names with `described_as`: each is that of any game."""
    for name in games:
        public, private = ref(qualified(name, "PublicView")), ref(qualified(name, "PrivateView"))
        components[qualified(name, "PlayerView")] = {
            "description": "A seat's view: the public fields, and its own.",
            "allOf": [public, private],
        }
        components[qualified(name, "View")] = {"anyOf": [ref(qualified(name, "PlayerView")), public]}
    shared = {
        "Options": [],
        "PublicEvent": [],
        "View": ["LobbyView"],
        "Event": ["Notice"],
        "Action": ["TableAction"],
    }
    for name, own in shared.items():
        components[name] = {"anyOf": [*map(ref, own), *(ref(qualified(game, name)) for game in games)]}

    # One object holds the fields of both the envelope and the action, so neither may forbid the other's.
    for union in components["Action"]["anyOf"]:
        for action in components[name_of(union)]["anyOf"]:
            del components[name_of(action)]["additionalProperties"]
    envelope = components["Envelope"]
    envelope["allOf"] = [ref("Action")]
    for game in games.values():
        about = f"The {game.chapter} that it is meant for, from the view. After that it is `too_late`."
        envelope["properties"][game.chapter] = {"type": "integer", "description": about}


def _as_input(schema: Schema) -> Schema:
    """A type that the server sends whole, and of which a client may leave out the fields with defaults."""
    return schema | {
        "required": [name for name, field in schema["properties"].items() if "default" not in field]
    }
