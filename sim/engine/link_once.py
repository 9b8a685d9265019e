"""A numba pipeline that leaves a rule as LLVM IR, for its entry point to optimise once.

The stock pipeline optimises and emits every function together with all that it calls, so its cost
grows with the square of the call depth. This one leans on numba's private API, which is why
`jit.py` turns it on only for the versions it was tested with.
"""

import functools
from types import SimpleNamespace
from typing import Any

from llvmlite import binding
from numba.core import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, DefaultPassBuilder
from numba.core.typed_passes import NativeLowering, NopythonRewrites
from numba.core.untyped_passes import InlineClosureLikes, IRProcessing

from sim.engine.blanks import FoldBlanks
from sim.engine.forecasts import NameBranches, is_seldom_run, name_of
from sim.engine.lean import lowering_for

# Rules are small and many, and inlining more of them is worth an eighth of the run time. The option
# is global, but it reaches only functions that carry the hint, which numba's own do not.
binding.set_option("", "-inlinehint-threshold=2500")

# Every pass over every rule spells out its arguments' types for an event that nobody reads. For a
# record as large as a battle, that would be a third of the compile.
types.Record.__repr__ = functools.cache(types.Record.__repr__)  # type: ignore[method-assign]

# These serve comprehensions and array expressions, which allocate, and so are in no rule.
_NEEDLESS = (InlineClosureLikes, NopythonRewrites)


def _linked(modules: list[Any]) -> Any:
    """A copy of them all as one. By halves, since each link reads all that it is linking into."""
    if len(modules) == 1:
        return modules[0].clone()
    whole = _linked(modules[: len(modules) // 2])
    whole.link_in(_linked(modules[len(modules) // 2 :]))
    return whole


class _UnemittedLibrary(JITCodeLibrary):
    codegen = SimpleNamespace(set_env=lambda name, env: None)
    attributes: tuple[str, ...] = ()

    def finalize(self) -> None:
        self._finalized = True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        for function in module.functions:
            if not function.is_declaration and function.linkage.name == "external":
                for attribute in self.attributes:
                    function.add_function_attribute(attribute)

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    def _get_module_for_linking(self) -> Any:
        libraries = self._beneath()
        rules = [each for each in libraries if isinstance(each, _UnemittedLibrary)]
        whole = _linked([each._final_module for each in (self, *rules)])
        for library in libraries:
            if not isinstance(library, _UnemittedLibrary):
                whole.link_in(library._get_module_for_linking(), preserve=True)
        own = {
            function.name
            for function in self._final_module.functions
            if not function.is_declaration
        }
        for function in whole.functions:
            if not function.is_declaration:
                # Internal linkage lets LLVM see every caller, and so drop the error plumbing.
                function.linkage = "linkonce_odr" if function.name in own else "internal"
        return whole

    def _beneath(self) -> list[Any]:
        """Every library that this one calls, directly or not, each once."""
        found = [self]
        for library in found:
            if isinstance(library, _UnemittedLibrary):
                found += [x for x in dict.fromkeys(library._linking_libraries) if x not in found]
        return found[1:]


class LinkOnce(Compiler):
    attributes: tuple[str, ...] = ("inlinehint",)  # LLVM's, for the function that is compiled

    def __init__(self, typingctx: Any, targetctx: Any, library: Any, *rest: Any) -> None:
        unemitted = _UnemittedLibrary(targetctx.codegen(), "rule")
        unemitted.attributes = self.attributes
        super().__init__(typingctx, targetctx, unemitted, *rest)

    def define_pipelines(self) -> list[Any]:
        if is_seldom_run(name_of(self.state.func_id)):
            self.state.library.attributes += ("cold", "minsize", "optsize")
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        lowering = lowering_for(self.state.func_id.modname)
        pipeline.passes = [
            (lowering if step is NativeLowering else step, about)
            for step, about in pipeline.passes
            if step not in _NEEDLESS
        ]
        pipeline.add_pass_after(FoldBlanks, IRProcessing)
        pipeline.add_pass_after(NameBranches, IRProcessing)
        pipeline.finalize()
        return [pipeline]


class LinkOnceRare(LinkOnce):
    attributes = ("cold", "noinline")
