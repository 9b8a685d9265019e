"""Named tuples that compiled code can build with keywords and defaults, as Python can.

numba's own support leaves omitted fields out, and gives a tuple the types of its arguments.
"""

import inspect
from typing import Any, TypeVar, get_type_hints

from numba import types
from numba.core.typing import signature
from numba.core.typing.typeof import typeof_impl
from numba.extending import lower_builtin, models, register_model

T = TypeVar("T")

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}


class _StructMeta(type):
    pass


def struct(named_tuple: type[T]) -> type[T]:
    """Decorate a NamedTuple whose fields are int, float or bool."""
    namespace = {
        "__slots__": (),
        "__doc__": named_tuple.__doc__,
        "__module__": named_tuple.__module__,
    }
    made: Any = _StructMeta(named_tuple.__name__, (named_tuple,), namespace)
    result: type[T] = made
    return result


class _Constructor(types.Callable, types.Dummy):
    def __init__(self, made: type) -> None:
        self.made = made
        super().__init__(f"struct({made.__module__}.{made.__name__})")

    def get_call_type(self, context: Any, args: Any, keywords: Any) -> Any:
        parameters = inspect.signature(self.made)
        fields = {name: _SCALARS[hint] for name, hint in get_type_hints(self.made).items()}
        given = parameters.bind(*args, **keywords).arguments
        if not all(context.can_convert(given[name], fields[name]) for name in given):
            return None
        result = types.BaseTuple.from_types(list(fields.values()), self.made)
        return signature(result, *fields.values()).replace(pysig=parameters)

    def get_call_signatures(self) -> tuple[tuple[()], bool]:
        return (), True

    def get_impl_key(self, call: Any) -> Any:
        return _Constructor


register_model(_Constructor)(models.OpaqueModel)


@typeof_impl.register(_StructMeta)
def _typeof_struct(made: type, context: Any) -> _Constructor:
    return _Constructor(made)


@lower_builtin(_Constructor, types.VarArg(types.Any))
def _lower_construct(context: Any, builder: Any, call: Any, args: Any) -> Any:
    return context.make_tuple(builder, call.return_type, args)
