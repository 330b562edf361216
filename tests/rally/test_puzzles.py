"""RoboRally puzzles: the proof against the referee, what each theme needs, and the library."""

import datetime
import json
from dataclasses import replace
from functools import cache
from hashlib import sha256

import pytest

from robotable import BadInput, Refusal, rally
from robotable.core.randomness import Dice
from robotable.rally.board.cards import KINDS
from robotable.rally.engine.actions import Commit
from robotable.rally.puzzles.generate import find_problem, search_without
from robotable.rally.puzzles.ids import recipe_of
from robotable.rally.puzzles.programs import Programs
from robotable.rally.puzzles.themes import THEMES, grade_of
from tests.kit.puzzle_programs import every_program, key, passes

SAMPLE = 25


@cache
def found(theme):
    return find_problem(THEMES[theme], THEMES[theme].grades[0], "test")


@pytest.mark.parametrize("theme", THEMES)
def test_the_referee_passes_the_proven_programs_and_no_others(theme):
    """All of a small hand. Of a larger one the solutions, the programs nearest to them, and a random few."""
    problem, proof = found(theme)
    programs, working = every_program(problem), set(map(key, proof.solutions))
    assert len(set(map(key, programs))) == proof.programs
    assert grade_of(proof.programs, len(working)) == THEMES[theme].grades[0]
    if len(programs) > 120:
        shuffled, first = Dice(theme).shuffled(programs), key(proof.solutions[0])
        near = sorted(shuffled, key=lambda program: sum(map(tuple.__ne__, key(program), first)))
        programs = [*proof.solutions, *near[:SAMPLE], *shuffled[:SAMPLE]]
    assert {key(program) for program in programs if passes(problem, program)} == working


@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzle_needs_what_it_teaches(theme):
    problem, proof = found(theme)
    assert search_without(problem, THEMES[theme].needs).proof().solutions == ()
    for solution in proof.solutions:
        if theme == "power_down":
            assert not passes(problem, solution, power_down=False)
        elif theme == "repairs":
            assert not passes(replace(problem, course=replace(problem.course, repairs=())), solution)
        elif theme == "trump":
            assert not passes(problem, solution, trumps=(False,))
        elif theme == "holdem":
            assert any(play.flop for play in solution)


@pytest.mark.parametrize("theme", THEMES)
def test_the_cards_come_from_one_deck_and_like_cards_are_interchangeable(theme):
    problem, _ = found(theme)
    rival = [card for card in problem.rival.registers if card] if problem.rival else []
    cards = [*problem.hand, *problem.flop, *rival]
    assert len(set(cards)) == len(cards)
    moves = [card for card in problem.hand if card > 420]
    assert not [(a, b) for a in moves for b in moves for c in rival if KINDS[a] == KINDS[b] and a < c < b]


def test_programs_are_counted_as_the_rules_allow():
    problem, _ = found("belts")
    assert (
        Programs(replace(problem, hand=(10, 70, 80, 490, 670, 790))).count(0, (10, 70, 80, 490, 670, 790))
        == 720
    )
    assert Programs(problem).count(0, (70, 90, 490, 500, 670)) == 30
    assert Programs(replace(problem, flop=(10, 70, 490, 670))).count(0, (790,)) == 4**5 + 5 * 4**4
    crab = Programs(found("crab_legs")[0])
    assert crab.count(0, (10, 70, 430, 490, 670)) == 120  # No card to spare for a pair.
    assert crab.count(0, (10, 70, 430, 490, 670, 790)) == 720 + 120


# A day's puzzle is a promise. If this fails, put the generator back: do not change these.
DAYS = {
    "2027-01-04": ("belts", "5240f8da"),
    "2027-01-05": ("pushers", "2581132f"),
    "2027-01-06": ("power_down", "392b07e1"),
    "2027-01-07": ("brakes", "f8627cc5"),
    "2027-01-08": ("holdem", "0db3a838"),
    "2027-01-09": ("rival", "538b89f9"),
    "2027-01-10": ("belts", "7e7e13bf"),
    "2027-01-13": ("repairs", "cfc786a2"),
    "2027-01-14": ("fourth_gear", "9cd45192"),
    "2027-01-15": ("trump", "604f112a"),
    "2027-01-31": ("pushers", "1b2a8f0d"),
    "2027-02-04": ("dual_processor", "b0f65b1d"),
    "2027-02-11": ("reverse_gear", "a71708e6"),
    "2027-02-25": ("crab_legs", "d88ebb83"),
}


@pytest.mark.parametrize("day", DAYS)
def test_a_daily_puzzle_never_changes_and_the_referee_passes_its_solutions(day):
    puzzle = rally.daily_puzzle(day)
    assert (puzzle.theme, fingerprint(puzzle)) == DAYS[day]
    assert [puzzle.check(actions).passed for actions in puzzle.solutions()] == [True] * puzzle.working


def fingerprint(puzzle):
    course, problem = puzzle.course, puzzle._problem
    floor = [
        getattr(course, part) for part in ("walls", "pits", "belts", "express", "gears", "pushers", "lasers")
    ]
    robots = [(each.at, each.facing, each.damage, each.registers) for each in problem.robots.values()]
    facts = (
        course.width,
        floor,
        course.repairs,
        course.flags,
        robots,
        problem.hand,
        problem.flop,
        problem.declares,
    )
    return sha256(json.dumps(facts).encode()).hexdigest()[:8]


def test_the_last_hints_spell_out_a_solution():
    puzzle = rally.puzzle(1, theme="pushers", grade="easy")
    assert puzzle.hints[0].text.startswith("In one solution, a pusher first shoves you")
    cards = [hint.params["card"] for hint in puzzle.hints[-5:]]
    assert puzzle.check([{"type": "program", "registers": cards}]).passed
    assert puzzle.check([]) is None
    with pytest.raises(Refusal, match="two registers"):
        puzzle.check([{"type": "program", "registers": cards[:1] * 5}])


@pytest.mark.parametrize(
    ("theme", "codes"), [("repairs", {"missed_site"}), ("power_down", {"stayed_up", "not_carried"})]
)
def test_a_failure_names_the_rule_that_was_missed(theme, codes):
    problem, _ = found(theme)
    commits = [
        Commit(registers=[play.card for play in program], power_down=down)
        for program in every_program(problem)[::8]
        for down in (False, True)
    ]
    assert codes <= {problem.verdict(problem.exercise().attempt([commit])).code for commit in commits}


@pytest.mark.parametrize(
    "bad",
    ["", "belts", "belts-easy-", "holdem-easy-1", "belts-easy-1\n", "2027-02-30", "20270101", "2027-W01-1"],
)
def test_a_malformed_id_is_no_puzzle(bad):
    assert recipe_of(bad) is None


def test_the_library_says_what_is_wrong():
    for arguments, words in [
        ({"theme": "pits"}, "no theme"),
        ({"grade": "expert"}, "no grade"),
        ({"theme": "holdem", "grade": "easy"}, "medium, hard"),
        ({"seed": 1.5}, "the seed is"),
    ]:
        with pytest.raises(BadInput, match=words):
            rally.puzzle(**arguments)
    for date in ("tomorrow", 5):
        with pytest.raises(BadInput, match="day of the calendar"):
            rally.daily_puzzle(date)
    assert rally.daily_puzzle(datetime.datetime(2027, 1, 4, 23)).id == "2027-01-04"
    assert rally.puzzle("any words!", theme="belts", grade="easy").working
