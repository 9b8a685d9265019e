"""numba's cache of compiled code, quicker to load. This uses its private API."""

from typing import Any

from llvmlite import binding
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class EntryCache(FunctionCache):
    def save_overload(self, sig: Any, data: Any) -> None:
        # numba would also store, and parse at each start, all of the LLVM code, for callers to
        # inline. Only Python calls an entry point, and needs no more than the names.
        functions = data.library._final_module.functions
        names = (f.name for f in functions if not f.is_declaration and f.linkage.name != "internal")
        stubs = "\n".join(f'define void @"{name}"() {{ unreachable }}' for name in names)
        data.library._shared_module = binding.parse_assembly(stubs)
        super().save_overload(sig, data)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba would first import all that it can compile, and scipy. A compile does so anyway.
        rtsys.initialize(target_context)
        loaded = None
        with self._guard_against_spurious_io_errors():
            loaded = self._load_overload(sig, target_context)
        # Two first runs at once, for different arguments, may both have taken one file's name.
        return loaded if loaded and loaded.signature.args == tuple(sig) else None
