"""Four floats worked on at once, as in `lanes`, but each rounded as a plain float is.

So a loop over models can be replaced without changing a bit of its answer. Doubles take `abs` and
`+ - * /`, with doubles or a float on the right. `<` gives a bit set of lanes.
Eight at once measured slower, even with AVX-512.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from sim.engine.bitsets import QUAD
from sim.engine.records import Array


class Doubles:
    def __init__(self, values: Any) -> None:
        self.values: Any = values

    def __add__(self, other: "Operand") -> "Doubles":
        return Doubles(self.values + _values(other))

    def __sub__(self, other: "Operand") -> "Doubles":
        return Doubles(self.values - _values(other))

    def __mul__(self, other: "Operand") -> "Doubles":
        return Doubles(self.values * _values(other))

    def __truediv__(self, other: "Operand") -> "Doubles":
        return Doubles(self.values / _values(other))

    def __abs__(self) -> "Doubles":
        return Doubles(np.abs(self.values))

    def __lt__(self, other: "Operand") -> int:
        return _set_of(self.values < _values(other))


Operand = Doubles | float
_BITS = 1 << np.arange(QUAD)


def _values(operand: Operand) -> Any:
    return operand.values if isinstance(operand, Doubles) else operand


def _set_of(flags: Any) -> int:
    return int(flags @ _BITS)


def spread(value: float) -> Doubles:
    return Doubles(np.full(QUAD, float(value)))


def load(array: Array[float], start: int) -> Doubles:
    """The quad of `array` that begins at `start`, which must come from `quads`."""
    return Doubles(np.array(np.asarray(array)[start : start + QUAD]))


def store(array: Array[float], start: int, doubles: Doubles) -> None:
    np.asarray(array)[start : start + QUAD] = doubles.values


def look_up(table: Array[float] | Array[int], places: Doubles) -> Doubles:
    """Places are rounded down, and kept inside the table. Integers must fit in 32 bits."""
    return Doubles(np.asarray(table).take(places.values.astype(int), mode="clip").astype(float))


def whole(doubles: Doubles) -> Doubles:
    """Rounded towards 0."""
    return Doubles(np.trunc(doubles.values))


def root(doubles: Doubles) -> Doubles:
    return Doubles(np.sqrt(doubles.values))


def lesser(one: Doubles, other: Operand) -> Doubles:
    return Doubles(np.where(one.values < _values(other), one.values, _values(other)))


def greater(one: Doubles, other: Operand) -> Doubles:
    return Doubles(np.where(one.values > _values(other), one.values, _values(other)))


def pick(lanes: int, inside: Operand, outside: Operand) -> Doubles:
    """`inside` in that set of lanes, and `outside` in the others."""
    return Doubles(np.where(int(lanes) & _BITS, _values(inside), _values(outside)))


def lane(doubles: Doubles, number: int) -> float:
    """The lane in which `load` puts the element of that number."""
    return float(doubles.values[number % QUAD])


def most(doubles: Doubles) -> float:
    return float(doubles.values.max())


def added_to(total: float, doubles: Doubles) -> float:
    """One lane at a time, in order, since a sum's rounding depends on that."""
    for value in doubles.values:
        total += float(value)
    return total


def union(sets: Array[int], start: int, lanes: int) -> int:
    """Of those lanes of a quad of bit sets."""
    quad = np.asarray(sets)[start : start + QUAD]
    return int(np.bitwise_or.reduce(quad[int(lanes) & _BITS != 0]))


def holding(sets: Array[int], start: int, number: int) -> int:
    """The lanes of a quad of bit sets that hold the number."""
    return _set_of(np.asarray(sets)[start : start + QUAD] >> number & 1)


# What follows teaches numba the class and its functions.

_FLOATS, _FLAGS = ir.VectorType(ir.DoubleType(), QUAD), ir.VectorType(ir.IntType(1), QUAD)
_I32, _I64 = ir.IntType(32), ir.IntType(64)
_PLACES, _SETS = ir.VectorType(_I32, QUAD), ir.VectorType(_I64, QUAD)


class _DoublesType(types.Type):
    def __init__(self) -> None:
        super().__init__("doubles")


_DOUBLES = _DoublesType()
_OPERAND, _INT, _FLOAT = (_DOUBLES, types.float64), types.int64, types.float64


@register_model(_DoublesType)
class _DoublesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _DoublesType) -> None:
        super().__init__(manager, kind, _FLOATS)


def _teach(function: Any, result: Any, emit: Callable[..., Any], *accepted: Any) -> None:
    """Each of `accepted` is for one argument: a type, a tuple of types, or `types.NestedArray`."""

    def fits(kind: Any, wanted: Any) -> bool:
        if wanted is types.NestedArray:
            return isinstance(kind, wanted) and kind.dtype in (_INT, _FLOAT)
        return types.unliteral(kind) in (wanted if isinstance(wanted, tuple) else (wanted,))

    def typed(*kinds: Any) -> Any:
        return result if all(map(fits, kinds, accepted)) else None

    # numba reads the number of arguments from the signature.
    typers = (lambda a: typed(a), lambda a, b: typed(a, b), lambda a, b, c: typed(a, b, c))
    type_callable(function)(lambda context: typers[len(accepted) - 1])

    @lower_builtin(function, *(_DOUBLES if x == _DOUBLES else types.Any for x in accepted))
    def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = []
        for kind, wanted, value in zip(signature.args, accepted, args, strict=True):
            if wanted is types.NestedArray:
                data = context.make_array(kind)(context, builder, value).data
                value = data, context.get_data_type(kind.dtype), kind.nitems
            values.append(_spread(builder, value) if wanted == _OPERAND else value)
        return emit(builder, *values)


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _FLOATS:
        return value
    first = builder.insert_element(ir.VectorType(value.type, QUAD)(None), value, _I32(0))
    return builder.shuffle_vector(first, first, _PLACES(None))


