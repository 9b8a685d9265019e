"""The book's charts, spelled out for every roll."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from sim.engine.bitsets import bits
from sim.engine.codes import Codes
from sim.engine.records import array_of
from sim.errors import InputError
from sim.games.factions import numbers
from sim.games.factions.book import table
from sim.games.factions.notation import Reading, damage_record, level_texts
from sim.games.factions.terms import (
    ALL_MATERIALS,
    DROPS,
    INJURY_ROLLS,
    POSTURES,
    Accuracy,
    Ammunition,
    Area,
    Conceal,
    Cover,
    Extra,
    Haste,
    Injury,
    Kind,
    Location,
    Range,
    Sharpness,
    Special,
    Wound,
)
from sim.settings import Settings


def _by_roll(least: Mapping[int, int], rolls: int) -> list[int]:
    """From the least roll for each result. One that is lower than any gives 0."""
    reached = ([x for x, low in least.items() if low <= roll] for roll in range(rolls))
    return [results[-1] if results else 0 for results in reached]


def _by_code(codes: type[Codes], entries: Mapping[str, Any], part: str = "") -> list[Any]:
    found = (entries.get(code.name.lower(), {} if part else 0) for code in codes)
    return [entry.get(part, 0) if part else entry for entry in found]


def _set(codes: type[Codes], settings: Settings, name: str) -> list[int]:
    """`name` has a {} for each code's own."""
    names = (name.format(code.name.lower()) for code in codes)
    return [settings[x] if x in settings.known else 0 for x in names]


@functools.cache
def _printed(reading: Reading) -> Any:
    """All that no setting changes, as an array of one."""
    packed = array_of(numbers.Charts, 1)
    charts, printed = packed[0], table("charts")
    _pack_levels(charts, reading)
    _pack_locations(charts, printed)
    for name in ("initiative", "waking"):
        charts[name] = printed[name]
    losses = {lost: -pen for lost, pen in enumerate(printed["action_losses"], 1)}
    assert max(losses.values()) < numbers.PENS
    charts.action_losses = _by_roll(losses, numbers.PENS)
    charts.health_pen = [0, *printed["health_pen"]]
    moves = {int(metres): roll for metres, roll in printed["move"].items()}
    charts.move_metres = _by_roll(moves, numbers.MOVE_ROLLS)
    charts.area_difficulty = _by_code(Area, printed["areas"], "difficulty")
    charts.area_width = _by_code(Area, printed["areas"], "width")
    for name in printed["stabilization"]["light"]:
        charts[name] = _by_code(Wound, printed["stabilization"], name)
    for injuries in table("injuries")["tables"]:
        rows = injuries["rows"]
        effects = [bits(*(Injury[name.upper()] for name in row[2:])) for row in rows]
        found = _by_roll({number: row[0] for number, row in enumerate(rows)}, INJURY_ROLLS)
        for name in injuries["locations"]:
            first = Location[name.upper()] * INJURY_ROLLS
            charts.injuries[first : first + INJURY_ROLLS] = [effects[row] for row in found]
    return packed


def _pack_levels(charts: Any, reading: Reading) -> None:
    levels = table("levels")
    for field, chart in (
        ("hand_to_hand", "hand_to_hand"),
        ("armed_levels", "armed"),
        ("gunplay_levels", "gunplay"),
    ):
        for level, text in enumerate(level_texts(chart, len(charts[field]))):
            charts[field][level] = damage_record(text, reading)
    for name in ("small_throws", "medium_throws"):
        charts[name] = np.pad(levels[name], ((1, 0), (1, 0))).ravel()
    charts.bow_ranges = [0, *levels["bow_ranges"]]
    charts.unbalanced_throws = _by_code(Conceal, levels["unbalanced_throws"])
    charts.sharpness = _by_code(Sharpness, levels["sharpness"])
    for number, load in enumerate(_by_code(Ammunition, levels["ammunition"])):
        pierces = ALL_MATERIALS if load.get("pierces_all") else 0
        charts.loads[number] = (load["percent"], pierces, load["sixths"])


