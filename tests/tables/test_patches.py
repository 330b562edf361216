"""Patches, which must add up to the whole updates that they stand for."""

import json

import pytest

from tests.tables.play import gather, spectator


class Twins:
    """Two listeners for one seat, of which one asks for patches."""

    def __init__(self, room, player):
        table = room.run(room.manager.table, player.code)
        self.room, self.last, self.patches = room, None, 0
        self.whole, self.lean = (room.run(table.listen, player.token, None) for _ in range(2))
        self.lean.lean = True

    def _heard(self, listener):
        self.room.run(listener.send, b"null")
        return list(iter(lambda: json.loads(self.room.run(listener.next)), None))

    def compare(self):
        for whole, lean in zip(self._heard(self.whole), self._heard(self.lean), strict=True):
            if lean["type"] == "patch":
                self.patches += 1
                assert all(self.last["view"][name] != value for name, value in lean["view"].items())
                merged = {part: self.last[part] | lean[part] for part in ("table", "view")}
                lean = self.last | lean | merged | {"type": "update"}
            assert lean == whole
            self.last = lean


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ricochet", {"hourglass": 1, "move_seconds": 1}),
        ("rally", {"course": "rush-hour"}),
        ("rally", {"course": "rush-hour", "variant": "holdem"}),
    ],
)
def test_patches_add_up_to_the_whole_updates(room, game, options):
    ada, bo, cy = gather(room, 3, game, **options)
    room.wait()
    audience = [Twins(room, player) for player in (ada, bo, spectator(ada))]

    def act(player, kind, **fields):
        player.act(kind, **fields)
        for seconds in (0, 10, 10):
            room.wait(seconds)
            for twins in audience:
                twins.compare()

    act(ada, "start")
    for player in (ada, bo, cy):
        if game == "ricochet":
            act(player, "bid", moves=3)
        else:
            act(player, "hand_to_bot", seat=player.seat, level="easy")
    if ada.look()["status"] == "playing":  # Once in a thousand races, the bots have already ended it.
        act(ada, "pause")
    act(ada, "remove", seat=cy.seat)
    act(ada, "end_game")
    act(ada, "configure", game="rally" if game == "ricochet" else "ricochet")
    act(ada, "start")
    assert min(twins.patches for twins in audience) > 8
    assert audience[1].last["view"] == bo.view()
