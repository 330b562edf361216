"""One position to solve, and the referee of routes on it (Q3, Q4, Q12)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from robotable.core.errors import Refusal, diagnosis
from robotable.core.grid import Cell, Direction
from robotable.ricochet.board import Board, board_scene, checked_cell, checked_direction
from robotable.ricochet.pictures.scene import Scene
from robotable.ricochet.pictures.svg import scene_svg
from robotable.ricochet.pictures.text import plain_text
from robotable.ricochet.pieces import COLORS, Color, Move, Slide, Target

Origin = Literal["driftingdroids"]


@dataclass(frozen=True)
class Puzzle:
    """A board, one to five robots by colour, and a target. Raises `BadInput` if they do not fit."""

    board: Board
    robots: Mapping[Color, Cell] = field(hash=False)
    target: Target
    must_ricochet: bool = False
    id: str | int | None = field(default=None, compare=False)
    origin: Origin | None = field(default=None, compare=False, kw_only=True)
    """The program whose file it was read from, if that program plays by other rules."""

    def __post_init__(self) -> None:
        for name, kind in (("board", Board), ("robots", Mapping), ("target", Target)):
            if not isinstance(part := getattr(self, name), kind):
                raise diagnosis(
                    "puzzle_part_type",
                    "a puzzle's {part} must be a {kind}, not {found}",
                    part=name,
                    kind=kind.__name__,
                    found=repr(part)[:40],
                )
        if not self.robots:
            raise diagnosis("no_robots", "there is no robot")
        holders: dict[Cell, Color] = {}
        board = self.board
        barriers = {barrier[:2] for barrier in board.barriers}
        for color, given in self.robots.items():
            if color not in COLORS:
                raise diagnosis(
                    "unknown_robot",
                    "there is no {found} robot; the colours are {choices}",
                    found=repr(color),
                    choices=", ".join(COLORS),
                )
            cell = checked_cell(given, board.width, board.height, color)
            if cell in board.blocked:
                raise diagnosis(
                    "robot_on_block",
                    "the {color} robot at {cell} is on a blocked cell",
                    color=color,
                    cell=list(cell),
                )
            if cell in barriers:
                raise diagnosis(
                    "robot_on_barrier",
                    "the {color} robot at {cell} is on a barrier",
                    color=color,
                    cell=list(cell),
                )
            if cell in holders:
                raise diagnosis(
                    "robots_share_cell",
                    "the {first} and {second} robots are both on {cell}",
                    first=holders[cell],
                    second=color,
                    cell=list(cell),
                )
            holders[cell] = color
        target = Target(checked_cell(self.target.at, board.width, board.height, "target"), self.target.color)
        if target.at in board.blocked:
            raise diagnosis(
                "target_on_block", "the target at {cell} is on a blocked cell", cell=list(target.at)
            )
        if target.color not in ("any", *self.robots):
            raise diagnosis(
                "target_without_robot",
                "the target is {color}, and there is no robot of that colour",
                color=repr(target.color),
            )
        object.__setattr__(self, "robots", {color: cell for cell, color in holders.items()})
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "must_ricochet", bool(self.must_ricochet))

    def __repr__(self) -> str:
        board, target = self.board, self.target
        name = "" if self.id is None else f" {self.id!r}"
        return f"<Puzzle{name} {board.width}x{board.height}, {target.color} to {target.at}>"

    def __str__(self) -> str:
        return plain_text(puzzle_scene(self)).rstrip()

    def _repr_svg_(self) -> str:
        return scene_svg(puzzle_scene(self), "Ricochet Robots")

    def play(self, moves: Iterable[Move] = ()) -> "Position":
        """The position after `moves`. Raises `Refusal` at the first illegal one."""
        if not isinstance(moves, Iterable):
            raise diagnosis(
                "play_needs_moves",
                "play takes moves, such as a solution's .moves, and got {found}",
                found=type(moves).__name__,
            )
        position = Position(self, self.robots)
        for move in moves:
            try:
                color, direction = move
            except (TypeError, ValueError):
                raise diagnosis(
                    "not_a_move",
                    "a move is a colour and a direction, such as ('red', 'N'), not {found}",
                    found=repr(move),
                ) from None
            position = position.move(color, direction)
        return position


def puzzle_scene(puzzle: Puzzle, slides: Sequence[Slide] = ()) -> Scene:
    """The puzzle with its robots where they start, and a route on it."""
    return replace(
        board_scene(puzzle.board),
        robots=puzzle.robots,
        target=puzzle.target,
        must_ricochet=puzzle.must_ricochet,
        id=puzzle.id,
        slides=slides,
    )


def require_puzzle(given: object, taker: str) -> None:
    if not isinstance(given, Puzzle):
        raise diagnosis(
            "not_a_puzzle",
            "{function} takes a Puzzle, and got {found}",
            function=taker,
            found=type(given).__name__,
        )


@dataclass(frozen=True, repr=False)
class Resumed(Puzzle):
    """What is left of a puzzle after the `earlier` slides, whose travel still counts for Q12."""

    earlier: tuple[Slide, ...] = ()

    @classmethod
    def at(cls, position: "Position") -> "Resumed":
        puzzle = position.puzzle
        return cls(puzzle.board, position.robots, puzzle.target, puzzle.must_ricochet, None, position.slides)


@dataclass(frozen=True)
class Position:
    """A puzzle after some moves; `Puzzle.play` makes one."""

    puzzle: Puzzle
    robots: Mapping[Color, Cell] = field(hash=False)
    slides: tuple[Slide, ...] = ()

    def move(self, color: Color, direction: Direction) -> "Position":
        """The position after one more move. Raises `Refusal` if it is illegal."""
        if not isinstance(color, str) or color not in self.robots:
            raise Refusal("no_such_robot", f"There is no {color} robot on this board.")
        others = {*self.robots.values()}
        others.remove(start := self.robots[color])
        path = self.puzzle.board.slide(color, start, direction, others)
        slide = Slide(color, checked_direction(direction), path)
        return Position(self.puzzle, {**self.robots, color: path[-1]}, (*self.slides, slide))

    def legal_moves(self) -> list[Move]:
        """Every `(color, direction)` that `move` accepts."""
        return self.puzzle.board._legal_moves(self.robots)

    def __repr__(self) -> str:
        return f"<Position of {self.puzzle!r}, moves: {len(self.slides)}{', solved' if self.solved else ''}>"

    def __str__(self) -> str:
        route = ", ".join(f"{slide.robot} {slide.direction}" for slide in self.slides) or "none"
        now = replace(self.puzzle, robots=self.robots)
        return f"{now}\n# moves: {route}{' (solved)' if self.solved else ''}"

    def _repr_svg_(self) -> str:
        heading = f"{'Solved in' if self.solved else 'After'} {counted_moves(len(self.slides))}"
        return scene_svg(replace(puzzle_scene(self.puzzle, self.slides), robots=self.robots), heading)

    @property
    def solved(self) -> bool:
        """Whether a robot that may take the target rests on it, having ricocheted if it must."""
        target = self.puzzle.target
        return target.at in self.robots.values() and any(
            cell == target.at
            and target.color in (color, "any")
            and (not self.puzzle.must_ricochet or len(axes_travelled(self.slides, color)) == 2)
            for color, cell in self.robots.items()
        )


def axes_travelled(slides: Iterable[Slide], color: Color) -> frozenset[bool]:
    """Holds True if the robot has travelled vertically, and False if it has horizontally (Q12)."""
    return frozenset(a[0] == b[0] for s in slides if s.robot == color for a, b in pairwise(s.path))


def counted_moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"
