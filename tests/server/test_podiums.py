"""The podium's route waits for the solver's last word, and reads the log for only one of those who ask."""

import asyncio
import json
import time
from types import SimpleNamespace

import pytest

from robotable.server import podiums
from robotable.server.rate_limits import CLIENT, Turns
from robotable.store.results import Place, Result
from robotable.store.store import Logged, StoredGame

_PLAYED = [
    {"type": "started", "mode": "classic"},
    {"type": "round", "round": 1},
    {"type": "bid", "seat": 0, "moves": 7},
    {"type": "result", "winner": 0, "slides": [{}] * 7},
    {"type": "finished", "standings": [0]},
]
_OPTIMUM = {"type": "optimum", "round": 1, "status": "optimal", "lower_bound": 7}


@pytest.mark.parametrize(("age", "award", "reads"), [(0, "perfect", 2), (3600, "longest", 1)])
def test_a_late_optimum_is_awaited_only_just_after_the_finish(monkeypatch, age, award, reads):
    monkeypatch.setattr(podiums, "_RETRY_SECONDS", 0)
    logs = [_PLAYED, [*_PLAYED, _OPTIMUM]]
    places = (Place("Ada", 0, None, 1, True, None, False, {}),)
    result = Result("id", "ricochet", {}, time.time() - age, None, False, places)

    def rows():
        return [Logged("id", json.dumps([{"audience": None, "event": event} for event in logs.pop(0)]))]

    store = SimpleNamespace(
        game=lambda _: asyncio.sleep(0, StoredGame("ricochet", "", "[]")),
        events_of=lambda _: asyncio.sleep(0, rows()),
        database=SimpleNamespace(run=lambda _: asyncio.sleep(0, result)),
    )

    async def ask():
        CLIENT.set("127.0.0.1")
        [route] = podiums.routes(store, SimpleNamespace(in_thread=asyncio.to_thread), Turns(1)).routes
        return await asyncio.gather(*(route.endpoint("id") for _ in range(20)))

    assert {line.award.name for [line] in asyncio.run(ask())} == {award}
    assert 2 - len(logs) == reads
