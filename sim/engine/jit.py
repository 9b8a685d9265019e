"""How code gets compiled: `rule` for any function, `Entry` for a game's resolver."""

import contextlib
import gc
import os
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numba
from numba.extending import register_jitable

from sim.engine.cache import EntryCache
from sim.engine.forecasts import Census
from sim.sources import Sources

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS = {"_nrt": False, "error_model": "numpy", "boundscheck": True}
LINK_ONCE_TESTED = {(0, 68)}


def _options(rare: bool) -> dict[str, Any]:
    options = {**OPTIONS, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    if numba.version_info.short not in LINK_ONCE_TESTED or os.environ.get("SIM_STOCK_PIPELINE"):
        return options
    from sim.engine.link_once import LinkOnce, LinkOnceRare

    return {**options, "pipeline_class": LinkOnceRare if rare else LinkOnce}


def rule(function: F) -> F:
    """Let compiled code call `function`, which stays plain Python for tests.

    A rule may not recurse, allocate or print: the first fails to compile, and the last can hang.
    """
    register_jitable(**_options(rare=False))(function)
    return function


def rare_rule(function: F) -> F:
    """A rule that most matches seldom call, and so is kept out of the way of the hot code."""
    register_jitable(**_options(rare=True))(function)
    return function


class Entry:
    """A compiled entry point that releases the GIL and is cached under its sources' digest.

    numba checks only the entry point's own file for edits, so the digest goes into the cache key.
    """

    def __init__(self, function: Callable[..., None], sources: Sources) -> None:
        function.__qualname__ += "_" + sources.digest
        self.call: Any = numba.njit(nogil=True, **OPTIONS)(function)
        self._ready: set[tuple[Any, ...]] = set()
        # After an edit in mid-import, the digest may not describe the code that was loaded.
        if not numba.config.DISABLE_JIT and sources.unchanged() and not Census.open:
            with contextlib.suppress(RuntimeError):  # no writable cache folder anywhere
                self.call._cache = EntryCache(function)

    def compile(self, arguments: tuple[Any, ...], on_compile: Callable[[], None]) -> None:
        """Make the code for these arrays ready, calling `on_compile` if it is not cached."""
        dtypes = tuple(argument.dtype for argument in arguments)  # quicker than numba.typeof
        if numba.config.DISABLE_JIT or dtypes in self._ready:
            return
        listening = numba.core.event.install_listener("numba:compile", _FirstStart(on_compile))
        with listening, _no_collection():
            self.call.compile(tuple(numba.typeof(argument) for argument in arguments))
        self._ready.add(dtypes)


@contextlib.contextmanager
def _no_collection() -> Iterator[None]:
    """A compile keeps millions of objects, which the collector would walk again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _FirstStart(numba.core.event.Listener):
    def __init__(self, callback: Callable[[], None]) -> None:
        self._callbacks = [callback]

    def on_start(self, event: Any) -> None:
        while self._callbacks:
            self._callbacks.pop()()

    def on_end(self, event: Any) -> None:
        pass
