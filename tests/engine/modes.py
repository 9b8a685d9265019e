"""Calling an engine function both as plain Python and as machine code."""

import functools

import numba

from sim.engine.jit import OPTIONS


@functools.cache
def compiled(function):
    return numba.njit(**OPTIONS)(function)


def both(function, *arguments):
    """The result of a function that changes nothing, which must be the same to the last bit."""
    result = function(*arguments)
    assert compiled(function)(*arguments) == result
    return result
