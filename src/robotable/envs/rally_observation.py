"""A seat's view as one vector of whole numbers. Nothing but the view and the seat's own draft goes in."""

from collections.abc import Callable
from math import prod
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from robotable.core.errors import BadInput
from robotable.core.grid import DIRECTIONS, ahead
from robotable.envs.rally_steps import MOST_CHOICES, Draft, Prompt
from robotable.rally.board.cards import REGISTERS, OptionId
from robotable.rally.board.course import Course
from robotable.rally.board.elements import ELEMENTS, Element, Field
from robotable.rally.views.legal import View

Vector = NDArray[np.int16]

LOWEST, HIGHEST = -1, 999  # A wreck may lie just off the course.
_HAND, _FLOP, _BOARD_PLANES = 12, 4, 11


def _numbered(*names: object) -> dict[Any, int]:
    """From 1, so that 0 is always "none"."""
    return {None: 0} | {name: number for number, name in enumerate(names, 1)}


_OPTION_IDS = get_args(OptionId)
_WAYS = _numbered(*DIRECTIONS)
_TOPICS = _numbered(*_OPTION_IDS, "armour", "forfeit")
_CARDS = _numbered(*range(10, 841, 10), "open", "hidden")
_CONDITIONS = _numbered("running", "down", "destroyed", "out", "finished")
_QUESTIONS = _numbered(
    *("programming", "pairing", "recompiling", "announcing", "declaring"),
    *("trumping", "choosing", "waking", "reentering", "reentering_down"),
)
# The `board` part is fixed for this version of the environment. Any other element has a part of its own.
_FLOORS = ("pits", "belts", "express", "gears", "repairs", "upgrades")
_IN_BOARD = (*_FLOORS, "pushers", "lasers")
_CODES: dict[Field, Callable[[Any], int]] = {
    Field.WAY: _WAYS.__getitem__,
    Field.TURN: lambda turn: _WAYS["E" if turn == "right" else "W"],
    Field.BEAMS: int,
    Field.REGISTERS: lambda registers: sum(1 << register - 1 for register in set(registers)),
}


def _planes(course: Course, element: Element) -> Vector:
    """A plane for each of an element's fields. With no fields, one plane that is 1 where the element is."""
    planes = np.zeros((len(element.fields) or 1, course.height, course.width), np.int16)
    for (x, y), values in element.on(course):
        codes = [_CODES[kind](value) for kind, value in zip(element.fields.values(), values, strict=True)]
        # Overlays on one cell act as one, in all their registers.
        shared = planes[:, y, x] if list(element.fields.values()) == [Field.REGISTERS] else 0
        planes[:, y, x] = shared | np.array(codes or [1], np.int16)
    return planes


def _board(course: Course, shape: tuple[int, ...]) -> Vector:
    board = np.zeros(shape, np.int16)
    floor, way, *walls, flag, pusher, timing, laser, beams = board
    planes = {element.name: _planes(course, element) for element in ELEMENTS if element.name in _IN_BOARD}
    for number, part in enumerate(_FLOORS, 1):
        floor[planes[part][0] > 0] = number
    way[:] = planes["belts"][0] + planes["express"][0] + planes["gears"][0]
    pusher[:], timing[:] = planes["pushers"]
    laser[:] = planes["lasers"][0]
    for x, y in course.gaps:
        floor[y, x] = 1
    for x, y, side in course.walls:
        walls[_WAYS[side] - 1][y, x] = 1
        if course.contains(beyond := ahead((x, y), side)):
            walls[_WAYS[side.turned(2)] - 1][beyond[1], beyond[0]] = 1
    for number, (x, y) in enumerate(course.flags, 1):
        if course.contains((x, y)):  # A moving one may have fallen off.
            flag[y, x] = number
    for (x, y), count in course.beams.items():
        beams[y, x] = count
    return board


def course_seen(course: Course, quarters: int) -> Vector:
    """`board` and the planes of every other element, for a robot that faces so many quarters from north."""
    board = _board(course, (_BOARD_PLANES, course.height, course.width))
    floor, way, *_, pusher, _, laser, _ = board
    on_gear = floor == _FLOORS.index("gears") + 1
    for plane, pointing in ((way, (way > 0) & ~on_gear), (pusher, pusher > 0), (laser, laser > 0)):
        plane[pointing] = (plane[pointing] - 1 - quarters) % 4 + 1
    board[2:6] = np.roll(board[2:6], -quarters, axis=0)  # The walls.
    others = (_planes(course, element) for element in ELEMENTS if element.name not in _IN_BOARD)
    return np.rot90(np.concatenate([board, *others]), quarters, axes=(1, 2))


