"""The solver at the table: asked when a chip is turned, and heard only by a rule, or after the round."""

import logging
from dataclasses import replace

from robotable.core.game import Cancelled, Job, JobDone
from robotable.ricochet import solver
from robotable.ricochet.game import dealing, ladder, ladder_pricing
from robotable.ricochet.game.actions import MAX_BID
from robotable.ricochet.game.demonstrations import judge
from robotable.ricochet.game.events import Optimum
from robotable.ricochet.game.ladder_state import Pricing
from robotable.ricochet.game.match import Deal, Match, Result
from robotable.ricochet.game.modes import MODES
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.game.results import end_round, extend_review
from robotable.ricochet.game.rounds import turn_up
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import Solution

TIME_LIMIT = 20
MEMORY_LIMIT = 512

_log = logging.getLogger(__name__)


def _solve(puzzle: Puzzle, cancelled: Cancelled) -> Solution:
    solver.warm_up()
    return solver.solve(puzzle, time_limit=TIME_LIMIT, memory_limit=MEMORY_LIMIT, cancelled=cancelled)


def _warm_up(cancelled: Cancelled) -> None:
    solver.warm_up()


WARM_UP = Job("warm-up", _warm_up)


def _key(round_number: int) -> str:
    return f"solve-{round_number}"


def _deal_key(match: Match) -> str:
    return f"deal-{match.round + 1}"


def jobs(match: Match) -> tuple[Job, ...]:
    if match.ladder:  # Its chips come with their routes, so there is nothing else to solve.
        between_rounds = match.phase in ("review", "dealing")
        return (Job(_deal_key(match), ladder_pricing.price, (match, MEMORY_LIMIT)),) if between_rounds else ()
    wanted = []
    if (result := match.result) and result.optimum is None:
        wanted.append(Job(_key(result.round), _solve, (match.setup.puzzle(result.start, result.chip),)))
    if match.in_round:
        wanted.append(Job(_key(match.round), _solve, (match.puzzle,)))
    # Begun during the review, so that the table seldom waits for it.
    if match.phase in ("review", "dealing") and (optima := dealing.wanted(match)):
        wanted.append(Job(_deal_key(match), dealing.choose, (match, optima, MEMORY_LIMIT)))
    return tuple(wanted)


def hear(referee: Referee, done: JobDone) -> None:
    """Take the solver's answer, if it may be known. A failed job counts as one that gave up."""
    solution = done.result if isinstance(done.result, Solution) else Solution("gave_up")
    match = referee.match
    dealt = match.phase == "dealing" and done.key == _deal_key(match)
    if match.ladder:
        if dealt:
            ladder.deal(referee, done.result if isinstance(done.result, Pricing) else None)
        return
    if dealt:
        turn_up(referee, done.result if isinstance(done.result, Deal) else None)
    elif match.in_round and done.key == _key(match.round):
        _rule(referee, solution)
    result = referee.match.result
    if result and not result.optimum and done.key == _key(result.round):
        _reveal(referee, result, solution)


def _rule(referee: Referee, solution: Solution) -> None:
    """Judge a route against par (Q14), or end a round whose chip cannot be reached (Q3).

    A route that the referee has checked outranks the solver, whose fault `_reveal` logs.
    """
    match = referee.match
    if match.phase == "judging":
        judge(referee, len(solution.moves) if solution.status == "optimal" else None)
    elif solution.status == "unsolvable" and not any(claim.route for claim in match.claims):
        end_round(referee, "unreachable")


def _reveal(referee: Referee, result: Result, solution: Solution) -> None:
    shortest = max(len(solution.moves), solution.lower_bound)
    if result.slides and (solution.status == "unsolvable" or len(result.slides) < shortest):
        puzzle = referee.match.setup.puzzle(result.start, result.chip)
        _log.error("Solver fault: a route of %d beats %s on %s", len(result.slides), solution, puzzle)
        solution = Solution("gave_up")
    slides = referee.match.setup.puzzle(result.start, result.chip).play(solution.moves[:MAX_BID]).slides
    optimum = Optimum(result.round, solution.status, len(solution.moves) or solution.lower_bound, slides)
    referee.set(result=replace(result, optimum=optimum))
    referee.events.append(optimum)
    extend_review(referee)
    if solution.status == "optimal" and (score_route := MODES[referee.options.mode].score_route):
        for seat, length in result.lengths.items():
            score_route(referee, seat, length - optimum.lower_bound)
