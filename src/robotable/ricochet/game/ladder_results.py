"""The end of a ladder round: chips, points and levels, and the route that moves the robots (Q16)."""

import logging
from dataclasses import replace

from robotable.ricochet.game import review
from robotable.ricochet.game.events import Attempt, Climbed, Ending, Optimum, RoundEnded, SolvedChip
from robotable.ricochet.game.ladder import dealt_chips
from robotable.ricochet.game.ladder_state import HIGHEST_LEVEL, LOWEST_LEVEL, Climber, Outcome
from robotable.ricochet.game.match import Claim, Match, Result
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.game.results import finish
from robotable.ricochet.pieces import Move, Slide

_log = logging.getLogger(__name__)


def _outcome(match: Match, seat: int, claim: Claim | None) -> Outcome:
    """A player who came late, or was never here, loses nothing by a round that they did not win."""
    turn, before = match.climbing.turns[seat], match.climbing.climbers[seat].level
    won = claim is not None and claim.moves <= turn.length
    if claim and claim.moves < turn.length:
        _log.error(
            "Solver fault: %s beats %s from %s", claim, match.climbing.chips[turn.length], match.robots
        )
    counted = won or (not turn.late and (seat in match.attended or claim is not None))
    step = (0 if turn.hints else 1) if won else -1 if counted else 0
    attempt = Attempt(
        seat=seat,
        length=turn.length,
        moves=claim.moves if claim else None,
        seconds=turn.seconds if claim else None,
        won=won,
        hints=turn.hints,
        solved_hardest=turn.solved_hardest,
        counted=counted,
        level_before=before,
        level=min(max(before + step, LOWEST_LEVEL), HIGHEST_LEVEL),
    )
    return Outcome(attempt, claim.route if claim else ())


def _climbed(climber: Climber, attempt: Attempt) -> Climber:
    moves = attempt.length if attempt.won else 0
    rounds, longest = climber.rounds + attempt.counted, max(climber.longest, moves)
    return Climber(attempt.level, climber.first_level, rounds, climber.moves + moves, longest)


def _score(referee: Referee, outcomes: dict[int, Outcome]) -> None:
    match, ladder = referee.match, referee.match.climbing
    players, climbers = dict(match.players), dict(ladder.climbers)
    for seat, outcome in outcomes.items():
        player, attempt = players[seat], outcome.attempt
        chips = (*player.chips, ladder.chips[attempt.length].chip) if attempt.won else player.chips
        points = player.points + (attempt.moves is not None) + attempt.solved_hardest
        players[seat] = replace(player, chips=chips, points=points)
        climbers[seat] = _climbed(climbers[seat], attempt)
    referee.set(players=players, ladder=replace(ladder, climbers=climbers, turns={}, outcomes=outcomes))


def _slides(match: Match, route: tuple[Move, ...]) -> tuple[Slide, ...]:
    return match.puzzle.play(route).slides


def end_round(referee: Referee) -> None:
    """Score every chip. The longest winning route, the first found without hints, moves the robots."""
    match, ladder = referee.match, referee.match.climbing
    claims = {claim.seat: claim for claim in match.claims}
    outcomes = {seat: _outcome(match, seat, claims.get(seat)) for seat in match.seated}
    won = [outcomes[seat].attempt for seat in claims if outcomes[seat].attempt.won]
    best = max(won, key=lambda attempt: (attempt.length, not attempt.hints), default=None)
    priced = ladder.chips[best.length if best else ladder.hardest]
    winner, slides = (best.seat, _slides(match, claims[best.seat].route)) if best else (None, ())
    ending: Ending = "won" if best else "failed" if claims else "no_bid"
    optimum = Optimum(match.round, "optimal", len(priced.route), _slides(match, priced.route))
    chips = tuple(
        SolvedChip(dealt.chip, dealt.moves, _slides(match, ladder.chips[dealt.moves].route))
        for dealt in dealt_chips(match)
    )
    attempts = tuple(outcome.attempt for outcome in outcomes.values())
    referee.events += (
        Climbed(match.round, chips, attempts),
        RoundEnded(match.round, ending, winner, slides),
        optimum,
    )
    _score(referee, outcomes)
    robots = match.robots | {slide.robot: slide.path[-1] for slide in slides}
    shown = tuple((ladder.chips[chip.moves].chip, ladder.chips[chip.moves].robot) for chip in chips)
    referee.set(
        result=Result(
            match.round, priced.chip, match.robots, ending, winner, slides, {}, optimum, robot=priced.robot
        ),
        ladder=replace(referee.match.climbing, shown=() if best else ladder.shown + shown),
        robots=robots,
        claims=(),
    )
    missed = max((attempt.length for attempt in attempts if not attempt.won), default=0)
    playback = review.ladder_seconds(len(priced.route), missed)
    referee.enter("review", max(review.SHORTEST_SECONDS, playback + review.AFTER_SECONDS))
    if match.round >= referee.options.rounds:
        finish(referee)
