"""The coach's review of whole games, held to what the referee did in them."""

from dataclasses import replace
from functools import cache

import pytest

from robotable.core.randomness import Dice
from robotable.rally.board.cards import EMPTY
from robotable.rally.bots.planner import Planner
from robotable.rally.bots.skill import EXPERT
from robotable.rally.coach.helper import suggest
from robotable.rally.coach.judge import Judge
from robotable.rally.coach.positions import declaration_race, programming_race
from robotable.rally.coach.retry import retry
from robotable.rally.coach.turns import as_revealed
from robotable.rally.engine.actions import OWN_COURSES, Draft, Pairing
from robotable.rally.engine.events import Dealt
from robotable.rally.views.race_views import private_view, public_view
from tests.kit.logged_race import LoggedRace
from tests.kit.rally import GAME
from tests.kit.staged_game import StagedGame

CARDS = {"starting_option": True, "option_world": True}
TABLES = {
    "classic": {"course": "mind-the-gap", "option_cards": False},
    "holdem": {"variant": "holdem", "option_cards": False},
    "cards": {**CARDS, "course": "clockwork"},
    "holdem-cards": {**CARDS, "variant": "holdem", "secret_options": True, "set_to_kill": True},
    "shifting": {
        "moving_targets": True,
        "rotating_boards": True,
        "factory_rejects": True,
        "option_cards": False,
    },
}
PLAIN = ["classic", "holdem", "shifting"]


@cache
def played(table):
    game = LoggedRace(["easy", "medium", "hard", "medium"], turn_cap=8, **TABLES[table])
    return game, [game.analysis(seat) for seat in range(4)]


def answers(game, seat, turn, *kinds):
    asked = ((race, action) for race, who, action in game.answers if (who, race.turn) == (seat, turn))
    return [(race, action) for race, action in asked if action.type in kinds]


def reviewed_turns(table):
    game, analyses = played(table)
    for analysis in analyses:
        for review in analysis.review.turns:
            if turn := analysis.turns.get(review.turn):
                yield game, analysis.entrant, turn, review


@pytest.mark.parametrize("name", OWN_COURSES)
def test_a_team_game_is_reviewed_by_its_own_aims(name):
    options = {"superbot": True} if name == "superbot" else {"team_game": name}
    variant = "holdem" if name in ("tandem", "capture_the_flag") else "classic"
    levels = ["easy", "medium", "hard", "medium", "easy"][: 4 + (name == "superbot")]
    game = LoggedRace(levels, turn_cap=4, option_cards=False, variant=variant, **options)
    analysis = game.analysis(0)
    assert any(review.judgements for review in analysis.review.turns)
    assert bool(analysis.review.progress[0].cells) == (name in ("tandem", "all_for_one", "superbot"))
    for review in (each for each in analysis.review.turns if each.turn in analysis.turns):
        [(race, _)], turn = answers(game, 0, review.turn, "program"), analysis.turns[review.turn]
        rebuilt = programming_race(analysis.entrant, turn, turn.programming)
        assert (public_view(rebuilt).robots, rebuilt.course) == (public_view(race).robots, race.course)
        judged = review.judgements[0]
        for reason in (each for each in judged.reasons if each.code == "flag"):
            touch = judged.best.route[reason.params["register"] - 1]
            assert touch.at == race.course.flags[reason.params["flag"] - 1]
        draft = suggest(public_view(race), private_view(race, 0), 0)
        assert private_view(GAME.apply(race, 0, draft, 0).state, 0).ghost
    sent = [action for _, action in answers(game, 0, 1, "program", "declare", "trump")]
    assert retry(analysis.entrant, analysis.turns[1], sent[:1])[0].events


@pytest.mark.parametrize("table", PLAIN)
def test_a_past_question_is_put_as_its_player_saw_it(table):
    def seen(race, seat):
        view, own = public_view(race), private_view(race, seat)
        shown = view.phase, view.course, view.robots, view.flop, view.button, view.declared, view.flag_routes
        return *shown, own.hand, own.program, own.programmable, own.choices, own.outcomes

    compared = 0
    for game, entrant, turn, review in reviewed_turns(table):
        seat = entrant.seat
        for race, action in answers(game, seat, review.turn, "program", "declare", "trump"):
            if action.type == "program":
                rebuilt = programming_race(entrant, turn, turn.programming)
            else:
                moment = race.register_number, race.button
                [declaration] = (
                    each for each in turn.declarations if (each.scene.register, each.seat) == moment
                )
                rebuilt = declaration_race(entrant, declaration)
            assert seen(rebuilt, seat) == seen(race, seat)
            compared += 1
    assert compared > 15


@pytest.mark.parametrize("table", TABLES)
def test_each_program_is_legal_and_leads_where_the_referees_ghost_does(table):
    compared = 0
    for game, entrant, _, review in reviewed_turns(table):
        [(race, _)] = answers(game, entrant.seat, review.turn, "program")
        judged = [each for each in review.judgements if each.kind == "program"]
        for plan in (plan for each in judged for plan in (each.own, each.best) if plan):
            draft = Draft(
                registers=tuple(None if c.locked else "open" if c.open else c.card for c in plan.cards),
                pencils=tuple(c.card if c.open else None for c in plan.cards),
                pairs=tuple(c.pair and Pairing(card=c.pair.card, option=c.pair.option) for c in plan.cards),
            )
            ghost = private_view(GAME.apply(race, entrant.seat, draft, 0).state, entrant.seat).ghost
            if not review.left_out and not any(card.option for card in plan.cards):
                assert plan.route == ghost
                compared += 1
    assert compared > 8


