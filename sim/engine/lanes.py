"""Eight float32 values worked on at once: SIMD registers when compiled, numpy when interpreted.

Geometry asks one question of many bases or pieces, too few for LLVM to vectorize a loop over them.
Lanes take `abs` and `+ - * /`, with lanes or a float on the right. `<` gives a bit set of lanes.
Both modes round alike, since every operation is a single IEEE one.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from sim.engine.bitsets import BLOCK
from sim.engine.jit import rule
from sim.engine.records import Array

WIDTH = BLOCK
FARTHEST = 1 << 62


class Lanes:
    def __init__(self, values: Any) -> None:
        self.values: Any = values.values if isinstance(values, Lanes) else np.float32(values)

    def __add__(self, other: "Operand") -> "Lanes":
        return Lanes(self.values + Lanes(other).values)

    def __sub__(self, other: "Operand") -> "Lanes":
        return Lanes(self.values - Lanes(other).values)

    def __mul__(self, other: "Operand") -> "Lanes":
        return Lanes(self.values * Lanes(other).values)

    def __truediv__(self, other: "Operand") -> "Lanes":
        with np.errstate(all="ignore"):  # unused lanes may hold anything
            return Lanes(self.values / Lanes(other).values)

    def __abs__(self) -> "Lanes":
        return Lanes(np.abs(self.values))

    def __lt__(self, other: "Operand") -> int:
        return sum(1 << int(lane) for lane in np.flatnonzero(self.values < Lanes(other).values))


Operand = Lanes | float | np.float32


def load(array: Array[np.float32], start: int) -> Lanes:
    """The block of `array` that begins at `start`, which must come from `blocks`."""
    return Lanes(np.asarray(array)[start : start + WIDTH])


def root(lanes: Lanes) -> Lanes:
    return Lanes(np.sqrt(lanes.values))


def lesser(one: Lanes, other: Lanes) -> Lanes:
    return Lanes(np.where(one.values < other.values, one.values, other.values))


def greater(one: Lanes, other: Lanes) -> Lanes:
    return Lanes(np.where(one.values > other.values, one.values, other.values))


def least(lanes: Lanes, among: int) -> int:
    """The lane of the non-empty set `among` with the smallest value, as `lane + WIDTH * rank`.

    Values must not be negative. Ranks order them to six digits, and can be compared between blocks.
    """
    ranks = lanes.values.view(np.int32) & -WIDTH
    return min(int(ranks[lane]) + lane for lane in range(WIDTH) if among >> lane & 1)


@rule
def nearer(best: int, lanes: Lanes, among: int, start: int) -> int:
    """Fold one block into a search for the least value, which begins at FARTHEST."""
    key = least(lanes, among >> start)
    return min(best, key // WIDTH << 6 | start | key & WIDTH - 1)


@rule
def found_by(best: int) -> int:
    """The member that a search with `nearer` found, or -1."""
    return -1 if best == FARTHEST else best & 63


@rule
def lift(found: int, among: int, start: int) -> int:
    """The members of `among` that are the lanes `found` of the block at `start`."""
    return (found & among >> start) << start


# What follows teaches numba the class and its functions.

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_FLAGS = ir.VectorType(ir.IntType(1), WIDTH)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        super().__init__(manager, kind, _VECTOR)


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    if value.type != _VECTOR.element:
        value = builder.fptrunc(value, _VECTOR.element)
    first = builder.insert_element(_VECTOR(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))


def _llvm(builder: Any, name: str, result: Any, vector: Any) -> Any:
    kind = ir.FunctionType(result, [vector.type])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}")
    return builder.call(function, [vector])


def _compare(builder: Any, relation: str, left: Any, right: Any) -> Any:
    flags = builder.fcmp_ordered(relation, left, right)
    return builder.zext(builder.bitcast(flags, ir.IntType(WIDTH)), ir.IntType(64))


def _choose(builder: Any, relation: str, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(relation, left, right), left, right)


def _teach_operator(function: Any, result: Any, emit: Any) -> None:
    @type_callable(function)
    def _type(context: Any) -> Any:
        return lambda a, b: (
            result if a == _LANES and b in (_LANES, types.float64, types.float32) else None
        )

    @lower_builtin(function, _LanesType, _LanesType)
    @lower_builtin(function, _LanesType, types.Float)
    def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, args[0], _spread(builder, args[1]))


def _teach_function(function: Any, name: str) -> None:
    @type_callable(function)
    def _type(context: Any) -> Any:
        return lambda lanes: _LANES if lanes == _LANES else None

    @lower_builtin(function, _LanesType)
    def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _llvm(builder, f"{name}.v{WIDTH}f32", _VECTOR, args[0])


_teach_operator(operator.add, _LANES, ir.IRBuilder.fadd)
_teach_operator(operator.sub, _LANES, ir.IRBuilder.fsub)
_teach_operator(operator.mul, _LANES, ir.IRBuilder.fmul)
_teach_operator(operator.truediv, _LANES, ir.IRBuilder.fdiv)
_teach_operator(operator.lt, types.int64, lambda builder, a, b: _compare(builder, "<", a, b))
_teach_operator(lesser, _LANES, lambda builder, a, b: _choose(builder, "<", a, b))
_teach_operator(greater, _LANES, lambda builder, a, b: _choose(builder, ">", a, b))
_teach_function(abs, "fabs")
_teach_function(root, "sqrt")


@type_callable(load)
def _type_load(context: Any) -> Any:
    return lambda array, start: _LANES if array.dtype == types.float32 else None


@lower_builtin(load, types.Array, types.Integer)
def _lower_load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    pointer = builder.bitcast(builder.gep(data, [args[1]]), _VECTOR.as_pointer())
    return builder.load(pointer, align=4)


@type_callable(least)
def _type_least(context: Any) -> Any:
    return lambda lanes, among: types.int64


@lower_builtin(least, _LanesType, types.Integer)
def _lower_least(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    integers = ir.VectorType(ir.IntType(32), WIDTH)
    ranks = builder.and_(builder.bitcast(args[0], integers), integers([-WIDTH] * WIDTH))
    keys = builder.or_(ranks, integers(list(range(WIDTH))))
    wanted = builder.bitcast(builder.trunc(args[1], ir.IntType(WIDTH)), _FLAGS)
    keys = builder.select(wanted, keys, integers([-1] * WIDTH))
    smallest = _llvm(builder, f"vector.reduce.umin.v{WIDTH}i32", integers.element, keys)
    return builder.zext(smallest, ir.IntType(64))
