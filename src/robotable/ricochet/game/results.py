"""The end of a round: the chip, the review and the end of the game (Q7 to Q9)."""

from robotable.core.game import Finished
from robotable.ricochet.game import chips, handicaps, review
from robotable.ricochet.game.events import Ending, RoundEnded
from robotable.ricochet.game.match import Result
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.puzzle import Position


def award_chip(referee: Referee) -> None:
    """Give the chip to the first bidder, whose route has reached the destination (Q7)."""
    match = referee.match
    winner = match.claims[0].seat
    referee.set_player(winner, chips=(*match.players[winner].chips, match.chip))
    referee.set(won_by=(*match.won_by, winner))
    end_round(referee, "won", match.puzzle.play(match.first_route))


def end_round(referee: Referee, ending: Ending, position: Position | None = None) -> None:
    """Record the result and begin the review. `position` is where the winning route left the robots."""
    match = referee.match
    winner, slides = (match.claims[0].seat, position.slides) if position else (None, ())
    lengths = {claim.seat: claim.moves for claim in match.claims if claim.route}
    passed = None if winner is None else handicaps.ahead_of(match, winner)
    result = Result(match.round, match.chip, match.robots, ending, winner, slides, lengths, ahead_of=passed)
    referee.set(result=result, claims=(), moves=(), unwon=0 if position else match.unwon + 1)
    referee.events.append(RoundEnded(match.round, ending, winner, slides))
    if position:
        referee.match = chips.with_robots(referee.match, dict(position.robots))
    elif match.setup.codes:  # Its answer is about to be shown, so a prepared puzzle is played only once.
        referee.match = chips.put_aside(referee.match)
    else:
        referee.match = (chips.put_under if ending == "unreachable" else chips.shuffle_back)(referee.match)
    referee.enter("review", review.SHORTEST_SECONDS)
    extend_review(referee)
    _finish_if_over(referee)


def extend_review(referee: Referee) -> None:
    """Leave time for the routes that are known by now to play."""
    match, result = referee.match, referee.match.result
    if match.phase == "review" and result:
        elapsed = referee.now - match.opens
        playback = review.playback_seconds(referee.options.mode, result.slides, result.optimum, elapsed)
        referee.set(deadline=max(match.deadline, match.opens + playback + review.AFTER_SECONDS))


def _finish_if_over(referee: Referee) -> None:
    """End the game once someone has enough chips, or none is left (Q9)."""
    match, goal = referee.match, referee.match.setup.chips_to_win
    reached = goal is not None and any(len(player.chips) >= goal for player in match.players.values())
    if reached or not match.pile.chips:
        finish(referee)


def finish(referee: Referee) -> None:
    referee.set(phase="finished")
    referee.events.append(Finished(referee.match.winners, referee.match.standings))
