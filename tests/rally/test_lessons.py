"""Each lesson can be passed, and only by using its idea. The proofs try every play through the referee."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from robotable.rally.board.cards import DECK, KINDS
from robotable.rally.engine.actions import Commit, Declare, Trump
from robotable.rally.lessons.lesson import LEARNER, RIVAL
from robotable.rally.lessons.syllabus import (
    BACK_UP,
    LEFT,
    LESSONS,
    MOVE_1,
    MOVE_2,
    MOVE_3,
    RIGHT,
    U_TURN,
)
from robotable.rally.lessons.verdict import passed, verdict

OPEN = "open"


def program(*cards, **fields):
    return Commit(registers=cards, **fields)


def programs(lesson):
    slots = (*lesson.hand, *[OPEN] * (5 if lesson.flop else 0))
    return set(permutations(slots, 5))


@cache
def winners(lesson):
    """Each classic program that passes, with its events."""
    attempts = {cards: lesson.exercise().attempt([program(*cards)]) for cards in programs(lesson)}
    return {cards: step.events for cards, step in attempts.items() if passed(lesson, step.state)}


def can_pass(lesson, *, trumping=True, reusing=True):
    """Whether any Hold 'Em program passes, with any answers."""

    def search(race, used):
        if not race.question:
            return passed(lesson, race)
        if race.question.phase == "trumping":
            choices = [(Trump(trump=trump), used) for trump in {False, trumping}]
        else:
            choices = [(Declare(card=c), {*used, c}) for c in lesson.flop if reusing or c not in used]
        return any(search(lesson.exercise().answer(race, action).state, spent) for action, spent in choices)

    dealt = lesson.exercise().start().state
    return any(
        search(lesson.exercise().answer(dealt, program(*cards)).state, set()) for cards in programs(lesson)
    )


def without(lesson, **parts):
    return replace(lesson, course=replace(lesson.course, **parts))


def outcome(name, *actions):
    return verdict(LESSONS[name], LESSONS[name].exercise().attempt(actions))


def test_only_one_order_reaches_the_first_flag():
    assert set(winners(LESSONS["program"])) == {(MOVE_2, RIGHT, MOVE_3, LEFT, MOVE_1)}


def test_the_flag_is_too_far_without_the_belt():
    lesson = LESSONS["belts"]
    assert winners(lesson)
    assert not winners(without(lesson, belts=()))


def test_the_floor_must_steer_with_both_its_speed_and_its_gear():
    lesson = LESSONS["gears"]
    assert winners(lesson)
    assert not winners(without(lesson, gears=()))
    assert not winners(without(lesson, express=(), belts=lesson.course.express))


def test_only_the_higher_of_two_like_cards_pushes_in_time():
    lesson = LESSONS["pushing"]
    assert KINDS[510] == KINDS[640]
    assert {cards[0] for cards in winners(lesson)} == {640}
    for events in winners(lesson).values():
        first = next(event for event in events if event.type == "card")
        assert (first.seat, {robot.seat for robot in first.robots}) == (LEARNER, {LEARNER, RIVAL})


def test_every_pass_crosses_the_three_lines_of_fire_in_mid_move():
    lesson = LESSONS["lasers"]
    lines = {x for x, *_ in lesson.course.lasers} | {lesson.rival.at[0]}
    assert lesson.learner.at[0] < min(lines) < max(lines) < lesson.course.flags[0][0]
    assert winners(lesson)
    for events in winners(lesson).values():
        moves = (event for event in events if event.type == "card" and event.seat == LEARNER)
        assert not lines & {robot.at[0] for move in moves for robot in move.robots}
    assert set(winners(lesson)) < set(winners(replace(lesson, unharmed=False)))


def test_a_flop_card_must_be_used_twice():
    declarations = (Declare(card=card) for card in (MOVE_1, RIGHT, MOVE_2, MOVE_1))
    assert outcome("flop", program(*[OPEN] * 5), *declarations).passed
    assert not can_pass(LESSONS["flop"], reusing=False)


def test_the_button_lets_the_rival_shove_before_any_program_runs():
    lesson = LESSONS["flop"]
    for cards in programs(lesson):
        first = next(
            e for e in lesson.exercise().attempt([program(*cards)]).events if e.type.endswith("card")
        )
        assert (first.seat, len(first.robots)) == (RIVAL, 2)
    # Pencilled from where the robot stands, this route ends on the flag. The shove spoils it.
    route = program(*[OPEN] * 5, pencils=(MOVE_1, RIGHT, MOVE_2, MOVE_2, None))
    assert passed(
        lesson,
        lesson.exercise().answer(replace(lesson.exercise().start().state, button=LEARNER), route).state,
    )
    assert lesson.exercise().attempt([route]).state.question.phase == "declaring"


def test_only_a_trump_escapes():
    escape = program(MOVE_2, RIGHT, OPEN, OPEN, OPEN)
    assert outcome("trump", escape, Trump(trump=True), Declare(card=MOVE_3)).passed
    assert not can_pass(LESSONS["trump"], trumping=False)


def test_the_search_finds_a_pass_where_there_is_one():
    short = replace(LESSONS["trump"], hand=(MOVE_2,))
    assert can_pass(without(short, flags=((1, 0),)), reusing=False)


@pytest.mark.parametrize(
    ("name", "cards", "text"),
    [
        ("program", (MOVE_3, LEFT, RIGHT, MOVE_1, MOVE_2), "In register 1 you drove into a pit."),
        ("program", (LEFT, MOVE_2, RIGHT, MOVE_1, MOVE_3), "In register 2 you drove off the edge."),
        ("belts", (MOVE_1, RIGHT, MOVE_2, LEFT, U_TURN), "In register 3 a belt carried you into a pit."),
        (
            "belts",
            (RIGHT, MOVE_1, MOVE_2, LEFT, U_TURN),
            "Your five registers ran out 3 cells from the flag.",
        ),
        ("gears", (MOVE_3, MOVE_2, MOVE_1, 580, BACK_UP), "In register 2 you drove off the edge."),
        ("pushing", (510, LEFT, 640, RIGHT, BACK_UP), "in register 1: card 570 runs before your 510."),
        ("lasers", (MOVE_3, MOVE_2, LEFT, MOVE_1, RIGHT), "register 1 ended in the line of Bo’s laser."),
        ("lasers", (LEFT, MOVE_1, RIGHT, MOVE_3, MOVE_2), "register 4 ended in the line of Bo’s laser."),
        ("trump", (OPEN,) * 5, "into a pit: only a trump can get you away first."),
    ],
)
def test_a_naive_program_is_told_what_happened(name, cards, text):
    result = outcome(name, program(*cards))
    assert not result.passed
    assert result.text.endswith(text)
    assert f"register {result.register}" in result.text if result.register else "ran out" in text


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_dealt_from_one_deck(name):
    lesson = LESSONS[name]
    cards = [*lesson.hand, *lesson.flop, *filter(None, lesson.rival.registers if lesson.rival else ())]
    assert len(cards) == len(set(cards) & set(DECK))
    assert outcome(name) is None
