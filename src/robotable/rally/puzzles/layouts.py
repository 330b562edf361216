"""Random positions for a theme, with no flag yet. A change here changes every puzzle, the daily ones too."""

from dataclasses import replace
from itertools import product
from typing import Any, Literal

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead, inside
from robotable.core.randomness import Dice
from robotable.rally.board.cards import DECK, KINDS, REGISTERS, Kind, Program
from robotable.rally.board.course import Course, Facing
from robotable.rally.board.robot import Held, Robot
from robotable.rally.puzzles.goals import Problem
from robotable.rally.puzzles.themes import GRADES, Grade, Theme

FULL_HAND, FLOP_SIZE = 9, 4
_TURNS = (Kind.ROTATE_LEFT, Kind.ROTATE_RIGHT)
_MOVES = (Kind.MOVE_1, Kind.MOVE_2)
_POOL = (*_TURNS, *_TURNS, *_MOVES, *_MOVES, Kind.MOVE_3, Kind.BACK_UP, Kind.U_TURN)
_GEARS: tuple[Literal["left", "right"], ...] = ("left", "right")
_PUSHER_REGISTERS = ((1, 3, 5), (2, 4))


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class _Floor:
    """Lays elements on the cells of a square that are still plain."""

    def __init__(self, side: int, dice: Dice) -> None:
        self._side, self._dice = side, dice
        self.plain = list(dice.shuffled(product(range(side), range(side))))

    def take(self) -> Cell:
        return self.plain.pop()

    def way_in(self, cell: Cell, room: int) -> Direction:
        """A way from a cell in which so many more cells lie."""
        return self._dice.choice([way for way in DIRECTIONS if self._has_room(cell, way, room)])

    def _has_room(self, cell: Cell, way: Direction, room: int) -> bool:
        for _ in range(room):
            cell = ahead(cell, way)
        return inside(cell, self._side, self._side)

    def belt(self, length: int) -> tuple[Facing, ...]:
        """It bends now and then, and where it must. It may end short."""
        cell, laid = self.take(), list[Facing]()
        way = self.way_in(cell, 2)
        while True:
            ways = (way, *self._dice.shuffled((way.turned(1), way.turned(-1))))
            if laid and not self._dice.below(4):
                ways = ways[::-1]
            way = next((each for each in ways if ahead(cell, each) in self.plain), way)
            laid.append((*cell, way))
            cell = ahead(cell, way)
            if len(laid) == length or cell not in self.plain:
                return tuple(laid)
            self.plain.remove(cell)

    def fixture(self, value: Any) -> tuple[int, int, Direction, Any]:
        """A pusher or a laser."""
        cell = self.take()
        return *cell, self.way_in(cell, 2), value


def _course(theme: Theme, level: int, floor: _Floor, side: int, dice: Dice) -> Course:
    length = 6 if theme.goal == "unharmed" else 3 + dice.below(2)
    belt, express = (
        floor.belt(length),
        floor.belt(3) if level and theme.needs == "floor" and length < 6 else (),
    )
    count = 2 + level // 2 if theme.needs == "pushers" else 0
    pushers = tuple(floor.fixture(dice.choice(_PUSHER_REGISTERS)) for _ in range(count))
    lasers = (floor.fixture(1),) if level and theme.goal != "flag" else ()
    gears = tuple((*floor.take(), dice.choice(_GEARS)) for _ in range(dice.below(2 + level // 2)))
    pits = tuple(floor.take() for _ in range(2 + dice.below(2)))
    walls = [(*cell, floor.way_in(cell, 1)) for cell in floor.plain[: 1 + dice.below(3)]]
    walls += [(x, y, way.turned(2)) for x, y, way, _ in (*pushers, *lasers)]
    return Course(side, side, tuple(walls), pits, belt, express, gears, pushers, lasers)


class _Deck:
    """The learner draws from one end of each kind, and others from the other end.

    No rival's card then lies between two like cards of the learner's, so it never matters which is played.
    """

    def __init__(self, dice: Dice) -> None:
        self._piles = {
            kind: [card for card in DECK if KINDS[card] == kind][:: dice.choice((1, -1))] for kind in Kind
        }

    def own(self, kind: Kind) -> int:
        return self._piles[kind].pop(0)

    def other(self, kind: Kind) -> int:
        return self._piles[kind].pop()


def _kinds(theme: Theme, level: int, dice: Dice) -> list[Kind]:
    """A harder puzzle has a larger hand."""
    size = 1 + level if theme.holdem else REGISTERS + max(level, theme.spare_cards)
    pool = list(dice.shuffled(_POOL))
    for kind in theme.dealt:
        pool.remove(kind)
    return [*theme.dealt, *pool][:size]


def _with_rival(problem: Problem, floor: _Floor, deck: _Deck, dice: Dice) -> Problem | None:
    """It starts close by, and moves only once or twice, so that its route is easy to follow."""
    kinds = [dice.choice(_TURNS) for _ in range(REGISTERS)]
    cards: Program
    if problem.flop:  # It declares a move straight at the learner.
        facing = dice.choice(DIRECTIONS)
        at = ahead(problem.learner.at, facing.turned(2))
        declares = next((card for card in problem.flop if KINDS[card] in _MOVES), None)
        if at not in floor.plain or not declares:
            return None
        cards = (None, *map(deck.other, kinds[1:]))
    else:
        at = min(floor.plain[:6], key=lambda cell: _apart(cell, problem.learner.at))
        facing, declares = floor.way_in(at, 2), None
        for _ in range(2):
            kinds[dice.below(REGISTERS)] = dice.choice(_MOVES)
        cards = tuple(map(deck.other, kinds))
    floor.plain.remove(at)
    shown = tuple(register for register, card in enumerate(cards) if card)
    return replace(problem, rival=Robot(at, facing, at, registers=cards, face_up=shown), declares=declares)


def random_layout(theme: Theme, grade: Grade, dice: Dice) -> tuple[Problem, list[Cell]] | None:
    """A problem that lacks its flag or site, and the plain cells where that could go."""
    level = GRADES.index(grade)
    side = 6 if level else 5
    floor, deck = _Floor(side, dice), _Deck(dice)
    course = _course(theme, level, floor, side, dice)
    if theme.goal == "unharmed":  # The end of the belt must be out of reach in one turn.
        floor.plain.sort(key=lambda cell: _apart(cell, course.belts[-1][:2]))
    at = floor.take()
    hand = tuple(sorted(map(deck.own, _kinds(theme, level, dice))))
    flop = tuple(sorted(map(deck.other, dice.shuffled(Kind)[:FLOP_SIZE]))) if theme.holdem else ()
    damage = 0 if theme.goal == "flag" else FULL_HAND - len(hand)
    options = (Held(theme.option),) if theme.option else ()
    learner = Robot(at, floor.way_in(at, 1), at, damage=damage, options=options)
    problem: Problem | None = Problem(course=course, learner=learner, hand=hand, flop=flop, goal=theme.goal)
    if problem and theme.needs in ("rival", "trump"):
        problem = _with_rival(problem, floor, deck, dice)
    return (problem, floor.plain) if problem else None
