"""Turn files: one given turn as JSON, checked."""

from functools import cached_property
from types import GenericAlias
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictBool,
    TypeAdapter,
    create_model,
    model_validator,
)

from robotable.core.reading import Message, checked
from robotable.core.spelling import Number, Side, TypedCell, TypedWall, lower, lower_keys, record_id, shaped
from robotable.rally.board import elements
from robotable.rally.board.cards import KINDS, REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.robot import FATAL_DAMAGE
from robotable.rally.engine.actions import VariantName
from robotable.rally.variants import VARIANTS

# Any other unknown key is an error, since a misspelt one would silently change the result.
_NOTES = ("expect", "about", "rule", "ruling", "checked", "source", "note", "notes", "comment")


def _in_deck(card: int) -> int:
    if card not in KINDS:
        raise ValueError(f"there is no card {card}; priorities run from 10 to 840 in tens")
    return card


Card = Annotated[Number, AfterValidator(_in_deck)]
_TYPES: dict[elements.Field, Any] = {
    elements.Field.WAY: Side,
    elements.Field.TURN: Annotated[Literal["left", "right"], BeforeValidator(lower)],
    elements.Field.BEAMS: Number,
    elements.Field.REGISTERS: tuple[Number, ...],
}


def _list_of(element: elements.Element) -> Any:
    """The type of a board's list of this element."""
    entry = GenericAlias(tuple, (Number, Number, *(_TYPES[kind] for kind in element.fields.values())))
    typed = Annotated[entry, shaped("x", "y", *element.fields)] if element.fields else TypedCell
    return GenericAlias(tuple, (typed, ...))


class _Typed(Message):
    """Keys may be in any letter case, and `null` stands for the default."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, value: object) -> object:
        fields = {key: field for key, field in lower_keys(value).items() if key not in _NOTES}
        for key in fields:
            if key not in cls.model_fields:
                raise ValueError(f"the key {key!r} is unknown; the keys are {', '.join(cls.model_fields)}")
        return {key: field for key, field in fields.items() if field is not None}


_PARTS: dict[str, Any] = {element.name: (_list_of(element), ()) for element in elements.ELEMENTS}
_GivenElements = create_model(
    "_GivenElements",
    __base__=_Typed,
    width=Number,
    height=Number,
    walls=(tuple[TypedWall, ...], ()),
    **_PARTS,
)


class _GivenBoard(_GivenElements):  # type: ignore[valid-type,misc]  # Its base is made from the table.
    flags: tuple[TypedCell, ...] = ()

    @cached_property
    def course(self) -> Course:
        return Course(**self.model_dump())


class GivenRobot(_Typed):
    name: str = Field(min_length=1)
    at: TypedCell
    facing: Side
    damage: Number = Field(0, ge=0, lt=FATAL_DAMAGE)
    flags: Number = Field(0, ge=0)
    archive: TypedCell | None = None
    powered_down: StrictBool = False
    program: tuple[Card | None, ...] = Field((), max_length=REGISTERS)
    picks: tuple[Number | None, ...] = Field((), max_length=REGISTERS)
    trumps: tuple[str | None, ...] = Field((), max_length=REGISTERS)


class GivenTurn(_Typed):
    id: Annotated[Any, BeforeValidator(record_id)] = None
    variant: Annotated[VariantName, BeforeValidator(lower)] = "classic"
    board: _GivenBoard
    robots: tuple[GivenRobot, ...] = Field(min_length=1)
    registers: Number = Field(REGISTERS, ge=1, le=REGISTERS)
    flop: tuple[Card, ...] = ()
    button: str | None = None

    @property
    def names(self) -> list[str]:
        return [robot.name for robot in self.robots]

    @model_validator(mode="after")
    def _check(self) -> Self:
        variant = VARIANTS[self.variant]
        if len(self.robots) > variant.most_robots:
            raise ValueError(f"{self.variant} takes at most {variant.most_robots} robots")
        if len(self.flop) != variant.flop_size:
            raise ValueError(f"flop: {self.variant} has {variant.flop_size} flop cards, not {len(self.flop)}")
        if self.button is not None and self.button not in self.names:
            raise ValueError(f"button: there is no robot called {self.button!r}")
        cards = [*self.flop, *(card for robot in self.robots for card in robot.program if card)]
        cells = [list(robot.at) for robot in self.robots]
        _require_once(self.names, "two robots are called {!r}")
        _require_once(cells, "two robots are on {}")
        _require_once(cards, "card {} is used twice, and the deck has one of each")
        for robot in self.robots:
            if fault := self._fault(robot):
                raise ValueError(f"robot {robot.name!r} {fault}")
        return self

    def _fault(self, robot: GivenRobot) -> str | None:
        if self.board.course.deadly(robot.at):
            return f"is in a pit or off the board, at {list(robot.at)}"
        if robot.archive and self.board.course.deadly(robot.archive):
            return f"has its archive in a pit or off the board, at {list(robot.archive)}"
        if robot.flags and robot.flags >= len(self.board.flags):
            return f"has {robot.flags} flags, so it has already finished"
        if strangers := [name for name in robot.trumps if name and name not in self.names]:
            return f"trumps {strangers[0]!r}, and there is no such robot"
        if robot.powered_down:
            return None
        if len(robot.program) < self.registers:
            return f"has {len(robot.program)} registers in its program, and needs {self.registers}"
        if None in robot.program[: self.registers] and not self.flop:
            return 'has an open register, which needs "variant":"holdem"'
        return None


def _require_once(values: list[Any], fault: str) -> None:
    for value in values:
        if values.count(value) > 1:
            raise ValueError(fault.format(value))


_TURNS = TypeAdapter(GivenTurn)


def read_turn(record: object) -> GivenTurn:
    """The turn in one parsed JSON object. Raises `BadInput`."""
    return checked(_TURNS, record)
