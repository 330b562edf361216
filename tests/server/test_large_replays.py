"""A long replay opens, and a long bad one is refused at its first error."""

import json
import tracemalloc
from pathlib import Path

import pytest

from robotable import registry
from robotable.core.errors import BadInput
from robotable.rally.turn_files.records import read_turn
from robotable.server.limits import MAX_REPLAY_BRACKETS, MB
from robotable.tables.replays import checked_replay

REPLAY = json.loads((Path(__file__).parents[1] / "released/0.2/rally-replay.json").read_text("utf-8"))
GAMES = registry.games({})
MANY = 50_000


def with_events(*events):
    return REPLAY | {"events": list(events)}


def read_replay(upload):
    return checked_replay(GAMES, upload)


STARTED = REPLAY["events"][0]
BEAT = {"type": "lasers", "seconds": 1, "register": 1, "robots": []}


@pytest.mark.parametrize(
    ("read", "value", "place"),
    [
        (read_replay, with_events(STARTED, *[{}] * MANY), "events.1: "),
        (read_replay, with_events(STARTED, *[0] * MANY), "events.1: "),
        (read_replay, with_events(STARTED, BEAT | {"hits": [{}] * MANY}), "events.1.lasers.hits.0"),
        (read_replay, with_events(STARTED | {"course": STARTED["course"] | {"pits": [0] * MANY}}), "pits.0"),
        (read_replay, REPLAY | dict.fromkeys(map(str, range(MANY))), "0: a replay has no such part"),
        (read_turn, {"board": {"width": 3, "height": 3, "pits": [0] * MANY}, "robots": []}, "pits.0"),
    ],
    ids=["objects", "numbers", "hits", "course", "keys", "turn"],
)
def test_checking_stops_at_the_first_error(read, value, place):
    read_replay(REPLAY)  # Whatever is built once is not counted.
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=place):
            read(value)
        assert tracemalloc.get_traced_memory()[1] < 2 * MB
    finally:
        tracemalloc.stop()


def test_a_replay_as_long_as_twelve_players_make_in_150_turns_opens(server):
    _, *middle, finished = REPLAY["events"]
    replay = with_events(STARTED, *middle * (9 * MB // len(json.dumps(middle)) + 1), finished)
    reply = server.http.post("/api/replays/check", content=json.dumps(replay))
    assert len(reply.raise_for_status().json()["events"]) == len(replay["events"])


def test_millions_of_empty_objects_are_refused_unread(server):
    reply = server.http.post("/api/replays/check", json=with_events(*[{}] * MAX_REPLAY_BRACKETS))
    assert (reply.status_code, "objects and lists" in reply.json()["message"]) == (422, True)
