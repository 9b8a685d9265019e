"""Results go to standard output, and everything else to standard error."""

import contextlib
import io
import json
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from sim.results.pairings import PairingsResult
    from sim.results.result import Result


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
    result: "Result", as_json: bool, behaviour: bool = False, models: bool = False
) -> None:
    """`behaviour` and `models` are for the results that have those tables."""
    audited = cast("PairingsResult", result)
    if as_json:
        warn(result.warnings)
        show_json(rows_of(audited.behaviour if behaviour else result.summary))
        return
    blocks = [audited._model_table().as_text()] if models else []
    if behaviour:
        table = audited._behaviour_table()
        blocks.append(f"{table.title}\n{table.as_text()}")
    show(result, *blocks)


def say_files(result: "Result") -> None:
    for path in result._written.values():
        say(f"Wrote {path}")


@contextlib.contextmanager
def resumable() -> Iterator[None]:
    """At Ctrl-C, say how to go on."""
    try:
        yield
    except KeyboardInterrupt as stop:
        lost = ["Nothing was kept. A run that is given --out FOLDER can be resumed."]
        say(" ".join(["\nStopped.", *getattr(stop, "__notes__", lost)]))
        raise