def _llvm(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), args)


def _as_set(builder: Any, flags: Any) -> Any:
    return builder.zext(builder.bitcast(flags, ir.IntType(QUAD)), _I64)


def _pick(builder: Any, lanes: Any, inside: Any, outside: Any) -> Any:
    flags = builder.bitcast(builder.trunc(lanes, ir.IntType(QUAD)), _FLAGS)
    return builder.select(flags, inside, outside)


def _lesser(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", one, other), one, other)


def _greater(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", one, other), one, other)


def _load(builder: Any, array: Any, start: Any) -> Any:
    data, element, _ = array
    quad = ir.VectorType(element, QUAD).as_pointer()
    return builder.load(builder.bitcast(builder.gep(data, [start]), quad), align=8)


def _store(builder: Any, array: Any, start: Any, doubles: Any) -> None:
    quad = builder.bitcast(builder.gep(array[0], [start]), _FLOATS.as_pointer())
    builder.store(doubles, quad, align=8)


def _look_up(builder: Any, table: Any, places: Any) -> Any:
    data, element, length = table
    places = _greater(builder, places, _FLOATS([0.0] * QUAD))
    places = builder.fptosi(_lesser(builder, places, _FLOATS([length - 1.0] * QUAD)), _PLACES)
    found = ir.VectorType(element, QUAD)(None)
    for number in map(_I32, range(QUAD)):
        place = builder.zext(builder.extract_element(places, number), _I64)
        found = builder.insert_element(found, builder.load(builder.gep(data, [place])), number)
    return builder.sitofp(builder.trunc(found, _PLACES), _FLOATS) if element == _I64 else found


def _most(builder: Any, doubles: Any) -> Any:
    for step in (2, 1):
        others = _PLACES([number ^ step for number in range(QUAD)])
        doubles = _greater(builder, doubles, builder.shuffle_vector(doubles, doubles, others))
    return builder.extract_element(doubles, _I32(0))


def _lane(builder: Any, doubles: Any, number: Any) -> Any:
    return builder.extract_element(doubles, builder.and_(number, _I64(QUAD - 1)))


def _added_to(builder: Any, total: Any, doubles: Any) -> Any:
    return _llvm(builder, f"vector.reduce.fadd.v{QUAD}f64", total.type, total, doubles)


def _union(builder: Any, sets: Any, start: Any, lanes: Any) -> Any:
    chosen = _pick(builder, lanes, _load(builder, sets, start), _SETS(None))
    return _llvm(builder, f"vector.reduce.or.v{QUAD}i64", _I64, chosen)


def _holding(builder: Any, sets: Any, start: Any, number: Any) -> Any:
    held = builder.and_(_load(builder, sets, start), _spread(builder, builder.shl(_I64(1), number)))
    return _as_set(builder, builder.icmp_unsigned("!=", held, _SETS(None)))


def _below(builder: Any, one: Any, other: Any) -> Any:
    return _as_set(builder, builder.fcmp_ordered("<", one, other))


def _each(name: str) -> Callable[..., Any]:
    return lambda builder, doubles: _llvm(builder, f"{name}.v{QUAD}f64", _FLOATS, doubles)


_teach(operator.add, _DOUBLES, ir.IRBuilder.fadd, _DOUBLES, _OPERAND)
_teach(operator.sub, _DOUBLES, ir.IRBuilder.fsub, _DOUBLES, _OPERAND)
_teach(operator.mul, _DOUBLES, ir.IRBuilder.fmul, _DOUBLES, _OPERAND)
_teach(operator.truediv, _DOUBLES, ir.IRBuilder.fdiv, _DOUBLES, _OPERAND)
_teach(operator.lt, _INT, _below, _DOUBLES, _OPERAND)
_teach(abs, _DOUBLES, _each("fabs"), _DOUBLES)
_teach(spread, _DOUBLES, _spread, _FLOAT)
_teach(load, _DOUBLES, _load, types.NestedArray, _INT)
_teach(store, types.none, _store, types.NestedArray, _INT, _DOUBLES)
_teach(look_up, _DOUBLES, _look_up, types.NestedArray, _DOUBLES)
_teach(whole, _DOUBLES, _each("trunc"), _DOUBLES)
_teach(root, _DOUBLES, _each("sqrt"), _DOUBLES)
_teach(lesser, _DOUBLES, _lesser, _DOUBLES, _OPERAND)
_teach(greater, _DOUBLES, _greater, _DOUBLES, _OPERAND)
_teach(pick, _DOUBLES, _pick, _INT, _OPERAND, _OPERAND)
_teach(lane, _FLOAT, _lane, _DOUBLES, _INT)
_teach(most, _FLOAT, _most, _DOUBLES)
_teach(added_to, _FLOAT, _added_to, _FLOAT, _DOUBLES)
_teach(union, _INT, _union, types.NestedArray, _INT, _INT)
_teach(holding, _INT, _holding, types.NestedArray, _INT, _INT)
