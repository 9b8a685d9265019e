"""Any legal gangs, under any rules and policies, fight to an end and break no invariant."""

from random import Random

import numpy as np
import pytest

from sim.games.streetfight.book import about, title
from sim.games.streetfight.game import GAME
from sim.games.streetfight.restrictions import MECHANICS
from sim.games.streetfight.terms import AUTOMATICS, Gun, Rank, Skill, Special
from sim.patches import settings_for
from tests.streetfight.matches import gang_of, line

FIGHTS = 24
SWITCHES = [
    name
    for name, x in GAME.settings().items()
    if isinstance(x.default, bool) and "weights." not in name  # or most would play at random
]
CHOICES = {
    **{
        name: GAME.settings()[name].choices
        for name in ("setup", "terrain", "rulings.rapid_fire_deck")
    },
    **dict.fromkeys(("a.policy", "b.policy"), tuple(GAME.policies().stock)),
    **dict.fromkeys(("a.feels", "b.feels"), ("nothing", "nothing", "hate", "fear")),
    "rules.action_card_sets": (0, 1, 1, 3, 8),
    "rules.cards_in_a_row": (0, 0, 1, 2),
    "rules.table_inches": (30, 36, 48),
    "rules.fumble_ones": (2, 4),
}


def any_gun(rng, guns):
    gun = rng.choice(guns)
    return title(gun) + (f" ({title(rng.choice(list(Special)))})" if AUTOMATICS >> gun & 1 else "")


def any_character(rng):
    pistols, rifles = list(Gun)[: Gun.RIFLE], list(Gun)[Gun.RIFLE :]
    weapons = [any_gun(rng, pistols) for _ in range(rng.randint(0, 2))]
    weapons += rng.choice([[], [], ["Shield"], [any_gun(rng, rifles)]])
    weapons += rng.sample(["Knife", "Long Dagger", "Cleaver", "Club"], rng.randint(0, 1))
    skills = [
        title(skill)
        for skill in rng.sample(list(Skill), rng.choice([0, 1, 2, 4, 10]))
        for _ in range(1 if about(skill).get("single") else rng.choice([1, 1, 2, 3]))
    ]
    return line(
        title(rng.choice(list(Rank))), weapons=weapons, skills=skills, woman=rng.random() < 0.1
    )


def any_fight(seed):
    rng = Random(seed)
    given = {name: rng.random() < 0.6 for name in SWITCHES}
    given |= {name: rng.choice(choices) for name, choices in CHOICES.items()}
    given |= {f"{x}.forbid": rng.sample(list(MECHANICS), rng.choice([0, 0, 2])) for x in "ab"}
    given |= {"audit": True, "rules.most_doubling": 3}
    sizes = rng.choices([1, 2, 3, 4, 6, 9, 24], k=2)
    gangs = [gang_of(*(any_character(rng) for _ in range(size))) for size in sizes]
    return gangs, given, rng.choice([0, 0, 4])


def play(seed, **changes):
    gangs, given, campaign = any_fight(seed)
    settings = settings_for(GAME, given | changes)
    matchup = GAME.matchup(*(GAME.check(gang, settings) for gang in gangs), settings, campaign)
    return matchup, matchup.play(seed, 0, FIGHTS).columns, settings


@pytest.mark.parametrize("first", range(0, 200, 20))
def test_every_fight_ends_as_its_ending_says(first):
    for seed in range(first, first + 20):
        matchup, columns, settings = play(seed)
        ending, winner = (np.array(matchup.labels[x])[columns[x]] for x in ("ending", "winner"))
        assert (columns["ending"] >= 0).all(), seed
        assert (columns["rounds"] <= settings["rulings.round_limit"]).all(), seed
        assert (winner[columns["timeout"]] == "draw").all(), seed
        for side, other in ("ab", "ba"):
            fielded, down, dead = (columns[f"{x}_of_{side}"] for x in ("fielded", "down", "dead"))
            assert ((dead <= down) & (down <= fielded)).all(), seed
            halved, beaten = ending == "half down", winner != side
            assert ((2 * down >= fielded) == beaten)[halved].all(), seed
            assert (fielded[(ending == "forfeit") & (winner == other)] == 0).all(), seed


def test_the_audit_changes_no_result():
    for seed in range(10):
        np.testing.assert_equal(play(seed)[1], play(seed, audit=False)[1])
