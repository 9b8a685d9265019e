"""Gathering what is wrong with a file, so that all of it is told at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from sim import names
from sim.documents import Schema, validate
from sim.errors import InputError

S = TypeVar("S", bound=Schema)


class Problems(list[str]):
    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Note an InputError, and go on after the block."""
        try:
            yield
        except InputError as error:
            self.extend((error.at(place) if place else error).problems)

    def refuse(self) -> None:
        if self:
            raise InputError(*dict.fromkeys(self))

    def salvage(self, schema: type[S], table: object) -> S:
        """The table without its bad keys, whose problems are noted. They must all be optional."""
        if not isinstance(table, Mapping):
            return validate(schema, table)
        spelled: dict[str, object] = {}
        for key, value in table.items():
            known = names.lookup(str(key), schema.model_fields) or str(key)
            if known in spelled:
                self.append(f"the key {known!r} is given twice")
            spelled[known] = value
        try:
            return validate(schema, spelled)
        except InputError:
            sound = {}
            for key, value in spelled.items():
                with self.at():
                    validate(schema, {key: value})
                    sound[key] = value
            return validate(schema, sound)
