"""The routes of the RoboRally lessons."""

import json

from robotable.rally.lessons.syllabus import LEFT, LESSONS, MOVE_1, MOVE_2, MOVE_3, RIGHT
from robotable.server.games.rally.attempts import MAX_ACTIONS
from tests.server.samples import MALFORMED, NOT_OBJECTS, ODD, cards_in
from tests.tables.play import refusal

PATH = "/api/rally/lessons"
SOLUTION = {"type": "program", "registers": [MOVE_2, RIGHT, MOVE_3, LEFT, MOVE_1]}


def attempt(server, name, *actions):
    return server.http.post(f"{PATH}/{name}", json={"actions": actions})


def test_each_listed_lesson_opens_with_its_hand_and_hides_the_rivals(server):
    listed = server.http.get(PATH).json()
    assert [each["id"] for each in listed] == list(LESSONS)
    for name, lesson in LESSONS.items():
        reply = attempt(server, name).json()
        assert (reply["view"]["phase"], reply["verdict"]) == ("programming", None)
        shown = {lesson.rival.registers[index] for index in lesson.rival.face_up} if lesson.rival else set()
        assert cards_in(reply) == {*lesson.hand, *lesson.flop, *shown}


def test_an_attempt_leaves_nothing_behind(server):
    fresh = attempt(server, "program").json()
    solved = attempt(server, "program", SOLUTION).json()
    assert (solved["view"]["phase"], solved["verdict"]["passed"]) == ("finished", True)
    assert attempt(server, "program").json() == fresh


def test_a_failed_attempt_is_over_too(server):
    reply = attempt(server, "program", SOLUTION | {"registers": [MOVE_3, RIGHT, MOVE_2, LEFT, MOVE_1]}).json()
    assert reply["view"]["phase"] == "finished"
    assert (reply["verdict"]["passed"], reply["verdict"]["register"]) == (False, 1)


def test_what_the_rules_forbid_is_refused(server):
    assert refusal(attempt(server, "flying")) == (404, "no_such_lesson")
    assert refusal(attempt(server, "program", SOLUTION, SOLUTION)) == (409, "not_playing")
    assert attempt(server, "belts", SOLUTION).status_code == 409  # Move 3 is not in that hand.
    assert attempt(server, "program", {"type": "trump", "trump": True}).status_code == 409


def test_a_body_that_is_no_attempt_is_malformed(server):
    for body in set(NOT_OBJECTS) - {b"{}"}:
        assert refusal(server.http.post(f"{PATH}/program", content=body)) == MALFORMED


def test_a_malformed_action_is_named(server):
    draft = SOLUTION | {"type": "draft"}
    reply = attempt(server, "program", draft, {"type": "dance"})
    assert refusal(reply) == MALFORMED
    assert "actions.1" in reply.text
    assert refusal(attempt(server, "program", *[draft] * (MAX_ACTIONS + 1))) == MALFORMED
    for odd in ODD:
        body = json.dumps({"actions": [SOLUTION | {"registers": [odd] * 5}]})
        assert server.http.post(f"{PATH}/program", content=body).status_code in (409, 422)
