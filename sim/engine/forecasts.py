"""Which way each branch of a rule usually goes, as counted in real matches.

Most of a rulebook is exceptions. Told which branches are rare, LLVM keeps them out of the way of
the usual path, and spends no inlining on them. A forecast is only a hint: a missing or a wrong one
can cost speed, and cannot change a result.
"""

import collections
import copy
import functools
import json
import linecache
import math
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir as llvm
from numba.core import ir
from numba.core.compiler_machinery import FunctionPass, register_pass

from sim.sources import FORECASTS

_GAMES = Path(__file__).parent.parent / "games"
_SUREST = 12
_SELDOM = 3  # branches in a match
_RARE = "seldom run"

Forecasts = dict[str, dict[str, int]]  # by rule, then by branch: log2 of the odds that it is taken


def name_of(function: Any) -> str:
    return f"{function.modname}.{function.func_qualname}"


def file_of(game: str) -> Path:
    """`game` is the name of its folder."""
    return _GAMES / game / FORECASTS


@functools.cache
def _read(game: str) -> Forecasts:
    path = file_of(game)
    return dict(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else {}


def _of_rule(rule: str) -> dict[str, int]:
    game, _, rest = rule.removeprefix("sim.games.").partition(".")
    return {} if Census.open else _read(game).get(rest, {})


def is_seldom_run(rule: str) -> bool:
    """Such a rule is compiled for size, which is quicker done."""
    return _RARE in _of_rule(rule)


class Census:
    """While one is open, rules are compiled to count their branches. Never cache such code."""

    open: "Census | None" = None

    def __init__(self) -> None:
        self._counts: dict[tuple[str, str], np.ndarray] = {}

    def __enter__(self) -> "Census":
        Census.open = self
        return self

    def __exit__(self, *error: object) -> None:
        Census.open = None

    def watch(self, builder: Any, name: tuple[str, str], taken: Any) -> None:
        counts, number = self._counts.setdefault(name, np.zeros(2, np.int64)), llvm.IntType(64)
        first = builder.inttoptr(number(counts.ctypes.data), number.as_pointer())
        count = builder.gep(first, [builder.zext(taken, number)])
        builder.store(builder.add(builder.load(count), number(1)), count)

    def forecasts(self, package: str, matches: int) -> Forecasts:
        """For the rules of a package, named from there on, after so many matches."""
        found: Forecasts = {}
        met: collections.Counter[str] = collections.Counter()
        for (rule, branch), (passed, taken) in sorted(self._counts.items()):
            if rule.startswith(package + "."):
                rule = rule.removeprefix(package + ".")
                odds = round(math.log2((taken + 1) / (passed + 1)))
                found.setdefault(rule, {})[branch] = max(-_SUREST, min(odds, _SUREST))
                met[rule] += passed + taken
        return {
            rule: odds if met[rule] >= _SELDOM * matches else {_RARE: 1}
            for rule, odds in found.items()
        }


@register_pass(mutates_CFG=False, analysis_only=False)
class NameBranches(FunctionPass):
    """By the text of their lines, so that an edit loses only the forecasts of what it touched."""

    _name = "name_branches"

    def __init__(self) -> None:
        FunctionPass.__init__(self)

    def run_pass(self, state: Any) -> bool:
        rule = name_of(state.func_id)
        so_far: collections.Counter[int] = collections.Counter()
        for _, block in sorted(state.func_ir.blocks.items()):
            end = block.terminator
            if isinstance(end, ir.Branch):
                line = zlib.crc32(
                    linecache.getline(end.loc.filename, end.loc.line).strip().encode()
                )
                end.loc = copy.copy(end.loc)  # which later passes hand on, unlike the statement
                end.loc.branch = rule, f"{line & 0xFFFF:04x}.{so_far[line]}"
                so_far[line] += 1
        return False


def forecast(builder: Any, statement: Any) -> None:
    """Mark the statement that has just been lowered, if it is a named branch."""
    if not (isinstance(statement, ir.Branch) and hasattr(statement.loc, "branch")):
        return
    (rule, name), branch = statement.loc.branch, builder.block.terminator
    if Census.open:
        with builder.goto_block(builder.block):
            Census.open.watch(builder, (rule, name), branch.operands[0])
    elif (odds := _of_rule(rule).get(name)) is not None:
        branch.set_weights([1 << max(odds, 0), 1 << max(-odds, 0)])
