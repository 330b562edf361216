"""A set of puzzles at a table: it is never shown, and yet outlasts other changes of the options."""

import json

from robotable.ricochet import Board, Puzzle, Target, to_code, to_json
from tests.tables.play import gather, refusal, spectator, table

FIRST = Puzzle(Board(4, 4), {"red": (0, 0)}, Target((3, 3), "red"))
SECOND = Puzzle(Board(5, 3), {"blue": (0, 1)}, Target((4, 1), "blue"), True)
SET = f"{to_json(FIRST)}\n{to_json(SECOND)}"


def test_a_set_is_secret_is_kept_by_configure_and_gives_a_replay_of_its_boards(room):
    ada, bo = gather(room, puzzles=SET)
    shown = table(ada)["options"]
    assert ("puzzles" in shown, shown["puzzle_count"]) == (False, 2)
    assert refusal(ada.send("configure", game="ricochet", options=shown | {"mode": "ladder"})) == (
        422,
        "malformed",
    )
    ada.act("configure", game="ricochet", options=shown | {"mode": "race"})
    room.restart()
    ada.act("start")
    for player in (ada, bo, spectator(ada)):
        assert to_code(SECOND) not in json.dumps(player.look())
        assert player.view()["puzzle"]["width"] == 4
    for _ in range(2):
        for player in (ada, bo):
            player.act("skip")
        if ada.view()["phase"] == "review":
            ada.act("done")
            bo.act("done")
            later = room.http.post("/api/ricochet/solve", json={"puzzle": json.loads(to_json(SECOND))})
            assert refusal(later) == (409, "puzzle_in_play")
    replay = room.http.get(f"/api/replays/{table(ada)['game_id']}").json()
    rounds = [
        (each["board"]["width"], each["must_ricochet"])
        for each in replay["events"]
        if each["type"] == "round"
    ]
    assert rounds == [(4, False), (5, True)]
    assert room.http.post("/api/replays/check", json=replay).status_code == 200


def test_a_set_goes_with_null_or_with_another_game(room):
    ada, _ = gather(room, puzzles=SET)
    ada.act("configure", game="ricochet", options={"puzzles": None, "puzzle_count": 2})
    assert table(ada)["options"]["puzzle_count"] == 0
    ada.act("configure", game="ricochet", options={"puzzles": SET})
    ada.act("configure", game="rally")
    ada.act("configure", game="ricochet")
    assert table(ada)["options"]["puzzle_count"] == 0
