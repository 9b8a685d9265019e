"""numba's cache of compiled code, quicker to load. This uses its private API."""

from typing import Any

from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class EntryCache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba would first import all that it can compile, and scipy. A compile does so anyway.
        rtsys.initialize(target_context)
        loaded = None
        with self._guard_against_spurious_io_errors():
            loaded = self._load_overload(sig, target_context)
        # Two first runs at once, for different arguments, may both have taken one file's name.
        return loaded if loaded and loaded.signature.args == tuple(sig) else None
