"""Beginning episodes and stepping them, with their observations and masks kept up to date."""

import numpy as np

from robotable.core.kernels import inlined, kernel
from robotable.envs.ricochet_kernels.layout import (
    ABSENT,
    BARRIER,
    CELLS,
    HORIZONTAL,
    ILLEGAL,
    ROBOTS,
    SIDE,
    VERTICAL,
    WAYS,
    Array,
    Episode,
)
from robotable.envs.ricochet_kernels.slides import (
    axes_of,
    cell_of,
    find_stops,
    run_end,
    run_length,
    slide,
    stops_from,
    takes_target,
)
from robotable.ricochet.solver.kernels.machine import pointer, prefetch

# The first plane of each group. The bits of a cell are the seven planes from `_WALLS` on.
_ROBOTS, _TARGET, _WALLS, _BARRIERS, _OWED, PLANES = 0, 5, 10, 17, 22, 24
_AHEAD = 4  # How many episodes ahead `move` prefetches.
# By the bits of a cell, its byte in each group of eight planes.
_PACKED = np.packbits(np.arange(128)[:, None] << _WALLS >> np.arange(PLANES) & 1, axis=1)


@inlined
def _mark(planes: Array, plane: int, cell: int, on: int) -> None:
    """Planes are kept eight to a byte, in the order of `numpy.packbits`."""
    y, x, bit = cell // SIDE, cell % SIDE, 7 - plane % 8
    planes[plane // 8, y, x] = planes[plane // 8, y, x] & ~(1 << bit) | on << bit


@kernel
def _mark_robot(planes: Array, episode: Episode, robot: int, on: int) -> None:
    cell, axes = cell_of(episode.position, robot), axes_of(episode.position, robot)
    _mark(planes, _ROBOTS + robot, cell, on)
    if episode.must_ricochet:
        _mark(planes, _OWED, cell, 0 if axes & VERTICAL else on)
        _mark(planes, _OWED + 1, cell, 0 if axes & HORIZONTAL else on)


@kernel
def _draw(planes: Array, episode: Episode) -> None:
    for y in range(planes.shape[1]):
        for x in range(planes.shape[2]):
            cell = SIDE * y + x
            for group in range(PLANES // 8):
                planes[group, y, x] = _PACKED[episode.cells[cell], group]
            if episode.cells[cell] & BARRIER:
                _mark(planes, _BARRIERS + episode.colors[cell], cell, 1)
    for robot in range(ROBOTS):
        if cell_of(episode.position, robot) != ABSENT:
            _mark_robot(planes, episode, robot, 1)
            _mark(planes, _TARGET + robot, episode.target, episode.takers >> robot & 1)


@kernel
def _list_moves(mask: Array, episode: Episode) -> None:
    for robot in range(ROBOTS):
        cell = cell_of(episode.position, robot)
        stops = stops_from(episode, episode.position, cell)
        for way in range(WAYS):
            legal = (cell != ABSENT) & (run_length(stops, way) > 0)
            if episode.has_barriers and legal and episode.cells[run_end(stops, cell, way)] & BARRIER:
                legal = slide(episode, episode.position, robot, way) != ILLEGAL
            mask[WAYS * robot + way] = legal


@inlined
def _prefetch_move(planes: Array, episode: Episode) -> None:
    """Ask early for the memory of a move, which the observations have pushed out of the cache."""
    for robot in range(ROBOTS):
        cell = cell_of(episode.position, robot) & CELLS - 1
        prefetch(pointer(episode.stops), cell)
        prefetch(pointer(planes), cell)  # The right place on a full board, and harmless on a small one.


def fill_stops(cells: Array, stops: Array) -> None:
    """For a board that Python has written."""
    find_stops(cells, stops)


def begin(episodes: Array, chosen: Array, planes: Array, masks: Array) -> None:
    """Put the robots of the chosen episodes at their start."""
    for index in chosen:
        episode = episodes[index]
        episode.position, episode.solved = episode.start, False
        features = 0
        for cell in range(CELLS):
            features |= episode.cells[cell]
        episode.has_barriers = features & BARRIER != 0
        _draw(planes[index], episode)
        _list_moves(masks[index], episode)


def move(episodes: Array, actions: Array, planes: Array, masks: Array) -> None:
    """Take an action in each episode. An illegal one does nothing, and nor does any after the end."""
    for index in range(len(episodes)):
        soon = min(index + _AHEAD, len(episodes) - 1)
        _prefetch_move(planes[soon], episodes[soon])
        episode, action = episodes[index], actions[index]
        if masks[index, action] and not episode.solved:
            robot = action // WAYS
            _mark_robot(planes[index], episode, robot, 0)
            episode.position = slide(episode, episode.position, robot, action % WAYS)
            episode.solved = takes_target(episode, episode.position, robot)
            _mark_robot(planes[index], episode, robot, 1)
            _list_moves(masks[index], episode)


def unpack(packed: Array, planes: Array) -> None:
    """Each row of `packed` becomes eight of `planes`. `numpy.unpackbits` is slow along this axis."""
    for row in range(len(planes)):
        source, target, bit = packed[row >> 3], planes[row], np.uint8(128 >> (row & 7))
        for cell in range(len(target)):
            target[cell] = np.uint8(source[cell] & bit) != 0
