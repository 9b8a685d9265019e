"""Lowering a rule to about half of the LLVM instructions that numba would write.

The machine code is much the same, but each instruction is built, printed and parsed in Python
first. A rule has no reference counts and no `try`, and its arrays have fixed lengths.
"""

import copy
import functools
from typing import Any

from llvmlite import ir as llvm
from numba.core import cgutils, ir, types
from numba.core.callconv import CPUCallConv, Status
from numba.core.compiler_machinery import register_pass
from numba.core.cpu import CPUContext
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering

from sim.engine.forecasts import forecast

_NUMBER = llvm.IntType(64)
_DATA = 4  # the place of the pointer among an array's parts


class _Calls(CPUCallConv):
    """The callee writes its exception straight to the place where its caller's would go."""

    def call_function(
        self, builder: Any, callee: Any, result: Any, kinds: Any, values: Any, attrs: Any = None
    ) -> tuple[Status, Any]:
        answer = cgutils.alloca_once(builder, self.get_return_type(result).pointee)
        given = self._get_arg_packer(kinds).as_arguments(builder, values)
        code = builder.call(callee, [answer, self._get_excinfo_argument(builder.function), *given])
        failed = builder.icmp_signed("!=", code, code.type(0))
        status = Status(**dict.fromkeys(Status._fields) | {"code": code, "is_error": failed})
        return status, self.context.get_returned_value(builder, result, builder.load(answer))

    def return_status_propagate(self, builder: Any, status: Status) -> None:
        builder.ret(status.code)


class _Context(CPUContext):
    call_conv = property(_Calls)


def _is_a_row(array: Any, index: Any) -> bool:
    fixed = isinstance(array, types.NestedArray) and array.ndim == 1
    return fixed and isinstance(index, types.Integer)


class TerseLower(Lower):
    counts_from_the_end = True  # for a negative index, as Python does

    def init(self) -> None:
        super().init()
        self.context: Any = copy.copy(self.context)
        self.context.__class__ = _Context

    def lower_inst(self, statement: Any) -> None:
        super().lower_inst(statement)
        forecast(self.builder, statement)

    def delvar(self, name: str) -> None:
        if name not in self._blk_local_varmap:  # as numba notes when it releases a variable
            self._singly_assigned_vars.discard(name)

    def lower_expr(self, result: Any, expression: ir.Expr) -> Any:
        if expression.op != "getattr" or not isinstance(result, types.NestedArray):
            return super().lower_expr(result, expression)
        owner = self.typeof(expression.value.name)
        if not isinstance(owner, types.Record):
            return super().lower_expr(result, expression)
        data = cgutils.get_record_member(
            self.builder,
            self.loadvar(expression.value.name),
            owner.offset(expression.attr),
            self.context.get_data_type(result.dtype),
        )
        parts = None, None, result.nitems, result.size, None, result.shape, result.strides
        array = llvm.Constant(self.context.get_value_type(result), parts)
        return self.builder.insert_value(array, data, _DATA)

    def lower_getitem(self, result: Any, expression: Any, array: Any, index: Any, call: Any) -> Any:
        if not _is_a_row(*call.args):
            return super().lower_getitem(result, expression, array, index, call)
        item = self.context.unpack_value(self.builder, call.return_type, self._item(array, index))
        return self.context.cast(self.builder, item, call.return_type, result)

    def lower_setitem(self, array: Any, index: Any, value: Any, call: Any) -> Any:
        if not _is_a_row(*call.args[:2]):
            return super().lower_setitem(array, index, value, call)
        kind = call.args[0].dtype
        item = self._cast_var(value, kind)
        return self.context.pack_value(self.builder, kind, item, self._item(array, index))

    def _item(self, array: ir.Var, index: ir.Var) -> Any:
        """A pointer to it, once the bounds are checked."""
        builder, place = self.builder, self._cast_var(index, types.intp)
        length = _NUMBER(self.typeof(array.name).nitems)
        if self.counts_from_the_end and self.typeof(index.name).signed:
            negative = builder.icmp_signed("<", place, _NUMBER(0))
            place = builder.select(negative, builder.add(place, length), place)
        beyond = builder.icmp_unsigned(">=", place, length)
        within = builder.append_basic_block()
        builder.cbranch(beyond, self._index_error, within).set_weights([1, 1 << 20])
        builder.position_at_end(within)
        return builder.gep(builder.extract_value(self.loadvar(array.name), _DATA), [place], True)

    @functools.cached_property
    def _index_error(self) -> Any:
        block = self.builder.append_basic_block()
        with self.builder.goto_block(block):
            self.call_conv.return_user_exc(self.builder, IndexError, ("index is out of bounds",))
        return block


@register_pass(mutates_CFG=True, analysis_only=False)
class TerseLowering(NativeLowering):
    _name = "terse_lowering"
    lowering_class = TerseLower
