"""Shorthand for the files that users write, and for how they are refused."""

import json
from pathlib import Path

import pytest

import sim

ROOT = Path(__file__).parents[2]
HERO = {"profile": "Detective"}  # 82 points


def extras(count, *traits):
    return {"type": "Extra", "traits": list(traits), "count": count}


def toml(top, key, tables):
    def pairs(table):
        return [f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in table.items()]

    lines = pairs(top) + [line for table in tables for line in (f"[[{key}]]", *pairs(table))]
    return "\n".join(lines) + "\n"


def refusal(function, *arguments, **options):
    with pytest.raises(sim.InputError) as caught:
        function(*arguments, **options)
    return str(caught.value)
