"""A study's arguments as a call in Python."""

import json
from collections.abc import Mapping
from typing import Any

import pandas as pd

from sim.games.policies import Policy
from sim.games.protocol import Game, Gang
from sim.patches import Patch


def python_call(kind: str, arguments: Mapping[str, Any], game: Game) -> str:
    """What cannot be written out is a variable, under a comment that says what to put in it."""
    writer = _Writer(game)
    each = [f"    {name}={writer.source(value)}," for name, value in arguments.items()]
    return "\n".join([*sorted(writer.imports), "", *writer.comments, f"sim.{kind}(", *each, ")"])


class _Writer:
    def __init__(self, game: Game) -> None:
        self.imports, self.comments = {"import sim"}, list[str]()
        self._game, self._variables = game, dict[int, str]()

    def source(self, value: Any) -> str:
        if isinstance(value, float) and value != value:
            return "None"
        if value is None or isinstance(value, bool | int | float | str):
            return repr(value)
        if isinstance(value, list | tuple):
            return f"[{', '.join(map(self.source, value))}]"
        if isinstance(value, Mapping):
            items = (f"{self.source(key)}: {self.source(each)}" for key, each in value.items())
            return f"{{{', '.join(items)}}}"
        if isinstance(value, Patch):
            return f"sim.Patch({value.game!r}, {self.source(value.settings)}, {value.about!r})"
        if isinstance(value, Policy):
            book = self._game.policies()
            usual = book.load(book.default).weights
            changed = {name: x for name, x in value.weights.items() if usual.get(name) != x}
            named = f"{value.name!r}, {value.about!r}"
            return f"sim.Policy({named}, {self.source(changed)}, origin={value.origin!r})"
        if isinstance(value, pd.DataFrame):
            self.imports.add("import pandas as pd")
            cells = value.astype(object).where(value.notna(), None)
            index = ""
            if value.index.name or value.index.inferred_type == "string":  # it may hold the models
                index = f", pd.Index({self.source(value.index)}, name={value.index.name!r})"
            return f"pd.DataFrame({self.source(cells.to_dict('list'))}{index})"
        if isinstance(value, pd.Series | pd.Index):
            return self.source(value.tolist())
        return self._variable(value)

    def _variable(self, value: object) -> str:
        if id(value) not in self._variables:
            if isinstance(value, Gang):
                noun, told = "gang", f"the gang {json.dumps(value.name, ensure_ascii=False)}"
            else:
                noun, told = "value", f"the {type(value).__name__}"
            self._variables[id(value)] = name = f"{noun}_{len(self._variables) + 1}"
            self.comments.append(f"# {name} is {told}, which was given as an object.")
        return self._variables[id(value)]
