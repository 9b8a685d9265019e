"""Results go to standard output, and everything else to standard error."""

import io
import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sim.results.pairings import PairingsResult


def show(*blocks: object) -> None:
    sys.stdout.write("\n\n".join(map(str, blocks)) + "\n")
    sys.stdout.flush()


def show_file(text: str) -> None:
    """As UTF-8 whatever the locale, since it is meant to be saved."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    show(text.rstrip())


def say(message: str) -> None:
    sys.stderr.write(f"{message}\n")
    sys.stderr.flush()


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}")


def rows_of(table: Any) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads(table.to_json(orient="records", double_precision=15))
    return rows


def show_json(rows: object) -> None:
    show(json.dumps(rows, indent=2))


def show_result(
    result: "PairingsResult", as_json: bool, behaviour: bool, models: bool = True
) -> None:
    if as_json:
        warn(result.warnings)
        show_json(rows_of(result.behaviour if behaviour else result.summary))
        return
    blocks = [result._model_table().as_text()] if models else []
    if behaviour:
        table = result._behaviour_table()
        blocks.append(f"{table.title}\n{table.as_text()}")
    show(result, *blocks)
