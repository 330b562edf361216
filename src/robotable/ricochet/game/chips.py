"""Placing the robots, turning a chip up and putting it back (Q2, Q3, Q8)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from robotable.core.randomness import Dice
from robotable.ricochet.game.match import Deal, Match, Robots, Setup
from robotable.ricochet.pieces import COLORS
from robotable.ricochet.sections import free_cells

RETURNS_UNTIL_AFRESH = 3
PLACEMENTS_UNTIL_ASIDE = 3


def place_robots(setup: Setup, dice: Dice) -> Robots:
    """Put each robot on a random free cell (Q2)."""
    free = free_cells(setup.board, setup.destinations)
    colors = [color for color in COLORS if color != "black" or setup.options.black_robot]
    return dict(zip(colors, dice.shuffled(free), strict=False))


def with_robots(match: Match, robots: Robots) -> Match:
    """What was known of the chips held only for the old position."""
    return replace(match, robots=robots, pile=replace(match.pile, unreachable=(), answered=()))


def _afresh(match: Match, attempt: int) -> Match:
    pile = match.pile
    placements = pile.placements | {chip: pile.placements.get(chip, 0) + 1 for chip in pile.unreachable}
    robots = place_robots(match.setup, Dice(match.setup.seed, "robots", match.round, attempt))
    return with_robots(replace(match, pile=replace(pile, placements=placements)), robots)


def _playable(match: Match, chip: int) -> bool:
    known = chip in match.pile.unreachable or chip in match.pile.answered
    return not known and not match.setup.puzzle(match.robots, chip).play([]).solved


def deals(match: Match) -> Iterator[Deal]:
    """Each playable chip from the top, then again with the robots placed afresh, without end (Q3).

    The chips above the one dealt go under the pile, which must not be empty.
    """
    match = replace(match, round=match.round + 1)
    returns = match.pile.returns.get(match.chip, 0)
    came_back = match.chip in match.pile.answered
    if came_back and returns % RETURNS_UNTIL_AFRESH == 0:
        match = _afresh(match, 0)
    chips = match.pile.chips
    for attempt in count(1):
        for index, chip in enumerate(chips):
            if _playable(match, chip):
                yield Deal(chip, match.robots, replace(match.pile, chips=chips[index + 1 :] + chips[:index]))
        match = _afresh(match, attempt)


def shuffle_back(match: Match) -> Match:
    """Shuffle a chip that nobody won back into the pile (Q8).

    Everyone is about to see its optimum, so it is not turned up again until a robot has moved.
    """
    pile, chip = match.pile, match.chip
    chips = Dice(match.setup.seed, "chips", match.round).shuffled((*pile.chips, chip))
    returns = pile.returns | {chip: pile.returns.get(chip, 0) + 1}
    return replace(match, pile=replace(pile, chips=chips, returns=returns, answered=(*pile.answered, chip)))


def next_deal(match: Match) -> Deal:
    """The first playable chip, or the next puzzle of a set, with its own robots (Q17)."""
    if not match.setup.codes:
        return next(deals(match))
    chip, *rest = match.pile.chips
    return Deal(chip, dict(match.setup.prepared(chip).robots), replace(match.pile, chips=tuple(rest)))


def put_aside(match: Match) -> Match:
    return replace(match, pile=replace(match.pile, aside=(*match.pile.aside, match.chip)))


def put_under(match: Match) -> Match:
    """Put an unreachable chip under the pile, or aside if fresh placements have not helped (Q3)."""
    pile, chip = match.pile, match.chip
    if pile.placements.get(chip, 0) >= PLACEMENTS_UNTIL_ASIDE:
        return put_aside(match)
    return replace(
        match, pile=replace(pile, chips=(*pile.chips, chip), unreachable=(*pile.unreachable, chip))
    )