class Parts:
    """The named parts of a vector, each with its shape."""

    def __init__(self, shapes: dict[str, tuple[int, ...]]) -> None:
        self._shapes = shapes
        self._starts: dict[str, int] = {}
        self.size = 0
        for name, shape in shapes.items():
            self._starts[name] = self.size
            self.size += prod(shape)
        self.before_board = self._starts["board"]

    def unpack(self, vector: NDArray[Any]) -> dict[str, NDArray[Any]]:
        if getattr(vector, "shape", ())[-1:] != (self.size,):
            raise BadInput(f"unpack takes an observation, or an array of its {self.size} numbers")
        return {
            name: vector[..., start : start + prod(shape)].reshape(*vector.shape[:-1], *shape)
            for (name, shape), start in zip(self._shapes.items(), self._starts.values(), strict=True)
        }


class Layout(Parts):
    def __init__(self, course: Course, players: int) -> None:
        self._players = players
        self._extras = [e for e in ELEMENTS if e.name not in _IN_BOARD and any(e.on(course))]
        shapes: dict[str, tuple[int, ...]] = {
            "question": (4,),
            "program": (2, REGISTERS),
            "choices": (MOST_CHOICES, 6),
            "hand": (_HAND,),
            "stored": (2,),
            "flop": (_FLOP,),
            "robots": (players, 19),
            "registers": (players, 3, REGISTERS),
            "options": (players, len(_OPTION_IDS), 4),
            "board": (_BOARD_PLANES, course.height, course.width),
            **{element.name: _planes(course, element).shape for element in self._extras},
        }
        super().__init__(shapes)
        self._course: Course | None = None

    def _put(self, vector: Vector, name: str, numbers: list[int], skip: int = 0) -> None:
        start = self._starts[name] + skip
        vector[start : start + len(numbers)] = numbers

    def _place(self, other: int | None, seat: int) -> int:
        """Robots are counted from 1, beginning with one's own."""
        return 0 if other is None else (other - seat) % self._players + 1

    def table(self, view: View, course: Course, seat: int) -> Vector:
        """All that stays the same while the seat builds an answer."""
        if course is not self._course:
            self._course, self._blank = course, np.zeros(self.size, np.int16)
            parts = self.unpack(self._blank)
            parts["board"][:] = _board(course, self._shapes["board"])
            for element in self._extras:
                parts[element.name][:] = _planes(course, element)
        vector, declared = self._blank.copy(), view["declared"] or {}
        robots: list[int] = []
        registers: list[int] = []
        mine_first = sorted(
            enumerate(view["robots"]), key=lambda docked: self._place(docked[1]["seat"], seat)
        )
        for row, (dock, robot) in enumerate(mine_first):
            other, flags = robot["seat"], robot["flags"]
            robots += (
                *(*robot["at"], _WAYS[robot["facing"]], *robot["archive"]),
                *(course.flags[flags] if flags < len(course.flags) else robot["at"]),
                *(
                    _CONDITIONS[robot["condition"]],
                    robot["damage"],
                    robot["lives"],
                    flags,
                    robot["place"],
                ),
                *(robot["announced"], dock, other in view["acted"], other == view["button"]),
                _CARDS[declared["card"]] if declared.get("seat") == other else 0,
                self._place(robot["controller"], seat),
                len(robot["options"]),
            )
            registers += [_CARDS[face] for face in robot["registers"]]
            registers += [_CARDS[pair["card"]] if pair else 0 for pair in robot["pairs"]]
            registers += robot["locks"]
            for held in view["fitted"] if other == seat else robot["options"]:
                if held["card"] is None:  # Face down.
                    continue
                facts = [1, held["left"] or 0, held["stored"], held["on"]]
                self._put(vector, "options", facts, 4 * (row * len(_OPTION_IDS) + _TOPICS[held["card"]] - 1))
        self._put(vector, "robots", robots + registers)
        self._put(vector, "hand", [_CARDS[card] for card in view["hand"]])
        self._put(vector, "flop", [_CARDS[card] for card in view["flop"]])
        if stored := view["stored"]:
            self._put(
                vector, "stored", [_CARDS[stored.get(card)] for card in ("flywheel", "conditional_program")]
            )
        return vector

    def observation(
        self, table: Vector, view: View, seat: int, draft: Draft, prompt: Prompt | None
    ) -> Vector:
        vector = table.copy()
        numbers = [
            _QUESTIONS[prompt and prompt.question],
            min(view["turn"], HIGHEST),
            (prompt and prompt.register) or view["register"],
            _TOPICS[view["offer"] and view["offer"]["card"]],
        ]
        numbers += [_CARDS[new or old] for new, old in zip(draft.cards, view["program"], strict=True)]
        pairs = zip(draft.pairs, view["pairs"], strict=True)
        numbers += [_CARDS[new[0] if new else old and old["card"]] for new, old in pairs]
        for choice in prompt.choices if prompt else ():
            numbers += _CARDS[choice.get("card")], _TOPICS[choice.get("option")]
            numbers += self._place(choice.get("seat"), seat), *(choice.get("at") or (LOWEST, LOWEST))
            numbers.append(_WAYS[choice.get("facing")])
        vector[: len(numbers)] = numbers
        return vector
