"""A gang as it was understood, with what each model's cost is made of."""

import dataclasses
import textwrap
from collections.abc import Sequence

from sim.games.protocol import Game, Gang, Row
from sim.games.scribe import Bill
from sim.rosters import claims
from sim.settings import Settings


def repriced(gang: Gang, game: Game, settings: Settings) -> Gang:
    """One that the game refused is still at the book's prices, and has no warnings."""
    if gang.allies:
        return Gang.alliance([repriced(ally, game, settings) for ally in gang.allies])
    bill = game.scribe().bill
    lines = (dataclasses.replace(x, points=bill(x, settings).points) for x in gang.lines)
    gang = dataclasses.replace(gang, lines=tuple(lines))
    return dataclasses.replace(gang, warnings=(*gang.remarks, *claims.broken(gang)))


def as_text(gang: Gang, game: Game, settings: Settings) -> str:
    heading, *rows = str(gang).split("\n")
    told = [heading]
    for row, line in zip(rows, gang.lines, strict=True):
        bill = game.scribe().bill(line, settings)
        together = f"; {line.count} x {line.points} = {line.count * line.points}"
        sums = [f"{_sum(bill)} = {line.points}{together * (line.count > 1)}", *bill.accounts]
        told += [row, *(each for text in sums for each in _indented(text))]
    return "\n".join(told)


def as_rows(gang: Gang, game: Game, settings: Settings) -> list[Row]:
    shown = ("name", "count", "type", "points", "description")
    return [
        {field: getattr(line, field) for field in shown}
        | {"costs": [{"item": x, "points": n} for x, n in game.scribe().bill(line, settings).items]}
        for line in gang.lines
    ]


def _sum(bill: Bill) -> str:
    return ", ".join(
        f"{name} {cost:{'+' if at else ''}g}" for at, (name, cost) in enumerate(bill.items)
    )


def _indented(text: str) -> Sequence[str]:
    return textwrap.wrap(text, 100, initial_indent=" " * 8, subsequent_indent=" " * 10)
