"""The routes that a person might see: first with one robot, then with a blocker, then with several.

Plain Python with a fixed budget, and not the solver: a bot never waits for the compiler, cannot give
away the optimum, and has the same ideas again after a restart.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from robotable.core.errors import Refusal
from robotable.core.grid import DIRECTIONS, Cell, Direction
from robotable.ricochet.board import MAX_SIDE, Board
from robotable.ricochet.pieces import COLORS, Color, Move
from robotable.ricochet.puzzle import Puzzle

Route = tuple[Move, ...]

LONGEST = 20
POSITIONS = (300, 500, 1500)  # For each search with no helper, with one, and with all the robots.


class _Lane(NamedTuple):
    """A slide on the empty board. Cells are numbers, and `mask` has a bit for each."""

    direction: Direction
    cells: tuple[int, ...]
    mask: int


def _number(cell: Cell) -> int:
    return cell[1] * MAX_SIDE + cell[0]


def _passed(corners: tuple[Cell, ...]) -> Iterator[int]:
    for start, end in pairwise(map(_number, corners)):
        step = (1 if abs(end - start) < MAX_SIDE else MAX_SIDE) * (1 if end > start else -1)
        yield from range(start + step, end + step, step)


@lru_cache(maxsize=64)
def _lanes(board: Board, color: Color) -> Mapping[int, list[_Lane]]:
    """By starting cell. A slide that only a blocker makes legal is overlooked."""
    lanes: dict[int, list[_Lane]] = {}
    for cell in product(range(board.width), range(board.height)):
        lanes[_number(cell)] = []
        for direction in DIRECTIONS:
            with suppress(Refusal):
                cells = tuple(_passed(board.slide(color, cell, direction)))
                lanes[_number(cell)].append(_Lane(direction, cells, sum(1 << each for each in set(cells))))
    return lanes


def _lanes_of(board: Board, color: Color) -> Mapping[int, list[_Lane]]:
    return _lanes(board, color if board.barriers else COLORS[0])  # Only barriers tell the colours apart.


@lru_cache(maxsize=64)
def _distances(board: Board, color: Color, target: Cell) -> Mapping[int, int]:
    """The moves to the target from each cell, for a robot that could stop anywhere."""
    lanes, reached = _lanes_of(board, color), 1 << _number(target)
    distances = dict.fromkeys(lanes, LONGEST + 1) | {_number(target): 0}
    left = {cell: _union(ways) for cell, ways in lanes.items() if cell != _number(target)}
    for moves in range(1, LONGEST + 1):
        for cell in [cell for cell, mask in left.items() if mask & reached]:
            distances[cell], reached = moves, reached | 1 << cell
            del left[cell]
    return distances


def _union(lanes: list[_Lane]) -> int:
    mask = 0
    for lane in lanes:
        mask |= lane.mask
    return mask


def _search(puzzle: Puzzle, shown: Route, team: tuple[Color, ...], most: int, positions: int) -> Route | None:
    """Best first, after the moves `shown`. Only the team moves, and its first robot is to score."""
    board, robots = puzzle.board, puzzle.play(shown).robots
    lanes = [_lanes_of(board, color) for color in team]
    distances = _distances(board, team[0], puzzle.target.at)
    barriers = {_number(barrier[:2]) for barrier in board.barriers}
    bystanders = sum(1 << _number(cell) for color, cell in robots.items() if color not in team)
    start = tuple(_number(robots[color]) for color in team)
    shortest = {start: len(shown)}
    hopes: dict[int, list[tuple[tuple[int, ...], Route]]] = defaultdict(list)  # By the least length in all.
    hopes[len(shown) + distances[start[0]]].append((start, shown))
    for hope in range(most + 1):
        while hopes[hope] and positions:
            cells, route = hopes[hope].pop()
            positions -= 1
            moves, taken = len(route) + 1, bystanders + sum(1 << cell for cell in cells)
            for index in range(len(team) if hope < most else 1):  # A helper's move never brings it nearer.
                cell = cells[index]
                others = taken ^ 1 << cell
                for direction, passed, mask in lanes[index][cell]:
                    end = _stop(cell, passed, others) if mask & others else passed[-1]
                    after = (*cells[:index], end, *cells[index + 1 :])
                    ahead = distances[after[0]]
                    if moves + ahead > most or end in barriers or shortest.get(after, most + 1) <= moves:
                        continue
                    longer = (*route, (team[index], direction))
                    if ahead:
                        shortest[after] = moves
                        hopes[moves + ahead].append((after, longer))
                    elif puzzle.play(longer).solved:  # The referee has the last word, and knows Q12.
                        return longer
    return None


def _stop(cell: int, passed: tuple[int, ...], others: int) -> int:
    for following in passed:
        if others >> following & 1:
            break
        cell = following
    return cell


@lru_cache(maxsize=256)
def ideas(puzzle: Puzzle, breadth: int, shown: Route = ()) -> tuple[Route, ...]:
    """Real routes that begin with `shown`, the longest first. Those of a narrower breadth are among them.

    At breadth 0 only the scoring robot moves, at 1 any one helper too, and at 2 every robot.
    """
    known = ideas(puzzle, breadth - 1, shown) if breadth else ()
    most = len(known[-1]) - 1 if known else LONGEST
    colors = [color for color in COLORS if color in puzzle.robots]
    found = []
    for runner in (color for color in colors if puzzle.target.color in (color, "any")):
        helpers = tuple(color for color in colors if color != runner)
        for team in combinations(helpers, (0, 1, len(helpers))[breadth]):
            if route := _search(puzzle, shown, (runner, *team), most, POSITIONS[breadth]):
                found.append(route)
                most = len(route) - 1
    return (*known, *found)
