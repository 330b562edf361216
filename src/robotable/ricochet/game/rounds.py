"""Starting a round, and moving from phase to phase when the clock runs out or everyone agrees."""

from dataclasses import replace

from robotable.ricochet.game import chips, dealing, demonstrations, handicaps, ladder, ladder_results, voting
from robotable.ricochet.game.events import ChipTurned
from robotable.ricochet.game.match import Deal, Phase
from robotable.ricochet.game.modes import MODES
from robotable.ricochet.game.referee import SOLVER_SECONDS, Referee
from robotable.ricochet.game.results import end_round

THINKING_SECONDS = 300


def next_round(referee: Referee) -> None:
    if referee.match.ladder or dealing.wanted(referee.match):
        referee.enter("dealing", SOLVER_SECONDS)
    else:
        turn_up(referee)


def turn_up(referee: Referee, chosen: Deal | None = None) -> None:
    """Turn up the chip that the solver has chosen, or else the first playable one (Q3)."""
    before, deal = referee.match, chosen or chips.next_deal(referee.match)
    referee.set(chip=deal.chip, robots=deal.robots, pile=deal.pile, in_range=deal.in_range)
    referee.set(round=before.round + 1, turned=referee.now, par=handicaps.held_to_par(before))
    referee.set(attended=before.present)
    match = referee.match
    turned = ChipTurned(match.round, match.destination, deal.robots, afresh=deal.robots != before.robots)
    if match.setup.codes:
        turned = replace(turned, board=match.puzzle.board, must_ricochet=match.puzzle.must_ricochet)
    referee.events.append(turned)
    if MODES[referee.options.mode].hourglass_at_once or referee.options.pace_hours:
        referee.enter("bidding", referee.options.hourglass_seconds)
    else:
        referee.enter("thinking", THINKING_SECONDS)


def vote(referee: Referee, seat: int, move_on: bool, *phases: Phase) -> None:
    referee.require(*phases)
    others = tuple(other for other in referee.match.done if other != seat)
    referee.set(done=(*others, seat) if move_on else others)
    count_votes(referee)


def count_votes(referee: Referee) -> None:
    """End the phase early if every voter wants that (Q5, Q8)."""
    if not voting.carried(referee.match):
        referee.set(cutoff=voting.cutoff(referee.match, referee.now))
    elif referee.match.phase == "thinking":
        end_round(referee, "skipped")
    else:
        time_out(referee)


def time_out(referee: Referee) -> None:
    match = referee.match
    if match.phase == "review":
        next_round(referee)
    elif match.ladder and match.phase == "dealing":
        ladder.deal(referee, None)
    elif match.ladder:
        ladder_results.end_round(referee)
    elif match.phase == "dealing":
        turn_up(referee)
    elif match.phase == "demonstrating":
        demonstrations.fail(referee, "away" if match.demonstrator_away else "too_slow")
    elif match.phase == "judging":
        demonstrations.judge(referee, None)
    elif match.phase == "thinking" and match.cutoff is not None:
        end_round(referee, "skipped")
    elif not match.claims:
        end_round(referee, "no_bid")
    else:
        MODES[referee.options.mode].close_bidding(referee)
