"""Fewer and better laid branches, for the hottest code. In Python, each is the obvious thing."""

from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from sim.engine.records import Array

T = TypeVar("T", int, float)
_ABREAST = 4


def seldom(condition: int) -> bool:
    """Its truth. The code that it guards is laid out of the way."""
    return bool(condition)


def pick(condition: bool, one: T, other: T) -> T:
    """`one if condition else other`, for a condition that the processor could not guess."""
    return one if condition else other


def count_below(values: Array[T], length: int, limit: T) -> int:
    """Of the first so many of an array in a record. `length` must be a constant."""
    return sum(1 for i in range(length) if values[i] < limit)


@type_callable(seldom)
def _type_seldom(context: Any) -> Any:
    return lambda condition: types.boolean


@lower_builtin(seldom, types.Any)
def _lower_seldom(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    truth = context.is_true(builder, signature.args[0], args[0])
    kind = ir.FunctionType(truth.type, [truth.type] * 2)
    expect = cgutils.get_or_insert_function(builder.module, kind, "llvm.expect.i1")
    return builder.call(expect, [truth, cgutils.false_bit])


@type_callable(pick)
def _type_pick(context: Any) -> Any:
    def typer(condition: Any, one: Any, other: Any) -> Any:
        kind = types.unliteral(one)
        return kind if kind == types.unliteral(other) else None

    return typer


@lower_builtin(pick, types.Boolean, types.Number, types.Number)
def _lower_pick(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    picked = builder.select(*args)
    picked.set_metadata("unpredictable", builder.module.add_metadata([]))
    return picked


@type_callable(count_below)
def _type_count(context: Any) -> Any:
    def typer(values: Any, length: Any, limit: Any) -> Any:
        known = isinstance(values, types.NestedArray) and isinstance(length, types.IntegerLiteral)
        fits = known and length.literal_value <= values.shape[0] and values.dtype == limit
        return types.int64 if fits and limit in (types.int64, types.float64) else None

    return typer


@lower_builtin(count_below, types.NestedArray, types.IntegerLiteral, types.Number)
def _lower_count(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    length, limit, total = signature.args[1].literal_value, args[2], ir.IntType(64)(0)
    compare = builder.fcmp_ordered if signature.args[2] == types.float64 else builder.icmp_signed
    for start in range(0, length, _ABREAST):
        width = min(_ABREAST, length - start)
        limits = ir.VectorType(limit.type, width)(ir.Undefined)
        for lane in range(width):
            limits = builder.insert_element(limits, limit, cgutils.int32_t(lane))
        first = builder.gep(data, [cgutils.int32_t(start)])
        values = builder.load(builder.bitcast(first, limits.type.as_pointer()), align=8)
        below = builder.bitcast(compare("<", values, limits), ir.IntType(width))
        total = builder.add(total, builder.ctpop(builder.zext(below, total.type)))
    return total
