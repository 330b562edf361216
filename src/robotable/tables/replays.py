"""A finished game as its public events: drawn without the rules, and holding no secret."""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation, StrictInt, TypeAdapter
from pydantic_core import to_json

from robotable.core.errors import diagnosis, not_a_choice
from robotable.core.fields import MAX_SEATS
from robotable.core.game import Game
from robotable.core.reading import Message, checked, printable
from robotable.core.replay_format import FORMAT, VERSION
from robotable.core.wire_types import described_as
from robotable.store.results import Result
from robotable.store.store import Logged, Store, StoredGame
from robotable.tables.errors import NotFound
from robotable.tables.names import Name
from robotable.tables.records import events_for
from robotable.tables.table import Robot


class Replay(Message):
    """A finished game. It holds no seed, token or unrevealed card."""

    format: Literal["robotable-replay"] = FORMAT
    """What marks a file as a replay."""
    version: StrictInt = Field(ge=1)
    """The version of this format: 1."""
    game: str
    """The name of the game."""
    names: list[Name] = Field(max_length=MAX_SEATS)
    """The players' names, by seat."""
    robots: list[Robot] = Field(default=[], max_length=MAX_SEATS)
    """The players' robots, by seat. Empty if they are not known."""
    events: list[Annotated[dict[str, Any], SkipValidation, described_as("PublicEvent")]]
    """The game's public events from `started` on, without notices."""


_REPLAYS = TypeAdapter(Replay)


def no_such_replay() -> NotFound:
    return NotFound("no_such_replay", "No finished game has this link.")


async def finished(store: Store, game_id: str) -> StoredGame:
    game = await store.game(game_id) if game_id.isascii() and game_id.isprintable() else None
    if game is None or game.names is None:
        raise no_such_replay()
    return game


async def finished_game(store: Store, game_id: str) -> tuple[StoredGame, list[Logged]]:
    return await finished(store, game_id), await store.events_of(game_id)


def encoded_replay(game: StoredGame, rows: Iterable[Logged], result: Result | None) -> bytes:
    """A row at a time, so that in a thread it never holds the interpreter's lock for long."""
    told = (event for row in rows for event in events_for(None, None, [row]))
    events = b",".join(to_json(event) for event in told if event["type"] != "notice")
    names = json.loads(game.names or "[]")
    robots = [place.robot for place in result.places if place.robot is not None] if result else []
    empty = Replay(version=VERSION, game=game.name, names=names, robots=robots, events=[])
    return b"%b%b]}" % (to_json(empty).removesuffix(b"]}"), events)


def checked_replay(games: Mapping[str, Game[Any]], upload: object) -> Replay:
    """An uploaded replay, rebuilt from only what its game's events may hold."""
    if not isinstance(upload, dict) or upload.get("format") != FORMAT:
        raise diagnosis("not_a_replay", "this is not a Robotable replay")
    if isinstance(upload.get("version"), int) and upload["version"] > VERSION:
        raise diagnosis("newer_replay", "this replay was saved by a newer Robotable; upgrade to open it")
    # Pydantic would build an error for each unknown key.
    for key in (key for key in upload if key not in Replay.model_fields):
        raise diagnosis("replay_part", "a replay has no such part").within(printable(key[:40]))
    replay = checked(_REPLAYS, upload)
    if replay.game not in games:
        raise not_a_choice("game", games)
    schema = games[replay.game].public_events
    events = [_checked_event(schema, number, event) for number, event in enumerate(replay.events)]
    kinds = [event["type"] for event in events]
    if kinds[:1] != ["started"] or kinds.count("started") > 1 or "finished" not in kinds:
        raise diagnosis("partial_replay", "a replay holds one game, from its start to its finish").within(
            "events"
        )
    seats = [seat for event in events for seat in (event.get("seat"), *event.get("standings", ()))]
    if (last := max(filter(None, seats), default=0)) >= len(replay.names):
        raise diagnosis("replay_name", "there is none for seat {seat}", seat=last).within("names")
    return replay.model_copy(update={"events": events})


def _checked_event(schema: TypeAdapter[Any], number: int, given: object) -> dict[str, Any]:
    """`schema` is that of a list of events. Taking one at a time saves memory."""
    listed = checked(schema, [given], place=lambda path: f"events.{number}{path.removeprefix('0')}")
    try:
        event: dict[str, Any] = schema.dump_python(listed, mode="json")[0]
        to_json(event)
    except ValueError:  # JSON can spell half of a surrogate pair, which UTF-8 cannot.
        fault = diagnosis("replay_unicode", "some text in it is not valid Unicode")
        raise fault.within(f"events.{number}") from None
    return event
