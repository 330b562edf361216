"""Downloading a finished game, and opening it on another server."""

import json
from copy import deepcopy
from threading import get_ident
from types import SimpleNamespace

import pytest

from robotable.server.limits import MAX_REPLAY
from robotable.tables import replays
from tests.server.samples import HALF_A_CHARACTER, MALFORMED, NOT_OBJECTS, ODD, cards_in
from tests.tables.play import begin, play_rally, play_ricochet, refusal, table
from tests.tables.room import Room

KINDS = {
    "ricochet": ("ricochet", {"chips_to_win": 2, "barriers": True}, play_ricochet),
    "classic": ("rally", {"variant": "classic"}, play_rally),
    "holdem": ("rally", {"variant": "holdem"}, play_rally),
}


@pytest.fixture(scope="module", params=KINDS)
def finished(request, tmp_path_factory):
    """A game that was played on a server which is now gone."""
    game, options, play = KINDS[request.param]
    room = Room(tmp_path_factory.mktemp("replay") / "tables.sqlite")
    room.pools.searches.on = True
    room.start()
    try:
        players = begin(room, 2, game, **options)
        play(players)
        room.wait()
        return SimpleNamespace(
            text=room.http.get(f"/api/replays/{table(players[0])['game_id']}").text,
            podiums=[room.http.get(f"/api/replays/{table(players[0])['game_id']}/podium") for _ in players],
            tokens=[player.token for player in players],
            seed=json.loads(room.sql("SELECT setup FROM robotable_games")[0][0])["setup"]["seed"],
            log=[
                t["event"] for (row,) in room.sql("SELECT events FROM robotable_log") for t in json.loads(row)
            ],
        )
    finally:
        room.stop()


def check(room, replay):
    return room.http.post("/api/replays/check", content=json.dumps(replay))


def by_turn(events):
    turns = []
    for event in events:
        if event["type"] == "turn":
            turns.append([])
        if turns:
            turns[-1].append(event)
    return turns


def test_everyone_gets_the_same_podium_and_only_of_a_finished_game(finished, room):
    first, second = (reply.json() for reply in finished.podiums)
    [end] = [event for event in finished.log if event["type"] == "finished"]
    assert first == second
    assert sorted(line["seat"] for line in first) == [0, 1]
    assert [line["seat"] for line in first if line["won"]] == sorted(end["winners"])
    assert first[0]["award"]["value"] > 0
    running = table(begin(room, 2, "ricochet")[0])["game_id"]
    assert room.http.get(f"/api/replays/{running}/podium").json()["error"] == "no_such_replay"


def test_a_replay_opens_on_another_server_as_it_was(finished, room):
    replay = json.loads(finished.text)
    assert (replay["format"], replay["version"], replay["names"]) == ("robotable-replay", 1, ["Ada", "Bo"])
    left_out = ("dealt", "loaded", "notice")
    assert replay["events"] == [event for event in finished.log if event["type"] not in left_out]
    assert check(room, replay).json() == replay
    saved_on_windows = json.dumps(replay, indent=1).replace("\n", "\r\n").encode("utf-16")
    assert room.http.post("/api/replays/check", content=saved_on_windows).json() == replay


def test_a_replay_holds_no_seed_token_or_unplayed_card(finished):
    assert not any(secret in finished.text for secret in (finished.seed, *finished.tokens))
    for told, logged in zip(by_turn(json.loads(finished.text)["events"]), by_turn(finished.log), strict=True):
        dealt = cards_in([event for event in logged if event["type"] == "dealt"])
        revealed = cards_in([event for event in told if event["type"] in ("reveal", "locks")])
        assert cards_in(told) & dealt <= revealed


def places(value, path=()):
    """The path to each part of a value, and of a list to its first item only."""
    parts = (
        value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    )
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


def test_no_damage_to_an_upload_is_a_fault(finished, room):
    replay = json.loads(finished.text)
    kinds = {"started", "round", "slide", "optimum", "turn", "lasers", "finished"}
    replay["events"] = list(
        {event["type"]: event for event in replay["events"] if event["type"] in kinds}.values()
    )
    paths = [("names", 0), ("version",), ("game",)]
    paths += [path for n, event in enumerate(replay["events"]) for path in places(event, ("events", n))]
    for number, (*path, last) in enumerate(paths):
        for value in ODD[number % 4 :: 4]:
            damaged = part = deepcopy(replay)
            for key in path:
                part = part[key]
            part[last] = value
            assert check(room, damaged).status_code in (200, 422), (path, last, ascii(value)[:50])


def test_bad_uploads_say_what_is_wrong(finished, room):
    replay = json.loads(finished.text)
    events = replay["events"]
    cases = [
        ({"version": 2, "more": 1}, "newer"),
        ({"format": "other"}, "not a Robotable replay"),
        ({"game": "chess"}, "choose from"),
        ({"events": events[1:]}, "start to its finish"),
        ({"events": events[:2]}, "start to its finish"),
        ({"events": events * 2}, "one game"),
        ({"events": [*events, {"type": "dealt", "seat": 0, "hand": [10]}]}, f"events.{len(events)}"),
        ({"names": ["Ada"]}, "names"),
    ]
    for changes, cause in cases:
        reply = check(room, replay | changes)
        assert refusal(reply) == MALFORMED
        assert cause in reply.json()["message"]
    if replay["game"] == "rally":
        halved = events[0] | {"course": events[0]["course"] | {"name": HALF_A_CHARACTER}}
        assert refusal(check(room, replay | {"events": [halved, *events[1:]]})) == MALFORMED
    assert check(room, replay | {"events": [event | {"html": "<b>"} for event in events]}).json() == replay


def test_uploads_that_are_no_replay_at_all(room):
    for content in NOT_OBJECTS:
        assert refusal(room.http.post("/api/replays/check", content=content)) == MALFORMED
    assert refusal(room.http.post("/api/replays/check", content=b" " * (MAX_REPLAY + 1))) == (
        413,
        "too_large",
    )


def test_a_download_is_built_off_the_event_loop(room, monkeypatch):
    builders, told = set(), replays.events_for
    monkeypatch.setattr(replays, "events_for", lambda *rows: builders.add(get_ident()) or told(*rows))
    players = begin(room, chips_to_win=1)
    play_ricochet(players)
    room.wait()
    assert room.http.get(f"/api/replays/{table(players[0])['game_id']}").status_code == 200
    assert builders
    assert room.run(get_ident) not in builders


def test_only_a_finished_game_has_a_replay_and_it_outlasts_the_next(room):
    players = ada, bo = begin(room, chips_to_win=1)
    path = f"/api/replays/{table(ada)['game_id']}"
    assert refusal(room.http.get(path)) == (404, "no_such_replay")
    play_ricochet(players)
    room.wait()
    replay = room.http.get(path).json()
    bo.act("leave")
    ada.act("rematch")
    abandoned = f"/api/replays/{table(ada)['game_id']}"
    ada.act("end_game")
    room.restart()
    assert (room.http.get(path).json(), replay["names"]) == (replay, ["Ada", "Bo"])
    assert refusal(room.http.get(abandoned)) == (404, "no_such_replay")
