"""The routes of the RoboRally puzzles."""

from robotable import rally
from robotable.rally.puzzles.themes import THEMES

PUZZLES = "/api/rally/puzzles"


def test_a_worker_makes_the_same_puzzle_as_the_library_and_the_referee_judges_it(server):
    puzzle = rally.daily_puzzle("2027-01-05")
    path = f"{PUZZLES}/{puzzle.id}"
    dealt = server.http.post(path, json={}).json()
    assert (dealt["view"]["hand"], dealt["verdict"]) == (list(puzzle.hand), None)
    summary = server.http.get(path).json()
    assert (summary["theme"], summary["working"], summary["programs"]) == ("pushers", 1, 360)
    assert [hint["text"] for hint in summary["hints"]] == [hint.text for hint in puzzle.hints]

    [[program]] = puzzle.solutions()
    wrong = program | {"registers": program["registers"][::-1]}
    verdicts = [
        server.http.post(path, json={"actions": [each]}).json()["verdict"] for each in (program, wrong)
    ]
    assert [verdict["passed"] for verdict in verdicts] == [True, False]
    assert server.http.post(path, json={"actions": [program, program]}).status_code == 409


def test_themes_are_listed_and_other_ids_are_refused(server):
    assert [theme["id"] for theme in server.http.get(PUZZLES).json()] == list(THEMES)
    for bad in ("2027-02-30", "holdem-easy-1", "belts-easy-" + "x" * 33):
        reply = server.http.get(f"{PUZZLES}/{bad}")
        assert (reply.status_code, reply.json()["error"]) == (404, "no_such_puzzle")