def _pack_locations(charts: Any, printed: Mapping[str, Any]) -> None:
    rolls, chart = numbers.LOCATION_ROLLS, printed["locations"]
    paired = [Location[name.upper()] for name in chart["paired"]]
    for accuracy in Accuracy:
        column = chart[max(accuracy, Accuracy.MINOR_HIT).name.lower()]
        found = _by_roll({Location[name.upper()]: roll for name, roll in column.items()}, rolls)
        row = slice(accuracy * rolls, (accuracy + 1) * rolls)
        charts.locations[row] = found
        charts.paired[row] = [accuracy <= Accuracy.MINOR_HIT and x in paired for x in found]
    upwards = printed["covered"]["upwards"]
    for cover in list(Cover)[1:]:
        hidden = upwards[: upwards.index(printed["covered"][cover.name.lower()]) + 1]
        charts.covered[cover] = bits(*(Location[name.upper()] for name in hidden))
    limbs = printed["limbs"]
    charts.broken_pen = _by_code(Location, limbs, "pen")
    charts.broken_quickness = _by_code(Location, limbs, "quickness")
    charts.halves_move = bits(*np.flatnonzero(_by_code(Location, limbs, "halves_move")))
    charts.worst_wound = [
        Wound.CRITICAL if limb and not limb.get("mortal") else Wound.MORTAL
        for limb in _by_code(Location, limbs)
    ]


def check_charts(settings: Settings) -> None:
    for codes, name in ((Accuracy, "accuracy.{}.by"), (Wound, "wounds.{}.threshold")):
        steps = _set(codes, settings, name)
        if steps[0] or steps != sorted(set(steps)):
            raise InputError(f"the settings {name.format('*')} must rise from 0, level by level")
    if min(_set(Wound, settings, "wounds.{}.bleeds_every")) < 0:
        raise InputError("the settings wounds.*.bleeds_every cannot be below 0")


def pack_charts(book: Any, settings: Settings) -> None:
    book.charts = _printed(Reading.of(settings))[0]
    charts = book.charts
    rules = book.rules
    still = [0, rules.crouched, rules.crouched, rules.prone]
    charts.position = [*still, *[rules.walking] * POSTURES, *[rules.running] * POSTURES]
    for field, codes, name in (
        ("haste_initiative", Haste, "haste.{}.initiative"),
        ("haste_pen", Haste, "haste.{}.pen"),
        ("special_to_hit", Special, "to_hit.{}"),
        ("extra_to_hit", Extra, "to_hit.{}"),
        ("range_to_hit", Range, "to_hit.{}"),
        ("ranged_defense", Kind, "ranged_defense.{}"),
        ("cover_to_hit", Cover, "cover.{}.to_hit"),
        ("cover_notice", Cover, "cover.{}.notice"),
        ("accuracy_from", Accuracy, "accuracy.{}.by"),
        ("halves", Accuracy, "accuracy.{}.halves"),
        ("threshold", Wound, "wounds.{}.threshold"),
        ("wound_pen", Wound, "wounds.{}.pen"),
        ("stun", Wound, "wounds.{}.stun"),
        ("knock_out", Wound, "wounds.{}.knock_out"),
        ("injury_bonus", Wound, "wounds.{}.injury"),
        ("winded", Wound, "wounds.{}.winded"),
    ):
        charts[field] = _set(codes, settings, name)
    for name, difficulty in table("charts")["no_wound"].items():
        charts[name][Wound.NONE] = difficulty
    charts.accuracy = _by_roll(dict(enumerate(charts.accuracy_from)), numbers.HITS_BY)
    rounds = _set(Wound, settings, "wounds.{}.bleeds_every")
    charts.bleeding = [DROPS // every if every else 0 for every in rounds]
