"""Compiling a resolver without the rules that it will never need.

`declare_blank` promises that one field of a record type is always all zero. Where a rule is given
such a record, its reads of that field's numbers become constants, and numba then drops the branches
that they guard, unread. The same rules serve the full record too, so nothing is written twice.
"""

from typing import Any

import numba
from numba.core import ir, types
from numba.core.compiler_machinery import FunctionPass, register_pass

from sim.engine.records import Record, array_of

_BLANK_FIELDS: dict[Any, str] = {}


def declare_blank(kind: type[Record], field: str) -> None:
    _BLANK_FIELDS[numba.from_dtype(array_of(kind, 0).dtype)] = field


@register_pass(mutates_CFG=False, analysis_only=False)
class FoldBlanks(FunctionPass):
    _name = "fold_blanks"

    def __init__(self) -> None:
        FunctionPass.__init__(self)

    def run_pass(self, state: Any) -> bool:
        if not any(kind in _BLANK_FIELDS for kind in state.args):
            return False
        definitions, folded = state.func_ir._definitions, False
        for block in state.func_ir.blocks.values():
            for assignment in block.find_insts(ir.Assign):
                kind = _blank_type(state, assignment.value)
                if isinstance(kind, types.Boolean | types.Integer):
                    zero = ir.Const(False if kind == types.boolean else 0, assignment.loc)
                    known = definitions[assignment.target.name]
                    known[:] = [zero if value is assignment.value else value for value in known]
                    assignment.value, folded = zero, True
        return folded


def _source(state: Any, value: Any) -> Any:
    """What a variable stands for, if it is assigned only once."""
    while isinstance(value, ir.Var):
        known = state.func_ir._definitions[value.name]
        value = known[0] if len(known) == 1 else None
    return value


def _blank_type(state: Any, value: Any) -> Any:
    """The type of an expression that reads a blank field, or a part of one. Otherwise None."""
    if not (isinstance(value, ir.Expr) and value.op == "getattr"):
        return None
    parent = _source(state, value.value)
    if isinstance(parent, ir.Arg):
        record = state.args[parent.index]
        return record.typeof(value.attr) if _BLANK_FIELDS.get(record) == value.attr else None
    record = _blank_type(state, parent)
    return record.typeof(value.attr) if isinstance(record, types.Record) else None
