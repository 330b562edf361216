"""What a position is worth to a robot, in registers saved on the way to the last flag."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import REENTRY_DAMAGE
from robotable.rally.bots.chart import Chart, Floats, Ints
from robotable.rally.bots.distances import distances
from robotable.rally.bots.sketch import Pawn
from robotable.rally.engine.actions import VariantName

_FLAG = 1.0  # A flag touched cannot be lost, as a good position can.
_WIN = 12.0
_LIFE = {1: 60.0, 2: 8.0}  # By the lives left.
_SPARE_LIFE = 5.0
_HORIZON = 0.5, 4.0  # The turns for which damage is taken to last, at least and at most.
# An estimate of a robot's speed by its damage: with fewer cards, and then with locked registers.
_PACE: dict[VariantName, tuple[float, ...]] = {
    "classic": (1, 0.97, 0.92, 0.85, 0.73, 0.5, 0.35, 0.2, 0.1, 0.01),
    "holdem": (1, 0.98, 0.95, 0.91, 0.86, 0.7, 0.55, 0.38, 0.2, 0.01),
}


class Ends(NamedTuple):
    """One robot in many futures. The fields are those of a `Pawn`."""

    pose: Ints
    archive: Ints
    damage: Ints
    flags: Ints
    spare: Ints

    @classmethod
    def of(cls, pawns: Sequence[Pawn]) -> "Ends":
        return cls(*np.array([(p.pose, p.archive, p.damage, p.flags, p.spare) for p in pawns]).T)

    def pawn(self, index: int) -> Pawn:
        pose, archive, damage, flags, spare = (int(field[index]) for field in self)
        return Pawn(pose >> 2, pose & 3, archive, damage, flags, spare=spare)


class Appraiser:
    """Values the futures of one robot against each other."""

    def __init__(
        self, chart: Chart, pawn: Pawn, lives: int, variant: VariantName, *, wary: bool, repairs: bool = True
    ) -> None:
        """One that is not `wary` takes no account of damage."""
        self.chart = chart
        self._mends = chart.sites & repairs
        self._first = pawn.flags
        self._life = _LIFE.get(lives, _SPARE_LIFE)
        # Later legs as the crow flies: on a course with many flags, true distances would be slow.
        legs = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(chart.places[pawn.flags :]))
        turns = np.clip((distances(chart, pawn.flags)[0, pawn.pose] + legs) / REGISTERS, *_HORIZON)
        pace = np.array(_PACE[variant])
        slowdown = REGISTERS * turns * (1 / pace - 1)
        # A power down mends anything for one turn's time, but a wreck may come first.
        self._toll = (np.minimum(slowdown, REGISTERS) + np.arange(len(pace)) ** 2 / 25) * wary
        # What it costs to put a power down off: for good, or for one turn if the place is bad.
        self._delay = np.clip(slowdown - REGISTERS, 0, REGISTERS * (1 - pace))

    def worth(self, ends: Ends, register: int = REGISTERS) -> Floats:
        """With `register` to come next. At the end of the turn, a site's repair counts (R34)."""
        chart, cells = self.chart, ends.pose >> 2
        lost = chart.deadly[cells]
        damage = (
            ends.damage - (self._mends[cells] & (ends.damage > 0)) if register == REGISTERS else ends.damage
        )
        burden = self._toll[np.where(lost, REENTRY_DAMAGE, damage)] + self._life * lost
        worth, banked = np.zeros(len(cells)), 0.0
        for flags in range(self._first, ends.flags.max() + 1):
            if flags == len(chart.places):
                return np.where(ends.flags == flags, banked + _WIN + ends.spare, worth)
            table = distances(chart, flags)[register % REGISTERS]
            by_cell = table.reshape(-1, 4)
            if flags > self._first:
                banked += _FLAG + by_cell[chart.flags[flags - 1]].max()
            left = table[ends.pose]
            left[lost] = by_cell[ends.archive[lost]].min(axis=1)
            worth = np.where(ends.flags == flags, banked - left - burden, worth)
        return worth

    def power_down_pays(self, tired: Pawn, rested: Pawn) -> bool:
        """Whether a turn spent down, which leads from one to the other, is better than racing on."""
        racing, resting = self.worth(Ends.of([tired, rested]))
        damage = max(0, tired.damage - int(self._mends[tired.cell]))
        return bool(resting - REGISTERS > racing - self._delay[damage])
