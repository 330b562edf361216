"""The coach on the lesson in which a rival's flop card pushes whoever waits into a pit."""

import pytest

from robotable.rally.coach.review import review_game
from robotable.rally.coach.turns import Entrant, read_turns
from robotable.rally.engine.actions import Commit, Trump
from robotable.rally.engine.events import Dealt
from robotable.rally.lessons.lesson import LEARNER, RIVAL
from robotable.rally.lessons.syllabus import LESSONS, MOVE_2


def reviewed(*, trump):
    lesson = LESSONS["trump"]
    exercise = lesson.exercise()
    began, *rest = exercise.attempt([Commit(registers=(MOVE_2, *[None] * 4)), Trump(trump=trump)]).events
    turns = read_turns(lesson.course, [began, Dealt(LEARNER, lesson.hand), *rest], LEARNER)
    return review_game(Entrant(LEARNER, exercise.race.setup.options, lesson.course), turns)


@pytest.mark.parametrize(("trump", "kind", "grade"), [(True, "trump", "best"), (False, "wait", "miss")])
def test_a_trump_is_judged_by_what_the_prompt_showed(trump, kind, grade):
    [turn] = reviewed(trump=trump).turns
    _, answer = turn.judgements
    assert (answer.kind, answer.register, answer.rival, answer.grade) == (kind, 1, RIVAL, grade)
    assert [reason.code for reason in answer.reasons] == ([] if trump else ["lost"])
    assert not (turn.upset and turn.upset.luck)  # A push that a trump would have escaped is not bad luck.
