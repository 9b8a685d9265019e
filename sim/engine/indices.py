"""Compiling a game's rules without Python's negative indices.

numba wraps every signed index before it checks the bounds, which is three instructions on the way
to each load. A package that never counts from the end can say so, and a negative index into an
array of a record is then an IndexError like any other that is out of bounds.
"""

from typing import Any

from numba.core import ir, types
from numba.core.compiler_machinery import FunctionPass, register_pass

_PACKAGES: set[str] = set()


def declare_unsigned_indices(package: str) -> None:
    _PACKAGES.add(package + ".")


@register_pass(mutates_CFG=False, analysis_only=False)
class UnsignIndices(FunctionPass):
    _name = "unsign_indices"

    def __init__(self) -> None:
        FunctionPass.__init__(self)

    def run_pass(self, state: Any) -> bool:
        if not state.func_id.modname.startswith(tuple(_PACKAGES)):
            return False
        for node, call in list(state.calltypes.items()):
            if isinstance(node, ir.SetItem) or (isinstance(node, ir.Expr) and node.op == "getitem"):
                array, index, *value = call.args
                if isinstance(array, types.NestedArray) and isinstance(index, types.Integer):
                    del state.calltypes[node]  # which refuses to overwrite
                    state.calltypes[node] = call.replace(args=(array, types.uintp, *value))
        return True
