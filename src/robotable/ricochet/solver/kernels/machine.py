"""What Numba's Python cannot say: pointers, prefetching, atomic operations and vectors.

These emit plain LLVM operations, so they compile for any processor, with or without vector registers.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from robotable.core.kernels import widened
from robotable.ricochet.solver.kernels.layout import BLOCK, Ints

LINE = 8  # Words in a cache line.
TILE = 16  # Tables are transposed in squares of this side.

_I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)


class Vector(types.Type):
    """A fixed number of unsigned integers, held in registers."""

    def __init__(self, size: int, bits: int = 8) -> None:
        self.size, self.bits = size, bits
        super().__init__(f"Vector{size}x{bits}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: object, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(ir.IntType(vector.bits), vector.size))


Result = TypeVar("Result")
Decorator = Callable[[Callable[..., Any]], Callable[..., Result]]


def operation(result: Callable[[Any], Any] = lambda first: first) -> Decorator[Any]:
    """Turn `emit(builder, *values)` into a function for kernels. Integers arrive as 64 bits.

    `result` is given the type of its first argument, and says which type it returns.
    """

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            value = emit(builder, *cgutils.unpack_tuple(builder, packed[0]))
            return context.get_dummy_value() if value is None else value

        def typed(context: Any, *arguments: Any) -> Any:
            kinds = [widened(argument) for argument in arguments]
            return result(kinds[0] if kinds else None)(types.StarArgTuple.from_types(kinds)), generate

        typed.__name__ = emit.__name__
        defined: Callable[..., Any] = intrinsic(typed)
        return defined

    return define


_gives_nothing: Decorator[None] = operation(lambda _: types.void)
_gives_bool: Decorator[bool] = operation(lambda _: types.boolean)
_gives_int: Decorator[int] = operation(lambda _: types.int64)
_gives_pointer: Decorator[Ints] = operation()
_gives_bytes: Decorator[Ints] = operation(lambda _: types.CPointer(types.uint8))
_gives_vector: Decorator[Vector] = operation()
_gives_block: Decorator[Vector] = operation(lambda _: Vector(BLOCK))


def _start_of(context: Any, array: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), generate


# The start of an array. Indexing a pointer skips the test for a negative index.
pointer: Callable[[object], Ints] = intrinsic(_start_of)


def call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), values)


def _shuffle(builder: Any, a: Any, b: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(_I32, len(picks)), picks))


def repeated(builder: Any, value: Any, kind: Any, count: int) -> Any:
    """A vector that holds an integer `count` times."""
    one = builder.insert_element(ir.VectorType(kind, 1)(None), builder.trunc(value, kind), _I32(0))
    return _shuffle(builder, one, one, [0] * count)


def _address(builder: Any, start: Any, index: Any, size: int) -> Any:
    return builder.bitcast(builder.gep(start, [index]), ir.VectorType(_I8, size).as_pointer())


def _bytewise(builder: Any, name: str, a: Any, b: Any) -> Any:
    return call(builder, f"{name}.v{a.type.count}i8", a.type, a, b)


@_gives_pointer
def shifted(builder: Any, start: Any, count: Any) -> Any:
    """A pointer `count` items further on."""
    return builder.gep(start, [count])


@_gives_pointer
def aligned(builder: Any, start: Any) -> Any:
    """The first address from `start` on that begins a cache line. It must point at bytes."""
    return builder.gep(start, [builder.and_(builder.neg(builder.ptrtoint(start, _I64)), _I64(8 * LINE - 1))])


@_gives_bytes
def as_bytes(builder: Any, start: Any) -> Any:
    return builder.bitcast(start, _I8.as_pointer())


@_gives_nothing
def prefetch(builder: Any, start: Any, index: Any) -> None:
    address = builder.bitcast(builder.gep(start, [index]), _I8.as_pointer())
    call(builder, "prefetch.p0", ir.VoidType(), address, _I32(0), _I32(3), _I32(1))


@_gives_int
def lowest_bit(builder: Any, bits: Any) -> Any:
    """The index of the lowest set bit, of which there must be one."""
    return builder.cttz(bits, ir.IntType(1)(1))


@_gives_int
def without_lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.and_(bits, builder.sub(bits, _I64(1)))


@_gives_int
def scatter(builder: Any, key: Any, size: Any) -> Any:
    """A hash of `key` from 0 to `size - 1`, by wrapping multiplication."""
    mixed = builder.mul(key, _I64(0x9E3779B97F4A7C15))
    return builder.lshr(builder.mul(builder.lshr(mixed, _I64(32)), size), _I64(32))


@_gives_int
def bits_equal_or_empty(builder: Any, start: Any, index: Any, word: Any, mask: Any) -> Any:
    """A bit for each of the `LINE` words from `start[index]` on that is 0, or equals `word` within `mask`."""
    kind = ir.VectorType(_I64, LINE)
    words = builder.load(builder.bitcast(builder.gep(start, [index]), kind.as_pointer()), align=1)
    masked = builder.and_(words, repeated(builder, mask, _I64, LINE))
    equal = builder.icmp_signed("==", masked, repeated(builder, builder.and_(word, mask), _I64, LINE))
    empty = builder.icmp_signed("==", words, kind(None))
    return builder.zext(builder.bitcast(builder.or_(equal, empty), _I8), _I64)


@_gives_int
def fetch_add(builder: Any, start: Any, index: Any, amount: Any) -> Any:
    """Add to a word in one step, and return what it was. No other access moves across this one."""
    return builder.atomic_rmw("add", builder.gep(start, [index]), amount, "seq_cst")


@_gives_int
def exchange(builder: Any, start: Any, index: Any, word: Any) -> Any:
    """Like `fetch_add`, but it replaces the word."""
    return builder.atomic_rmw("xchg", builder.gep(start, [index]), word, "seq_cst")


@_gives_int
def load_latest(builder: Any, start: Any, index: Any) -> Any:
    """A word that another thread may change. What that thread wrote before it is then visible too."""
    return builder.load_atomic(builder.gep(start, [index]), "acquire", 8)


@_gives_nothing
def publish(builder: Any) -> None:
    """Other threads see what was written before this no later than what is written after it."""
    builder.fence("release")


@_gives_block
def load_block(builder: Any, start: Any, index: Any) -> Any:
    return builder.load(_address(builder, start, index, BLOCK), align=1)


@_gives_nothing
def store(builder: Any, start: Any, index: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, start, index, vector.type.count), align=1)


@_gives_block
def block_of(builder: Any, byte: Any) -> Any:
    return repeated(builder, byte, _I8, BLOCK)


@_gives_vector
def minimum(builder: Any, a: Any, b: Any) -> Any:
    return _bytewise(builder, "umin", a, b)


@_gives_vector
def maximum(builder: Any, a: Any, b: Any) -> Any:
    return _bytewise(builder, "umax", a, b)


@_gives_vector
def saturating_add(builder: Any, a: Any, b: Any) -> Any:
    return _bytewise(builder, "uadd.sat", a, b)


@_gives_bool
def any_above(builder: Any, a: Any, b: Any) -> Any:
    excess = _bytewise(builder, "usub.sat", a, b)
    words = builder.bitcast(excess, ir.VectorType(_I64, BLOCK // 8))
    return builder.icmp_unsigned(
        "!=", call(builder, f"vector.reduce.or.v{BLOCK // 8}i64", _I64, words), _I64(0)
    )


@_gives_nothing
def least_of_tiles(builder: Any, into: Any, into_stride: Any, tile: Any, source: Any, stride: Any) -> None:
    """`into[i][j] = min(tile[i][j], source[j][i])`. Four perfect shuffles of the rows transpose them."""

    def rows_of(start: Any, step: Any) -> list[Any]:
        return [_address(builder, start, builder.mul(step, _I64(row)), TILE) for row in range(TILE)]

    rows = [builder.load(address, align=1) for address in rows_of(source, stride)]
    half = TILE // 2
    weaves = [[start + i // 2 + i % 2 * TILE for i in range(TILE)] for start in (0, half)]
    for _ in range(4):
        rows = [_shuffle(builder, rows[i], rows[i + half], weave) for i in range(half) for weave in weaves]
    for row, given, wanted in zip(rows, rows_of(tile, stride), rows_of(into, into_stride), strict=True):
        builder.store(_bytewise(builder, "umin", builder.load(given, align=1), row), wanted, align=1)
