"""Columns: one 16-bit number for each node of a group, with arithmetic on all of them at once.

Sums wrap round, and comparisons are unsigned. A comparison gives a *mask*: all ones where it holds, else 0.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from robotable.ricochet.solver.kernels.layout import GROUP
from robotable.ricochet.solver.kernels.machine import Decorator, Vector, call, operation, repeated


class Column(Protocol):
    """To its right may stand a column, or one integer for all the nodes."""

    def __add__(self, other: "Column | int", /) -> "Column": ...
    def __sub__(self, other: "Column | int", /) -> "Column": ...
    def __mul__(self, other: "Column | int", /) -> "Column": ...
    def __and__(self, other: "Column | int", /) -> "Column": ...
    def __or__(self, other: "Column | int", /) -> "Column": ...
    def __xor__(self, other: "Column | int", /) -> "Column": ...
    def __lshift__(self, other: int, /) -> "Column": ...
    def __rshift__(self, other: int, /) -> "Column": ...
    def __gt__(self, other: "Column | int", /) -> "Column": ...


_COLUMN, _WIDE_COLUMN, _I16 = Vector(GROUP, 16), Vector(GROUP, 32), ir.IntType(16)
_gives_column: Decorator[Column] = operation(lambda _: _COLUMN)
_gives_wide_column: Decorator[Column] = operation(lambda _: _WIDE_COLUMN)
_gives_its_column: Decorator[Column] = operation(lambda start: Vector(GROUP, start.dtype.bitwidth))
_gives_nothing: Decorator[None] = operation(lambda _: types.void)
_gives_int: Decorator[int] = operation(lambda _: types.int64)


def _spread(builder: Any, value: Any, like: Any) -> Any:
    is_column = isinstance(value.type, ir.VectorType)
    return value if is_column else repeated(builder, value, like.type.element, GROUP)


def _compare(builder: Any, how: str, a: Any, b: Any) -> Any:
    return builder.sext(builder.icmp_unsigned(how, a, _spread(builder, b, a)), a.type)


def _define(symbol: Callable[..., Any], emit: Callable[[Any, Any, Any], Any]) -> None:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, values[0], _spread(builder, values[1], values[0]))

    type_callable(symbol)(lambda context: lambda a, b: a if a in (_COLUMN, _WIDE_COLUMN) else None)
    for right in (Vector, types.Integer):
        lower_builtin(symbol, Vector, right)(generate)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.mul, ir.IRBuilder.mul)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.gt, lambda builder, a, b: _compare(builder, ">", a, b))


def _address(builder: Any, start: Any, number: Any) -> Any:
    return builder.gep(
        builder.bitcast(start, ir.VectorType(start.type.pointee, GROUP).as_pointer()), [number]
    )


@_gives_its_column
def load_column(builder: Any, start: Any, number: Any) -> Any:
    """One of the columns that lie one after another from `start`."""
    return builder.load(_address(builder, start, number), align=1)


@_gives_nothing
def store_column(builder: Any, start: Any, number: Any, column: Any) -> None:
    builder.store(column, _address(builder, start, number), align=1)


@_gives_column
def field_column(builder: Any, start: Any, number: Any, lowest: Any) -> Any:
    """Like `load_column` for wider integers, of which it takes 16 bits from the `lowest` on."""
    longer = builder.load(_address(builder, start, number), align=1)
    shift = repeated(builder, lowest, longer.type.element, GROUP)
    return builder.trunc(builder.lshr(longer, shift), ir.VectorType(_I16, GROUP))


@_gives_wide_column
def wide(builder: Any, column: Any) -> Any:
    """The same numbers in 32 bits, which have the operators and can be stored."""
    return builder.zext(column, ir.VectorType(ir.IntType(32), GROUP))


@_gives_column
def equal(builder: Any, a: Any, b: Any) -> Any:
    return _compare(builder, "==", a, b)


@_gives_column
def lesser(builder: Any, a: Any, b: Any) -> Any:
    return call(builder, f"umin.v{GROUP}i16", a.type, a, _spread(builder, b, a))


@_gives_column
def excess(builder: Any, a: Any, b: Any) -> Any:
    """`a - b`, or 0 if that is negative."""
    return call(builder, f"usub.sat.v{GROUP}i16", a.type, a, _spread(builder, b, a))


@_gives_column
def high_product(builder: Any, column: Any, factor: Any) -> Any:
    """`column * factor >> 16`, without wrapping."""
    longer = ir.VectorType(ir.IntType(32), GROUP)
    product = builder.mul(
        builder.zext(column, longer), builder.zext(_spread(builder, factor, column), longer)
    )
    return builder.trunc(builder.lshr(product, longer([16] * GROUP)), column.type)


@_gives_int
def bits_of(builder: Any, mask: Any) -> Any:
    """A bit for each node."""
    bits = builder.bitcast(builder.icmp_signed("<", mask, mask.type(None)), ir.IntType(GROUP))
    return builder.zext(bits, ir.IntType(64))
