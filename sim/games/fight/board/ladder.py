"""Die sizes, and the chart of minimum damage ("Die Sizes", Appendix D).

Size 0 is a plain 1, size 1 is a d2, and each from the d12 on adds 2.
"""

from sim.engine.jit import rule

D4, D6, D12 = 2, 3, 6


@rule
def sides_of(size: int) -> int:
    return max(1, min(2 * size, 12))


@rule
def plus_of(size: int) -> int:
    return 2 * max(size - D12, 0)


@rule
def least_face(size: int, minimum: int) -> int:
    """It may be more than the die can show, and is then the result."""
    return max(1, minimum - max(1 - size, 0))


@rule
def mean_of(size: int, minimum: int) -> float:
    least = least_face(size, minimum)
    return (least + max(least, sides_of(size))) / 2 + plus_of(size)
