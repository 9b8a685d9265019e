"""Leaner machine code for the reads and writes of records, in the packages that ask for it.

- An index is unsigned. numba wraps a signed one before it checks the bounds, which is three
  instructions on the way to each load. Here a negative index is an IndexError.
- LLVM is told that different fields never overlap. To numba a record is only bytes, so that after
  any store, everything would be loaded and checked again.
- Loops are neither unrolled nor vectorised, since they run a few times at most.
"""

import functools
from typing import Any

from llvmlite import ir as llvm
from numba.core import ir, types
from numba.core.analysis import compute_cfg_from_blocks
from numba.core.compiler_machinery import register_pass
from numba.core.typed_passes import NativeLowering

from sim.engine.terse import TerseLower, TerseLowering

_PACKAGES = {"sim.engine.dice."}  # or a draw would be taken to overwrite any field


def declare_lean(package: str) -> None:
    """A promise that no rule of the package indexes an array of a record from its end."""
    _PACKAGES.add(package + ".")


def lowering_for(module: str) -> type[NativeLowering]:
    return _LeanLowering if (module + ".").startswith(tuple(_PACKAGES)) else TerseLowering


class _LeanLower(TerseLower):
    counts_from_the_end = False

    def lower_inst(self, statement: Any) -> None:
        blocks, block = self.function.blocks, self.builder.block
        older, done = len(blocks), len(block.instructions)
        super().lower_inst(statement)
        if id(statement) in self._ways_back:
            self.builder.block.terminator.set_metadata("llvm.loop", self._plain_loop)
        elif place := self._place(statement):
            made = block.instructions[done:] + [
                x for new in blocks[older:] for x in new.instructions
            ]
            for each in made:
                if each.opname in ("load", "store") and _in_a_record(each.operands[-1]):
                    each.set_metadata("tbaa", self._tag(place))

    @functools.cached_property
    def _ways_back(self) -> set[int]:
        """The ids of the statements that jump to the head of a loop from inside it."""
        above = compute_cfg_from_blocks(self.blocks).dominators()
        ends = {label: block.terminator for label, block in self.blocks.items()}
        return {id(end) for label, end in ends.items() if above[label] & set(end.get_targets())}

    @functools.cached_property
    def _plain_loop(self) -> Any:
        add = self.module.add_metadata
        once = add(["llvm.loop.isvectorized", llvm.IntType(32)(1)])
        wishes = add(["llvm.loop.unroll.runtime.disable"]), once
        loop = llvm.MDValue(self.module, [], name=str(len(self.module.metadata)))
        loop.operands = (loop, *wishes)
        return loop

    def _place(self, statement: Any) -> str:
        """A name for the number that a statement reads or writes, or "" if it does neither."""
        node = statement.value if isinstance(statement, ir.Assign) else statement
        if isinstance(node, ir.SetAttr | ir.SetItem | ir.StaticSetItem):
            owner = self.typeof(node.target.name)
        elif isinstance(node, ir.Expr) and node.op in ("getattr", "getitem", "static_getitem"):
            owner = self.typeof(node.value.name)
        else:
            return ""
        if isinstance(owner, types.NestedArray):
            kind, name = owner.dtype, f"one of {owner.shape}"
        elif isinstance(owner, types.Record) and hasattr(node, "attr"):
            kind, name = owner.typeof(node.attr), f"{node.attr} at {owner.offset(node.attr)}"
        else:
            return ""
        return name if isinstance(kind, types.Number | types.Boolean) else ""

    def _tag(self, place: str) -> Any:
        add, zero = self.module.add_metadata, llvm.IntType(64)(0)
        kind = add([place, add(["records"]), zero])
        return add([kind, kind, zero])


def _in_a_record(pointer: Any) -> bool:
    """Rather than in one of numba's temporaries, or in what it keeps for an exception."""
    while isinstance(pointer, llvm.GEPInstr | llvm.CastInstr):
        pointer = pointer.operands[0]
    if isinstance(pointer, llvm.Argument):
        return bool(pointer.name.startswith("arg."))
    return not isinstance(pointer, llvm.AllocaInstr | llvm.GlobalValue)


@register_pass(mutates_CFG=True, analysis_only=False)
class _LeanLowering(NativeLowering):
    _name = "lean_lowering"
    lowering_class = _LeanLower
