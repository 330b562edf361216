"""The course editor's routes."""

import pytest

from robotable.rally.board.course import Course
from robotable.rally.courses import read_course, shipped_courses
from robotable.rally.game import Rally
from robotable.server.games.rally import drafts

DOCKS = [[0, 2, "N"], [1, 2, "N"]]
SPRINT = "course Sprint\nplace bay-12 at 0,0\nflag 1 at 5,0"
# Belts carry every robot into the pits, and walls keep the flag out of reach.
DOOM = (
    "course Doom\nplace a at 0,0\nflag 1 at 3,0\ndock 1 at 0,0 N\ndock 2 at 0,1 N\nboard a\n> # # .\n> # # ."
)
CELLS = "course Cells\nplace a at 0,0\nflag 1 at 2,0\nboard a\nd1 d2 .\nwall 0,0 N S W\nwall 1,0 N E S W"


def post(server, route, status=200, **body):
    reply = server.http.post(f"/api/rally/{route}", **body)
    assert reply.status_code == status, reply.text
    return reply.json()


def race(text, cancelled=lambda: False):
    return drafts.race_bots(Rally({}).options({"course_file": text}), 2, "random", "seed", cancelled)


def test_every_shipped_course_comes_back_whole(server):
    for key, course in shipped_courses().items():
        found = post(server, "check", json=server.http.get(f"/api/rally/courses/{key}").json())
        again = read_course(found["course_file"])
        assert (again, again.boards, found["faults"]) == (course, course.boards, [])


def test_a_board_is_a_draft_that_saves_and_opens(server):
    boards = {board["name"]: board for board in server.http.get("/api/rally/boards").json()}
    assert (len(boards["bay-12"]["docks"]), boards["sorting-ring"]["docks"]) == (12, [])
    found = post(server, "check", json=boards["sorting-ring"])
    assert len(found["faults"]) == 2
    opened = post(server, "read", content=found["course_file"].replace("\n", "\r\n").encode("utf-16"))
    assert post(server, "check", json=opened) == found
    assert sorted(opened["express"]) == sorted(boards["sorting-ring"]["express"])


@pytest.mark.parametrize("width", [3, 64], ids=["at once", "in a worker"])
def test_findings_name_their_cells(server, width):
    walls = [[0, 0, "E"], [0, 0, "S"]]
    draft = {"width": width, "height": 10, "docks": DOCKS, "flags": [[0, 0]], "walls": walls}
    found = post(server, "check", json=draft)
    flag = {"at": [0, 0], "params": {"number": 1, "x": 0, "y": 0}}
    unreachable = {"message": "flag 1 at 0,0 is unreachable from any dock", "code": "unreachable"}
    assert found["faults"] == [unreachable | flag]
    assert {"message": "flag 1 at 0,0 is in a corner", "code": "corner"} | flag in found["advice"]
    assert (found["scores"], found["difficulty"]) == ([10], 10)


def test_a_file_too_long_for_a_table_is_a_fault():
    walls = tuple((x, y, "N") for x in range(64) for y in range(64))
    assert "a table takes 48000" in drafts.check(Course(64, 64, walls=walls)).faults[-1].message


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("read", b"", "no name"),
        ("read", b"\x89PNG\r\n", "not UTF-8"),
        ("read", b"course A\nplace bay-8 at 0,0\nflag 2 at 0,0", "number the flags from 1"),
        ("check", b"[]", "expected a JSON object"),
        ("check", {"width": 65, "height": 1}, "sides run from 1 to 64"),
        ("check", {"width": 1, "height": 1, "pit": []}, "pit: a course has no such part"),
        ("check", {"width": 1, "height": 1, "pits": [[0, 0]], "flags": [[0, 0]]}, "is a pit"),
        ("check", {"width": 2, "height": 2, "boards": [[0, 0, 2, 2]] * 2}, "boards:"),
        ("moving-parts", {"width": 2, "height": 2, "boards": [[0, 0, 10**8, 0]]}, "boards: a side"),
        ("check", b'{"width": 1, "height": 1, "name": "\\ud83d"}', "name:"),
        ("test-drive", {"course_file": "course A\nplace bay-8 at 0,0"}, "at least 1 flag"),
        ("make", {"players": 13}, "players:"),
        ("make", {"length": "endless"}, "length:"),
        ("open", b"<map/>", "a whole number as its width"),
        ("test-drive", {"course_file": SPRINT, "players": 9}, "from 2 to 8"),
        ("test-drive", {"course_file": SPRINT, "level": "genius"}, "level: choose from"),
    ],
)
def test_bad_input_is_told_its_cause(server, route, body, cause):
    assert (
        cause
        in post(server, route, 422, **{"content" if isinstance(body, bytes) else "json": body})["message"]
    )


def test_a_draft_with_a_fault_is_not_measured(server):
    assert post(server, "measure", json={"width": 2, "height": 2}) is None


def test_a_flag_on_a_belt_that_ends_at_a_wall_does_not_ride(server):
    draft = {"width": 3, "height": 1, "belts": [[1, 0, "E"]], "flags": [[1, 0]]}
    assert post(server, "moving-parts", json=draft)["riding"] == 1
    assert post(server, "moving-parts", json=draft | {"walls": [[1, 0, "E"]]})["riding"] == 0


def test_moving_parts_are_not_sought_for_more_flags_than_a_race_may_have(server):
    flags = [[x, 0] for x in range(21)]
    draft = {"width": 24, "height": 2, "belts": [[x, 1, "E"] for x in range(23)]}
    assert post(server, "moving-parts", json=draft | {"flags": flags[:20]})["flags"] != flags[:20]
    assert post(server, "moving-parts", json=draft | {"flags": flags})["flags"] == flags


@pytest.mark.parametrize("route", ["read", "open", "check", "measure", "make", "moving-parts", "test-drive"])
def test_a_huge_body_is_refused(server, route):
    assert post(server, route, 413, content=b" " * 300_000)["error"] == "too_large"


def test_a_test_drive_gives_figures_and_a_replay_without_secrets(server):
    order = {"course_file": SPRINT, "players": 12, "variant": "holdem", "level": "easy", "seed": "1"}
    drive = post(server, "test-drive", json=order)
    figures, replay = drive["figures"], drive["replay"]
    kinds = [event["type"] for event in replay["events"]]
    assert not figures["stopped"]
    assert figures["turns"] == kinds.count("turn")
    assert figures["winners"] == replay["events"][-1]["winners"] != []
    assert [seat for seat, flags in enumerate(figures["flags"]) if flags] == figures["winners"]
    assert len(set(replay["names"])) == 12
    assert not {"dealt", "loaded"} & set(kinds)
    assert server.http.post("/api/replays/check", json=replay).json() == replay
    assert post(server, "test-drive", json=order) == drive


def test_every_lost_life_is_one_wreck():
    figures, _ = race(DOOM)
    assert (len(figures.wrecks), figures.winners, figures.stopped) == (6, (), False)
    assert all(map(read_course(DOOM).deadly, figures.wrecks))


@pytest.mark.parametrize(
    ("limits", "cancelled", "turns"),
    [({"MOST_TURNS": 3}, False, 3), ({"MOST_SECONDS": -1}, False, 1), ({}, True, 1)],
)
def test_a_race_that_cannot_end_is_stopped(monkeypatch, limits, cancelled, turns):
    for name, value in limits.items():
        monkeypatch.setattr(drafts, name, value)
    figures, events = race(CELLS, lambda: cancelled)
    assert (figures.turns, figures.stopped, figures.winners) == (turns, True, ())
    assert events[-1]["type"] == "finished"
