"""The search for a program: where every distinct one leads, if nobody interferes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.bots.chart import GONE, IDLE, ROWS, Floats, Ints
from robotable.rally.bots.evaluation import Appraiser, Ends
from robotable.rally.bots.sketch import Pawn


class RegisterChoices(NamedTuple):
    """What one register may hold: a card that is `fixed` there, or else one from these places."""

    fixed: int | None = None
    hand: bool = False
    flop: bool = False


class Play(NamedTuple):
    card: int
    open: bool  # The card is the flop's, and can still be changed.
    start: int  # The pose from which it is expected to run.


# For the last registers of a turn, or for all five.
Plan = tuple[Play, ...]


def locking_damage(pawn: Pawn, register: int) -> int:
    """The damage at which a register that is still free will lock (R35)."""
    return max(pawn.damage + 1, FATAL_DAMAGE - 1 - register)


@dataclass(frozen=True)
class _Layer:
    """One register of every program. Each has its beginning at `parents` in the layer before."""

    parents: Ints
    cards: Ints
    opened: Ints
    starts: Ints


@dataclass(frozen=True)
class Programs:
    ends: Ends
    worth: Floats
    opens: Ints
    routes: Ints  # Equal for programs that stop on the same cells.
    layers: tuple[_Layer, ...]

    def plan(self, index: int) -> Plan:
        plays = []
        for layer in reversed(self.layers):
            plays.append(Play(layer.cards.item(index), bool(layer.opened[index]), layer.starts.item(index)))
            index = layer.parents.item(index)
        return tuple(reversed(plays))

    def best(self, open_worth: float = 0) -> int:
        return int(np.argmax(self.worth + open_worth * self.opens))

    def best_by_route(self, count: int, open_worth: float) -> list[int]:
        """The best program for each of the best routes, so that they are real alternatives."""
        order = np.argsort(-self.worth - open_worth * self.opens, kind="stable")[: 100 * count]
        _, firsts = np.unique(self.routes[order], return_index=True)
        return [int(index) for index in order[np.sort(firsts)[:count]]]


def _choices(slot: RegisterChoices, hand: Sequence[int], flop: Sequence[int]) -> Ints:
    """Rows of: the card, its row in a chart, whether it is open, and two masks over the hand.

    Cards of one kind are taken in the order of the hand, so that no program is tried twice: a card needs
    the one before it to have been used.
    """
    if slot.fixed is not None:
        return np.array([(slot.fixed, ROWS[slot.fixed], 0, 0, 0)]).T
    choices = [(card, row, 1, 0, 0) for row, card in {ROWS[card]: card for card in flop if slot.flop}.items()]
    before: dict[int, int] = {}
    for index, card in enumerate(hand if slot.hand else ()):
        choices.append((card, ROWS[card], 0, 1 << index, before.get(ROWS[card], 0)))
        before[ROWS[card]] = 1 << index
    return np.array(choices).T


def search(
    judge: Appraiser,
    pawn: Pawn,
    slots: Sequence[RegisterChoices],
    hand: Sequence[int] = (),
    flop: Sequence[int] = (),
    width: int | None = None,
    misjudge: Callable[[Floats], Floats] = lambda worth: worth,
) -> Programs:
    """The programs for the turn's last registers. With a `width`, only so many beginnings are kept."""
    chart, ends, layers = judge.chart, Ends.of([pawn]), []
    last = len(chart.places)
    used = opens = routes = np.zeros(1, np.intp)
    for register, slot in enumerate(slots, REGISTERS - len(slots)):
        if width and len(used) > width:
            kept = np.argsort(-misjudge(judge.worth(ends, register)), kind="stable")[:width]
        else:
            kept = np.arange(len(used))
        cards, rows, opened, takes, needs = _choices(slot, hand, flop)
        parents, chosen = np.nonzero(used[kept, None] & (takes | needs) == needs)
        parents, rows, opened = kept[parents], rows[chosen], opened[chosen]
        start, archive, damage, flags, spare = (field[parents] for field in ends)
        if slot.flop:  # An open register that has locked stays empty (H9).
            rows = np.where(opened & (damage >= locking_damage(pawn, register)), IDLE, rows)
        pose = chart.steps[register][rows, start]
        damage = np.minimum(FATAL_DAMAGE, damage + chart.beams[pose >> 2])
        pose[damage == FATAL_DAMAGE] = GONE
        cells, spare = pose >> 2, spare + (flags == last)
        scored = cells == chart.targets[register][flags]
        flags = flags + scored
        pose[flags == last] = GONE
        ends = Ends(pose, np.where(chart.sites[cells] | scored, cells, archive), damage, flags, spare)
        used, opens = used[parents] | takes[chosen], opens[parents] + opened
        routes = routes[parents] * len(chart.deadly) + cells
        layers.append(_Layer(parents, cards[chosen], opened, start))
    return Programs(ends, misjudge(judge.worth(ends)), opens, routes, tuple(layers))
