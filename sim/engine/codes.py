"""Enumerations whose members compile to plain integers.

numba gives each IntEnum its own type, and so compiles a function again for every enum passed to it.
"""

from enum import EnumType, IntEnum
from typing import Any

from numba import types
from numba.core.typing.templates import AttributeTemplate
from numba.core.typing.typeof import typeof_impl
from numba.extending import infer_getattr, lower_getattr_generic, models, register_model


class _CodesMeta(EnumType):
    pass


class Codes(IntEnum, metaclass=_CodesMeta):
    """An IntEnum that `auto()` numbers from 0, so that members index arrays and bit sets."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return last_values[-1] + 1 if last_values else 0


def plain(*members: Codes) -> tuple[int, ...]:
    """A constant sequence of members, in a form that compiled code can loop over."""
    return tuple(int(member) for member in members)


class _CodesType(types.Dummy):
    def __init__(self, codes: type[Codes]) -> None:
        self.codes = codes
        super().__init__(f"Codes({codes.__module__}.{codes.__name__})")


register_model(_CodesType)(models.OpaqueModel)


@typeof_impl.register(_CodesMeta)
def _typeof_codes(codes: type[Codes], context: Any) -> _CodesType:
    return _CodesType(codes)


@infer_getattr
class _Member(AttributeTemplate):
    key = _CodesType

    def generic_resolve(self, kind: _CodesType, name: str) -> Any:
        return types.int64 if name in kind.codes.__members__ else None


@lower_getattr_generic(_CodesType)
def _lower_member(context: Any, builder: Any, kind: _CodesType, value: Any, name: str) -> Any:
    return context.get_constant(types.int64, int(kind.codes[name]))
