"""Sets of small numbers (0 to 62), each held as the bits of one integer."""

from collections.abc import Iterator
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model, type_callable

from sim.engine.jit import rule

BLOCK, QUAD = 8, 4


def bits(*numbers: int) -> int:
    """The set of `numbers`. For constants: compiled code uses `1 << number`."""
    return sum(1 << int(number) for number in set(numbers))


def count(bitset: int) -> int:
    return int(bitset).bit_count()


def lowest(bitset: int) -> int:
    """The smallest member, or -1 of the empty set."""
    return (int(bitset) & -int(bitset)).bit_length() - 1


def members(bitset: int) -> Iterator[int]:
    """Each member, smallest first, of the set as it is at the call."""
    return (number for number in range(63) if int(bitset) >> number & 1)


def blocks(bitset: int) -> Iterator[int]:
    """The start of each block of eight numbers in which the set has a member."""
    return (start for start in range(0, 64, BLOCK) if int(bitset) >> start & (1 << BLOCK) - 1)


def quads(bitset: int) -> Iterator[int]:
    """As `blocks`, for four numbers."""
    return (start for start in range(0, 64, QUAD) if int(bitset) >> start & (1 << QUAD) - 1)


@rule
def holds(bitset: int, number: int) -> bool:
    return bitset >> number & 1 != 0


@rule
def only_if(condition: bool, bitset: int) -> int:
    return bitset if condition else 0


@rule
def nth(bitset: int, position: int) -> int:
    """The member with `position` smaller members."""
    for _ in range(position):
        bitset &= bitset - 1
    return lowest(bitset)


# What follows teaches numba `count`, `lowest` and the iterators, as a few CPU instructions.


class _Members(types.SimpleIteratorType):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"members({width})", types.int64)


@register_model(_Members)
class _MembersModel(models.StructModel):
    def __init__(self, manager: Any, kind: _Members) -> None:
        super().__init__(manager, kind, [("left", types.EphemeralPointer(types.int64))])


@type_callable(count)
@type_callable(lowest)
def _type_number(context: Any) -> Any:
    return lambda bitset: types.int64 if isinstance(bitset, types.Integer) else None


@type_callable(members)
def _type_members(context: Any) -> Any:
    return lambda bitset: _Members(1) if isinstance(bitset, types.Integer) else None


@type_callable(blocks)
def _type_blocks(context: Any) -> Any:
    return lambda bitset: _Members(BLOCK) if isinstance(bitset, types.Integer) else None


@type_callable(quads)
def _type_quads(context: Any) -> Any:
    return lambda bitset: _Members(QUAD) if isinstance(bitset, types.Integer) else None


@lower_builtin(count, types.Integer)
def _lower_count(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.ctpop(args[0])


@lower_builtin(lowest, types.Integer)
def _lower_lowest(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    zeros = builder.cttz(args[0], cgutils.false_bit)
    return builder.select(cgutils.is_null(builder, args[0]), zeros.type(-1), zeros)


@lower_builtin(members, types.Integer)
@lower_builtin(blocks, types.Integer)
@lower_builtin(quads, types.Integer)
def _lower_members(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    iterator = context.make_helper(builder, signature.return_type)
    iterator.left = cgutils.alloca_once_value(builder, args[0])
    return iterator._getvalue()


@lower_builtin("iternext", _Members)
@iternext_impl(RefType.UNTRACKED)
def _lower_next(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    pointer = context.make_helper(builder, signature.args[0], args[0]).left
    left = builder.load(pointer)
    result.set_valid(cgutils.is_not_null(builder, left))
    width, number = signature.args[0].width, left.type
    # The mask also shows LLVM that the member is a valid index of a 64-element array.
    start = builder.and_(builder.cttz(left, cgutils.false_bit), number(64 - width))
    result.yield_(start)
    if width == 1:
        rest = builder.sub(left, number(1))
    else:
        rest = builder.not_(builder.shl(number((1 << width) - 1), start))
    builder.store(builder.and_(left, rest), pointer)
