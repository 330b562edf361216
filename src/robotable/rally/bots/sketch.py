"""The fast simulation: a register phase for several robots, on a chart and without option cards (R14)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from robotable.rally.board.cards import KINDS, QUARTER_TURNS, STEPS
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.bots.chart import GONE, Chart

_TURNS = {card: QUARTER_TURNS.get(kind, 0) for card, kind in KINDS.items()}
_STEPS = {card: STEPS.get(kind, 0) for card, kind in KINDS.items()}


@dataclass(slots=True)
class Pawn:
    """A robot in a chart's numbers. Off the course its cell is that of `GONE`."""

    cell: int
    facing: int
    archive: int
    damage: int
    flags: int
    down: bool = False
    spare: int = 0  # The registers that have passed since it finished.

    @property
    def pose(self) -> int:
        return 4 * self.cell + self.facing

    def copy(self) -> "Pawn":
        return Pawn(self.cell, self.facing, self.archive, self.damage, self.flags, self.down, self.spare)


class Sketch:
    """Changes the pawns that it is given."""

    def __init__(self, chart: Chart, pawns: Sequence[Pawn], laser: int = 1) -> None:
        self._laser = laser
        self._chart = chart
        self._pawns = pawns
        self._standing = {pawn.cell: pawn for pawn in pawns if pawn.cell != GONE}
        self._holes: set[int] = set()

    def _relocate(self, moves: Mapping[int, int]) -> None:
        """From cell to cell, in one instant."""
        for pawn, cell in [(self._standing.pop(start), end) for start, end in moves.items()]:
            if self._chart.deadly[cell] or cell in self._holes:
                pawn.cell = GONE
            else:
                pawn.cell, self._standing[cell] = cell, pawn

    def _shove(self, cell: int, way: int) -> dict[int, int]:
        """Where one step takes the pawn on a cell and the line beyond it. A wall stops them all (R19)."""
        line, offset = {}, self._chart.offsets[way]
        while cell in self._standing:
            if self._chart.walled[4 * cell + way]:
                return {}
            line[cell] = cell + offset
            cell += offset
        return line

    def start_register(self, register: int) -> None:
        """Open this register's holes, and lose the pawns that stand on them."""
        self._holes = self._chart.holes[register]
        if self._holes:
            self._relocate(dict.fromkeys(self._standing.keys() & self._holes, GONE))

    def run_card(self, pawn: Pawn, card: int) -> None:
        pawn.facing = (pawn.facing + _TURNS[card]) & 3
        steps = _STEPS[card]
        for _ in range(abs(steps)):
            self._relocate(self._shove(pawn.cell, pawn.facing if steps > 0 else pawn.facing ^ 2))

    def _carry(self, exits: Mapping[int, int]) -> None:
        """Run these belts (R20 to R23)."""
        chart, standing = self._chart, self._standing
        moves = {
            cell: cell + chart.offsets[exits[cell]]
            for cell in standing
            if cell in exits and not chart.walled[4 * cell + exits[cell]]
        }
        if not moves:
            return
        aims = list(moves.values())
        moves = {cell: to for cell, to in moves.items() if aims.count(to) == 1 and moves.get(to) != cell}
        while stopped := [cell for cell, to in moves.items() if to in standing and to not in moves]:
            del moves[stopped[0]]
        for cell, to in moves.items():
            if (bend := chart.belts.get(to, exits[cell]) - exits[cell]) % 2:
                standing[cell].facing = (standing[cell].facing + bend) & 3
        self._relocate(moves)

    def _push(self, pushers: Mapping[int, Iterable[int]]) -> None:
        """Fire these pushers. Pushes that get in each other's way cancel (R24, R25)."""
        pushes = [
            self._shove(cell, way) for cell in self._standing if cell in pushers for way in pushers[cell]
        ]
        if not pushes:
            return
        clashes = [
            (a, b) for a, b in combinations(pushes, 2) if a.keys() & b or {*a.values()} & {*b.values()}
        ]
        kept = (push for push in pushes if not any(push in clash for clash in clashes))
        self._relocate({start: end for push in kept for start, end in push.items()})

    def _look(self, cell: int, way: int) -> int:
        """The last cell in sight: that of the first robot, if there is one."""
        chart, offset = self._chart, self._chart.offsets[way]
        while not chart.walled[4 * cell + way] and not chart.outside[cell + offset]:
            cell += offset
            if cell in self._standing:
                break
        return cell

    def _fire(self) -> None:
        """Deal the damage of every laser (R27 to R29)."""
        chart = self._chart
        for cell, pawn in self._standing.items():
            if not pawn.down and (end := self._look(cell, pawn.facing)) != cell and end in self._standing:
                self._standing[end].damage += self._laser
            for way in range(4) if chart.beams[cell] else ():
                end, offset = self._look(cell, way), chart.offsets[way]
                sheltered = end != cell and end in self._standing
                for source in range(cell, end if sheltered else end + offset, offset):
                    pawn.damage += chart.lasers[4 * source + (way ^ 2)]

    def finish_register(self, register: int) -> None:
        """Run the floor, the lasers and the sites, which follow the cards (R14)."""
        chart = self._chart
        self._carry(chart.express)
        self._carry(chart.belts)
        self._push(chart.pushers[register])
        for cell, pawn in self._standing.items():
            pawn.facing = (pawn.facing + chart.gears.get(cell, 0)) & 3
        if crushers := chart.crushers[register]:
            self._relocate(dict.fromkeys(self._standing.keys() & crushers, GONE))
        self._fire()
        last = len(chart.places)
        for pawn in self._pawns:
            if pawn.cell == GONE:
                pawn.spare += pawn.flags == last
            elif pawn.damage >= FATAL_DAMAGE:
                pawn.damage = FATAL_DAMAGE
                self._relocate({pawn.cell: GONE})
            elif pawn.cell == chart.targets[register][pawn.flags]:
                pawn.archive, pawn.flags = pawn.cell, pawn.flags + 1
                if pawn.flags == last:
                    self._relocate({pawn.cell: GONE})
            elif chart.sites[pawn.cell]:
                pawn.archive = pawn.cell
