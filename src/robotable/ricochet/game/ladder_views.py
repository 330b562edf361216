"""What the table, and each seat, may know of a ladder game (Q16)."""

from dataclasses import dataclass

from robotable.ricochet.game import ladder
from robotable.ricochet.game.events import Attempt, DealtChip
from robotable.ricochet.game.ladder_state import Climber
from robotable.ricochet.game.match import Match
from robotable.ricochet.pieces import Color, Move
from robotable.ricochet.sections import Destination


@dataclass(frozen=True)
class LadderView:
    """Where everyone stands on the ladder (Q16)."""

    rounds: int
    """How many rounds the game has."""
    goal: int | None
    """The chips that the table needs in all if it plays together, or null."""
    chips: tuple[DealtChip, ...]
    """The chips in play, the shortest first. Empty between rounds."""
    hardest: int
    """The moves of the table's hardest chip, which is the public `chip`."""
    levels: tuple[int, ...]
    """For each seat, its level."""
    first_levels: tuple[int, ...]
    """For each seat, the level at which it began."""
    moves: tuple[int, ...]
    """For each seat, the moves in all the chips that it has won. They break a tie."""
    longest: tuple[int, ...]
    """For each seat, the moves in the longest chip that it has won."""
    attempts: tuple[Attempt, ...]
    """How each player did in the round that has just ended. Empty during a round."""


@dataclass(frozen=True)
class Hints:
    """What you have been told of one shortest route to your chip."""

    taken: int
    """How many hints you have had."""
    left: int
    """How many more you may have."""
    robots: tuple[Color, ...]
    """The robots that it moves, from the first hint on."""
    moves: tuple[Move, ...]
    """Its first moves: one for each further hint."""


@dataclass(frozen=True)
class OwnTurn:
    """Your part in the ladder round under way."""

    moves: int
    """The length of your chip's shortest route."""
    hints: Hints
    """Your hints."""
    may_choose_level: bool
    """Whether `starting_level` would still change your level in this game."""
    may_try_hardest: bool
    """Whether you may send a route to the table's hardest chip."""
    solved_hardest: bool
    """Whether you have."""


@dataclass(frozen=True)
class OwnReview:
    """Your chip of the ladder round that has just ended. The robots began at the `start` of `result`."""

    chip: Destination
    """Its destination, in the colour of its robot."""
    route: tuple[Move, ...]
    """Your best route, if you found one."""
    shortest: tuple[Move, ...]
    """A shortest route."""


_NOBODY = Climber()


def ladder_view(match: Match) -> LadderView:
    state = match.climbing
    by_seat = [state.climbers.get(seat, _NOBODY) for seat in range(max(state.climbers, default=-1) + 1)]
    return LadderView(
        rounds=match.setup.options.rounds,
        goal=match.shared_goal,
        chips=ladder.dealt_chips(match) if match.in_round else (),
        hardest=state.hardest,
        levels=tuple([climber.level for climber in by_seat]),
        first_levels=tuple([climber.first_level for climber in by_seat]),
        moves=tuple([climber.moves for climber in by_seat]),
        longest=tuple([climber.longest for climber in by_seat]),
        attempts=tuple([outcome.attempt for outcome in state.outcomes.values()]),
    )


def own_chip(match: Match, seat: int) -> Destination:
    """The seat's chip of this round or the last. A seat that has none is shown the table's."""
    turn, outcome = match.climbing.turns.get(seat), match.climbing.outcomes.get(seat)
    if length := turn.length if turn else outcome and outcome.attempt.length:
        priced = match.climbing.chips[length]
        return match.setup.destination(priced.chip, priced.robot)
    return match.destination


def own_turn(match: Match, seat: int, route: tuple[Move, ...]) -> OwnTurn | None:
    if (turn := match.climbing.turns.get(seat)) is None:
        return None
    shortest, won = match.climbing.chips[turn.length].route, 0 < len(route) <= turn.length
    robots = tuple(sorted({robot for robot, _ in shortest})) if turn.hints else ()
    left = 0 if won else ladder.most_hints(turn.length) - turn.hints
    return OwnTurn(
        moves=turn.length,
        hints=Hints(turn.hints, left, robots, shortest[: max(0, turn.hints - 1)]),
        may_choose_level=match.climbing.may_choose_level(seat),
        may_try_hardest=won and turn.length < match.climbing.hardest,
        solved_hardest=turn.solved_hardest,
    )


def own_review(match: Match, seat: int) -> OwnReview | None:
    if (outcome := match.climbing.outcomes.get(seat)) is None:
        return None
    return OwnReview(own_chip(match, seat), outcome.route, match.climbing.chips[outcome.attempt.length].route)
