"""A round of the ladder: each player is dealt a chip at their own level, and looks for its route (Q16)."""

from dataclasses import replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.ricochet.game.events import Called, ChipsDealt, ChipTurned, DealtChip
from robotable.ricochet.game.ladder_pricing import price_without_solver
from robotable.ricochet.game.ladder_state import HIGHEST_LEVEL, LOWEST_LEVEL, Climber, Ladder, Pricing, Turn
from robotable.ricochet.game.match import Claim, Match
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.game.results import finish
from robotable.ricochet.pieces import Move


def _set(referee: Referee, **changes: Any) -> None:
    referee.set(ladder=replace(referee.match.climbing, **changes))


def _set_turn(referee: Referee, seat: int, turn: Turn) -> None:
    _set(referee, turns={**referee.match.climbing.turns, seat: turn})


def _nearest(ladder: Ladder, seat: int) -> int:
    """The length of the chip for this seat: its level, or the nearest on offer, the shorter first."""
    level = ladder.climbers[seat].level
    return min(ladder.chips, key=lambda length: (length < LOWEST_LEVEL, abs(length - level), length))


def dealt_chip(match: Match, length: int, seats: tuple[int, ...]) -> DealtChip:
    priced = match.climbing.chips[length]
    return DealtChip(match.setup.destination(priced.chip, priced.robot), length, seats)


def dealt_chips(match: Match) -> tuple[DealtChip, ...]:
    """The chips in play, the shortest first. The hardest stays in play even if its holders have gone."""
    holders: dict[int, list[int]] = {match.climbing.hardest: []}
    for seat, turn in match.climbing.turns.items():
        holders.setdefault(turn.length, []).append(seat)
    return tuple([dealt_chip(match, length, tuple(seats)) for length, seats in sorted(holders.items())])


def deal(referee: Referee, pricing: Pricing | None) -> None:
    """Begin a round with the solver's chips, or else with short ones. A board with none ends the game."""
    before = referee.match
    if not (pricing := pricing or price_without_solver(before)):
        finish(referee)
        return
    afresh = pricing.robots != before.robots
    _set(referee, chips=pricing.chips, outcomes={}, shown=() if afresh else before.climbing.shown)
    turns = {seat: Turn(_nearest(referee.match.climbing, seat)) for seat in before.seated}
    hardest = max((turn.length for turn in turns.values()), default=min(pricing.chips))
    _set(referee, turns=turns, hardest=hardest)
    priced = pricing.chips[hardest]
    referee.set(chip=priced.chip, robot=priced.robot, robots=pricing.robots)
    referee.set(round=before.round + 1, turned=referee.now, attended=before.present)
    match = referee.match
    referee.events.append(ChipTurned(match.round, match.destination, match.robots, afresh=afresh))
    referee.events.append(ChipsDealt(match.round, dealt_chips(match)))
    referee.enter("bidding", referee.options.hourglass_seconds)


def _deal_one(referee: Referee, seat: int, *, late: bool) -> None:
    _set_turn(referee, seat, Turn(_nearest(referee.match.climbing, seat), late))
    referee.events.append(ChipsDealt(referee.match.round, dealt_chips(referee.match)))


def join(referee: Referee, seat: int) -> None:
    """A newcomer gets a chip at once. One who comes back finds their level, and this round's chip."""
    ladder = referee.match.climbing
    _set(referee, climbers={seat: Climber()} | ladder.climbers)
    if referee.match.in_round and seat not in ladder.turns:
        _deal_one(referee, seat, late=True)


def start_at(referee: Referee, seat: int, level: int) -> None:
    """Set the level of a player who has yet to play. For anyone else it is too late in this game."""
    match, ladder = referee.match, referee.match.climbing
    if seat not in match.seated or not ladder.may_choose_level(seat):
        return
    level = min(max(level, LOWEST_LEVEL), HIGHEST_LEVEL)
    _set(referee, climbers={**ladder.climbers, seat: Climber(level, level)})
    if match.in_round and ladder.turns[seat].length != _nearest(referee.match.climbing, seat):
        _deal_one(referee, seat, late=ladder.turns[seat].late)


def solved(match: Match) -> tuple[int, ...]:
    """The seats that have found a shortest route, in the order in which they did."""
    turns = match.climbing.turns
    return tuple([claim.seat for claim in match.claims if claim.moves <= turns[claim.seat].length])


def _require_solution(match: Match, length: int, moves: tuple[Move, ...]) -> None:
    priced = match.climbing.chips[length]
    if not match.setup.puzzle(match.robots, priced.chip, priced.robot).play(moves).solved:
        raise Refusal("not_a_solution", "That route does not take the chip.")


def send_route(referee: Referee, seat: int, moves: tuple[Move, ...]) -> bool:
    """Take a route to the seat's own chip. Returns whether it is a shortest one."""
    referee.require("bidding")
    match, turn = referee.match, referee.match.climbing.turns[seat]
    _require_solution(match, turn.length, moves)
    match.require_lower(seat, len(moves))
    others = tuple(claim for claim in match.claims if claim.seat != seat)
    referee.set(claims=(*others, Claim(seat, len(moves), moves)))
    _set_turn(referee, seat, replace(turn, seconds=referee.elapsed))
    referee.events.append(Called("bid", seat, len(moves), seconds=referee.elapsed))
    return len(moves) <= turn.length


def send_hardest_route(referee: Referee, seat: int, moves: tuple[Move, ...]) -> None:
    """Any route to the table's hardest chip earns a point, for a player who has won their own."""
    match, ladder = referee.match, referee.match.climbing
    referee.require("bidding")
    if seat not in solved(match) or ladder.turns[seat].length >= ladder.hardest:
        raise Refusal("own_chip_first", "The hardest chip is for players who have won a shorter one.")
    _require_solution(match, ladder.hardest, moves)
    _set_turn(referee, seat, replace(ladder.turns[seat], solved_hardest=True))


def most_hints(length: int) -> int:
    """The first names the robots that move. Each further one shows a move, up to half of the route."""
    return 1 + length // 2


def give_hint(referee: Referee, seat: int, number: int | None) -> None:
    ladder = referee.match.climbing
    referee.require("bidding")
    turn = ladder.turns[seat]
    hints = turn.hints + 1 if number is None else max(turn.hints, number)
    if hints > most_hints(turn.length) or seat in solved(referee.match):
        raise Refusal("no_more_hints", "There are no more hints for this chip.")
    _set_turn(referee, seat, replace(turn, hints=hints))
