"""Codes and numbers as words."""

from collections.abc import Iterable
from enum import Enum


def words(code: Enum) -> str:
    return code.name.lower().replace("_", " ")


def hyphened(code: Enum) -> str:
    """As a setting takes it."""
    return code.name.lower().replace("_", "-")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number or 'no'} {one if number == 1 else many or one + 's'}"


def spaced(faces: Iterable[object]) -> str:
    return " ".join(map(str, faces))


def point(x: float, y: float) -> str:
    return f"({x:.1f}, {y:.1f})"
