"""Keeping Python's collector out of the command's start and exit, a quarter of a short run."""

import contextlib
import gc
import threading
from collections.abc import Iterator

_START_UP_SECONDS = 3.0  # of imports, which make many objects and little garbage


@contextlib.contextmanager
def collecting_late() -> Iterator[None]:
    """For a process that then exits, and so need not have its cycles sought and freed."""
    gc.disable()
    resume = threading.Timer(_START_UP_SECONDS, gc.enable)
    resume.daemon = True
    resume.start()
    try:
        yield
    finally:
        gc.freeze()