@pytest.mark.parametrize("table", TABLES)
def test_every_reason_can_be_read_off_the_two_routes(table):
    codes = set()
    for judgement in (each for *_, review in reviewed_turns(table) for each in review.judgements):
        assert (judgement.grade == "best") == (judgement.best is None)
        for reason in judgement.reasons if judgement.best else ():
            own, best, params = judgement.own.route[-1], judgement.best.route[-1], reason.params
            codes.add(reason.code)
            if reason.code == "lost":
                assert (own.destroyed, best.destroyed, own.register) == (True, False, params["register"])
            elif reason.code in ("flag", "finish"):
                touch = next(step for step in judgement.best.route if step.flags == params["flag"])
                assert own.flags < params["flag"]
                assert touch.register == params["register"]
            elif reason.code == "damage":
                assert own.damage - best.damage == params["points"] > 0
            elif reason.code == "nearer":
                assert own.flags == best.flags == params["flag"] - 1
                assert own.at != best.at
    assert "nearer" in codes


@pytest.mark.parametrize("table", PLAIN)
def test_the_same_answers_replay_the_turn_and_get_the_same_grade(table):
    replayed = 0
    for game, entrant, turn, review in reviewed_turns(table):
        if (
            any("hidden" in as_revealed(turn, seat).registers for seat in turn.start.robots)
            or entrant.seat > 1
        ):
            continue
        actions = [a for _, a in answers(game, entrant.seat, review.turn, "program", "declare", "trump")]
        step, verdict = retry(entrant, turn, actions)
        robot, end = step.state.robots[entrant.seat], review.route[-1]
        if table != "shifting":  # Whether a board turns is a new toss of the coin.
            assert (robot.at, robot.facing, robot.flags) == (end.at, end.facing, end.flags)
        assert verdict.params["grade"] == review.grade
        replayed += 1
    assert replayed > 3


def test_a_review_is_the_same_each_time_and_ignores_rivals_hands_and_the_seed():
    game, analyses = played("holdem-cards")
    other = LoggedRace.__new__(LoggedRace)
    other.race = replace(game.race, setup=replace(game.race.setup, seed="another"))
    other.events = [e for e in game.events if not isinstance(e, Dealt) or e.seat == 0]
    assert other.analysis(0).review == analyses[0].review
    assert None in {card for *_, review in reviewed_turns("holdem-cards") for card in review.left_out}


def test_turns_whose_hands_are_missing_are_counted_and_the_plot_stays_whole():
    game, analyses = played("classic")
    other, third = (
        LoggedRace.__new__(LoggedRace),
        [n for n, e in enumerate(game.events) if e.type == "turn"][2],
    )
    other.race, other.events = (
        game.race,
        [e for n, e in enumerate(game.events) if n > third or e.audience is None],
    )
    whole, part = analyses[0].review, other.analysis(0).review
    assert part == replace(whole, turns=whole.turns[2:], withheld=2)


@pytest.mark.parametrize("table", TABLES)
def test_the_helpers_suggestion_is_legal_and_the_same_whatever_was_drafted(table):
    game, _ = played(table)
    for race, seat, action in game.answers:
        if action.type == "program":
            draft = suggest(public_view(race), private_view(race, seat), seat)
            drafted = GAME.apply(race, seat, draft, 0).state
            assert suggest(public_view(drafted), private_view(drafted, seat), seat) == draft
            GAME.apply(race, seat, GAME.actions.validate_python(draft.model_dump() | {"type": "program"}), 0)


def test_being_pushed_is_bad_luck_and_no_mistake():
    turns = [review for table in PLAIN for *_, review in reviewed_turns(table)]
    unlucky = [
        each for each in turns if each.upset and (each.upset.kind, each.upset.luck) == ("pushed", "bad")
    ]
    assert "best" in {each.grade for each in unlucky}
    assert all(each.route != each.judgements[0].own.route for each in unlucky)


def test_nobody_is_told_to_destroy_their_robot_although_a_bot_would():
    game = StagedGame("", "rally", 2, option_cards=False)
    course = game.view.course
    game.alter(0, flags=len(course.flags) - 1, archive=course.flags[-1], at=(0, course.height - 1))
    race = game.change.state
    programs = Planner(EXPERT, game.view, game.own(0), 0, Dice("")).strategy().programs()
    assert not programs.ends["pose"][programs.best()]

    draft = suggest(game.view, game.own(0), 0)
    assert not private_view(GAME.apply(race, 0, draft, 0).state, 0).ghost[-1].destroyed
    judge = Judge(race, 0)
    assert judge.program(judge.loaded(draft.registers, EMPTY, EMPTY), EMPTY).grade == "best"
