"""Rules that a blank field guards are left out of the compiled code."""

import numba
import pytest

from sim.engine.blanks import declare_blank
from sim.engine.jit import OPTIONS, rule
from sim.engine.records import Record, array_of

pytestmark = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="it is about compiling")


class Wind(Record):
    speed: int


class Weather(Record):
    on: bool
    wind: Wind


class Field(Record):
    weather: Weather
    score: int


class CalmField(Field):
    calm: bool


declare_blank(CalmField, "weather")


def cannot_be_compiled():
    return object()


@rule
def blow(field):
    weather = field.weather
    if weather.on:
        field.score += 100
    field.score += 1 + weather.wind.speed


@rule
def storm(field):
    if field.score < 0 or not field.weather.on:
        field.score += 1
    elif field.weather.wind.speed:
        cannot_be_compiled()


def played(step, kind):
    fields = array_of(kind, 1)
    fields[0].score, fields[0].weather.on, fields[0].weather.wind.speed = 1000, True, 10
    numba.njit(**OPTIONS)(lambda fields: step(fields[0]))(fields)
    return fields[0].score


def test_a_blank_field_reads_as_zero_and_only_in_its_own_type():
    assert played(blow, CalmField) == 1001
    assert played(blow, Field) == 1111


def test_a_branch_that_it_guards_is_never_compiled():
    assert played(storm, CalmField) == 1001
    with pytest.raises(numba.TypingError, match="cannot_be_compiled"):
        played(storm, Field)
