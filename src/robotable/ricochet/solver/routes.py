"""Every shortest route: traced back from a finished search's goals, counted, and grouped into ways."""

from collections.abc import Callable
from itertools import islice, pairwise, product, starmap
from operator import add
from typing import NamedTuple

from robotable.ricochet.pieces import Color, Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver.encoding import unpack_move
from robotable.ricochet.solver.engine import Search
from robotable.ricochet.solver.solution import Routes, Way

MAX_WAYS = 10_000  # At least so many are compared, however few routes are listed.

_Route = tuple[Move, ...]
_Exits = dict[int, list[tuple[int, int, int]]]
"""For each state of one depth: the kernels' moves that lead on to a goal, their lengths and their ends."""


class _Stopped(Exception):
    """A limit was reached after the first route had been found."""


class _Step(NamedTuple):
    """A move on a shortest route. The sum of a route's `slide` numbers says which slides it is made of."""

    move: Move
    slide: int
    cells: int
    to: "_Node"


class _Node:
    """A position on a shortest route. `onward` counts the routes from here by the sum of their slides."""

    def __init__(self) -> None:
        self.steps: list[_Step] = []
        self.onward: dict[int, int] = {}
        self.route_count = 0

    def steps_within(self, slides: int) -> list[_Step]:
        return [step for step in self.steps if slides - step.slide in step.to.onward]


def all_routes(puzzle: Puzzle, search: Search, most: int) -> Routes:
    """Finish a search that has just begun."""
    status, moves, bound = search.first_route()
    if status != "optimal":
        return Routes(status, moves, bound, search.close(), route_count=0 if status == "unsolvable" else None)

    def check() -> None:
        if search.must_stop():
            raise _Stopped

    try:
        start = _graph(puzzle, search.root(), _trace_back(search, bound, check), max(most, MAX_WAYS), check)
        ways, routes = _listed(start, bound, most, check)
    except _Stopped:
        return Routes(status, moves, bound, search.close(), (moves,), (_way_of(puzzle, moves),))
    return Routes(status, ways[0].moves, bound, search.close(), routes, ways, start.route_count)


def _trace_back(search: Search, length: int, check: Callable[[], None]) -> list[_Exits]:
    """The exits of each depth, from the start's to the goals'."""
    if (goals := search.all_goals()) is None:
        raise _Stopped
    layers: list[_Exits] = [{goal: [] for goal in goals}]
    for depth in range(length, 0, -1):
        layers.append({})
        for state in layers[-2]:
            check()
            numbers = iter(search.arrivals(state, depth))
            for before, move, cells in zip(numbers, numbers, numbers, strict=True):
                layers[-1].setdefault(before, []).append((move, cells, state))
    return layers[::-1]


def _graph(puzzle: Puzzle, root: int, layers: list[_Exits], most: int, check: Callable[[], None]) -> _Node:
    """The start's node. The kernels know a robot only by its cell, so one state may be several nodes."""
    colors, width = tuple(puzzle.robots), puzzle.board.width
    layer = {(root, tuple(y * width + x for x, y in puzzle.robots.values())): _Node()}
    nodes, slides = [*layer.values()], dict[tuple[int, int], int]()
    for exits in layers:
        check()
        following: dict[tuple[int, tuple[int, ...]], _Node] = {}
        for (state, places), node in layer.items():
            for move, cells, after in sorted(exits[state]):
                start, end, direction = unpack_move(move)
                robot = places.index(start)
                key = after, (*places[:robot], end, *places[robot + 1 :])
                slide = slides.setdefault((robot, move), len(layers) ** len(slides))
                to = following.get(key) or following.setdefault(key, _Node())
                node.steps.append(_Step((colors[robot], direction), slide, cells, to))
        nodes += (layer := following).values()
    for node in reversed(nodes):
        check()
        _count_onward(node, most)
    return nodes[0]


def _count_onward(node: _Node, most: int) -> None:
    onward = {} if node.steps else {0: 1}
    for _, slide, _, to in node.steps:
        for slides, count in to.onward.items():
            onward[slides + slide] = onward.get(slides + slide, 0) + count
    node.onward = dict(islice(onward.items(), most)) if len(onward) > most else onward
    node.route_count = sum(step.to.route_count for step in node.steps) or 1


def _listed(
    start: _Node, length: int, most: int, check: Callable[[], None]
) -> tuple[tuple[Way, ...], tuple[_Route, ...]]:
    found = []
    for slides in start.onward:
        check()
        found.append((_way(start, slides), slides))
    found.sort(key=lambda each: (each[0].robots, each[0].cells, each[0].moves))
    routes: list[_Route] = []
    spare = max(most - len(found), 0)
    for way, slides in found[:most]:
        check()
        count = min(way.orders - 1, spare)
        others = _orders(start, slides, length, count + 1) if count else []
        if way.moves in others:
            others.remove(way.moves)
        routes += [way.moves, *others[:count]]
        spare -= count
    return tuple(way for way, _ in found[:most]), tuple(routes)


def _way(start: _Node, slides: int) -> Way:
    node, left, steps = start, slides, list[_Step]()
    while node.steps:
        robots = dict.fromkeys(step.move[0] for step in node.steps_within(left))
        run = max((_run(node, left, robot) for robot in robots), key=len)
        node, left, steps = run[-1].to, left - sum(step.slide for step in run), steps + run
    moves = tuple(step.move for step in steps)
    return Way(moves, len(dict(moves)), sum(step.cells for step in steps), start.onward[slides])


def _run(node: _Node, slides: int, robot: Color) -> list[_Step]:
    """As many of these slides as one robot can make before another has to move."""
    run = []
    while step := next((step for step in node.steps_within(slides) if step.move[0] == robot), None):
        run.append(step)
        node, slides = step.to, slides - step.slide
    return run


def _orders(start: _Node, slides: int, length: int, count: int) -> list[_Route]:
    """`count` of the routes that are made of these slides. Joining halves makes the fewest tuples."""
    routes: list[_Route] = []
    for middle, left, heads in _openings(start, slides, length // 2, count):
        rests = _openings(middle, left, length - length // 2, count - len(routes))
        tails = [tail for _, _, some in rests for tail in some]
        routes += islice(starmap(add, product(heads, tails)), count - len(routes))
    return routes


def _openings(start: _Node, slides: int, length: int, count: int) -> list[tuple[_Node, int, list[_Route]]]:
    """The first `length` moves of `count` routes, by the node reached and the slides still to make."""
    begun: dict[tuple[_Node, int], list[_Route]] = {(start, slides): [()]}
    for _ in range(length):
        longer: dict[tuple[_Node, int], list[_Route]] = {}
        wanted = count
        for (node, left), routes in begun.items():
            for move, slide, _, to in node.steps:
                if wanted > 0 and (endings := to.onward.get(left - slide)):
                    taken = routes[: -(-wanted // endings)]  # Each will grow into `endings` routes.
                    longer.setdefault((to, left - slide), []).extend([(*route, move) for route in taken])
                    wanted -= len(taken) * endings
        begun = longer
    return [(node, left, routes) for (node, left), routes in begun.items()]


def _way_of(puzzle: Puzzle, moves: _Route) -> Way:
    corners = (pair for slide in puzzle.play(moves).slides for pair in pairwise(slide.path))
    return Way(moves, len(dict(moves)), sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in corners), 1)
