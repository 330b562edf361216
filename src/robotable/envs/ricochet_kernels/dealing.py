"""New puzzles of a chosen length: on the printed boards (Q1, Q2), or on small random ones."""

import numpy as np

from robotable.core.kernels import inlined, kernel
from robotable.envs.ricochet_kernels.layout import (
    ABSENT,
    ANY_ROBOT,
    AXES,
    BACKSLASH,
    BARRIER,
    BLOCKED,
    CELLS,
    DEEPEST,
    ROBOTS,
    SIDE,
    SLASH,
    WAYS,
    Array,
    Dealer,
    Episode,
)
from robotable.envs.ricochet_kernels.search import measure, shortest
from robotable.envs.ricochet_kernels.slides import cell_of, find_stops, placed, stride

_BOARDS, _PLACINGS = 400, 100  # How many are tried: boards, and on each of them places for the robots.
_QUICK = 4  # Each move beyond so many makes a search four times as long, and is tried more seldom.
_CELLS_PER_DESTINATION = 12
_GOLDEN, _MIX_1, _MIX_2 = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


@kernel
def _below(episode: Episode, limit: int) -> int:
    """A random number, by SplitMix64."""
    episode.dice += _GOLDEN
    mixed = (episode.dice ^ episode.dice >> np.uint64(30)) * _MIX_1
    mixed = (mixed ^ mixed >> np.uint64(27)) * _MIX_2
    return np.int64(mixed >> np.uint64(33)) * limit >> 31  # type: ignore[return-value]


@inlined
def _add_destination(dealer: Dealer, cell: int, takers: int) -> None:
    dealer.printed_on[cell] = True
    if takers & (1 << dealer.robots) - 1:  # Else its robot is not playing.
        dealer.destinations[dealer.count, 0], dealer.destinations[dealer.count, 1] = cell, takers
        dealer.count += 1


@kernel
def _lay_sections(dealer: Dealer, episode: Episode, sections: Array) -> None:
    """One face from each group. With barriers, at least one is a `D` face."""
    groups = dealer.groups
    for corner in range(4):
        other = _below(episode, corner + 1)
        groups[corner] = groups[other]
        groups[other] = corner
    certain = _below(episode, 4) if dealer.barriers else -1
    for corner in range(4):
        face = 3 if corner == certain else _below(episode, 4 if dealer.barriers else 3)
        section = sections[groups[corner], face, corner]
        for cell in range(CELLS):
            episode.stops[cell] |= section.stops[cell]
        for cell in range(CELLS):
            episode.cells[cell] |= section.cells[cell]
            episode.colors[cell] |= section.colors[cell]
        for index in range(section.count):
            _add_destination(dealer, section.destinations[index, 0], section.destinations[index, 1])


@kernel
def _free_cell(dealer: Dealer, episode: Episode) -> int:
    while True:
        cell = _below(episode, SIDE * dealer.size)  # Those to the right of a small board are blocked.
        if not (dealer.printed_on[cell] or episode.cells[cell] & (BLOCKED | BARRIER)):
            return cell


@kernel
def _add_wall(episode: Episode, cell: int, way: int) -> None:
    if not episode.cells[cell] & 1 << way:  # Else it is there already, or is the rim.
        episode.cells[cell] |= 1 << way
        episode.cells[cell + stride(way)] |= 1 << (way ^ 2)


@kernel
def _lay_at_random(dealer: Dealer, episode: Episode) -> None:
    """As on a printed board, each destination is in a corner of two walls, and walls jut from the rim."""
    size, last = dealer.size, dealer.size - 1
    for cell in range(CELLS):
        x, y = cell % SIDE, cell // SIDE
        rim = (y == 0) | (x == last) << 1 | (y == last) << 2 | (x == 0) << 3
        episode.cells[cell] = rim if x < size and y < size else BLOCKED
    for _ in range(max(2, size * size // _CELLS_PER_DESTINATION)):
        cell, way = _free_cell(dealer, episode), _below(episode, WAYS)
        _add_wall(episode, cell, way)
        _add_wall(episode, cell, (way + 1) % WAYS)
        _add_destination(dealer, cell, 1 << _below(episode, dealer.robots))
    for _ in range(size // 2):
        along, edge = _below(episode, last), last * _below(episode, 2)
        if _below(episode, 2):
            _add_wall(episode, SIDE * edge + along, 1)
        else:
            _add_wall(episode, SIDE * along + edge, 2)
    for _ in range(size // 2 if dealer.barriers else 0):
        cell = _free_cell(dealer, episode)
        episode.cells[cell] |= SLASH if _below(episode, 2) else BACKSLASH
        episode.colors[cell] = _below(episode, ROBOTS - 1)
    find_stops(episode.cells, episode.stops)


@kernel
def _lay_board(dealer: Dealer, episode: Episode, sections: Array) -> None:
    for cell in range(CELLS):
        episode.stops[cell], episode.cells[cell], episode.colors[cell] = 0, 0, 0
        dealer.printed_on[cell] = False
    dealer.count = 0
    if dealer.size == SIDE:
        _lay_sections(dealer, episode, sections)
    else:
        _lay_at_random(dealer, episode)
    chip = _below(episode, dealer.count)
    episode.target, episode.takers = dealer.destinations[chip, 0], dealer.destinations[chip, 1] & ANY_ROBOT
    episode.width, episode.height, episode.must_ricochet = dealer.size, dealer.size, dealer.must_ricochet


@kernel
def _place_robots(dealer: Dealer, episode: Episode) -> None:
    position = (1 << AXES) - 1
    for robot in range(dealer.robots):
        while cell_of(position, robot) == ABSENT:
            cell, free = _free_cell(dealer, episode), True
            for other in range(robot):
                free = free and cell_of(position, other) != cell
            if free:
                position = placed(position, robot, cell)
    episode.start = position


@kernel
def _deal_one(dealer: Dealer, episode: Episode, sections: Array) -> bool:
    for _ in range(_BOARDS):
        _lay_board(dealer, episode, sections)
        if dealer.most > DEEPEST:  # The caller solves it.
            _place_robots(dealer, episode)
            return True
        measure(dealer, episode)
        for _ in range(_PLACINGS):
            _place_robots(dealer, episode)
            # Short routes are rare. A limit that is drawn afresh for each try evens the lengths out.
            most = dealer.fewest + _below(episode, dealer.most - dealer.fewest + 1)
            while most > max(_QUICK, dealer.fewest) and _below(episode, 4):
                most -= 1
            episode.optimal = shortest(dealer, episode, most)
            if episode.optimal >= dealer.fewest:
                return True
    return False


def deal(dealers: Array, episodes: Array, chosen: Array, sections: Array) -> bool:
    """A new puzzle for each episode whose index is in `chosen`. False if none of that kind turns up."""
    for index in chosen:  # noqa: SIM110
        if not _deal_one(dealers[0], episodes[index], sections):
            return False
    return True
