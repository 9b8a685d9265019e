"""Kung Fu under `audit`, which raises as soon as an invariant breaks."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import sim
from sim.games import get_game
from tests.product.files import extras
from tests.product.random_gangs import gang_of

GAME = get_game("kungfu")
KNOWN = GAME.settings()
POLICIES = ("balanced", "aggressive", "cautious", "random")
NUMBERS = {
    name: setting
    for name, setting in KNOWN.items()
    if setting.limits and name.startswith(("rules.", "rulings.", "effects.", "traits."))
}
SWITCHES = [n for n, s in KNOWN.items() if n.startswith("rulings.") and isinstance(s.default, bool)]
TRAITS = list(sim.catalog("traits")["name"])
UNLIMITED = {"allow_illegal": True, "costs.extra.base": 50}  # so that flaws leave a positive cost
CLASHES = [{"Big", "Huge"}, {"Long Move", "Short Move"}]

MODELS = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["Extra", "Bruiser", "Protagonist"]),
        "count": st.integers(1, 2),
        "traits": st.lists(st.sampled_from(TRAITS), max_size=10, unique=True).filter(
            lambda traits: not any(clash <= set(traits) for clash in CLASHES)
        ),
    },
    optional={"q": st.integers(2, 6), "c": st.integers(1, 9)},
)
GANGS = st.lists(MODELS, min_size=1, max_size=7)
RULINGS = st.fixed_dictionaries(
    {name: st.booleans() for name in SWITCHES}
    | {"terrain": st.sampled_from(KNOWN["terrain"].choices)}
    | dict.fromkeys(("a.policy", "b.policy"), st.sampled_from(POLICIES))
)
SCENARIOS = st.fixed_dictionaries(
    {
        part: st.just("random") | st.sampled_from(KNOWN[part].choices)
        for part in ("plot", "location", "complication", "vip")
    }
)
RANDOM = dict.fromkeys(("plot", "location", "complication", "vip"), "random")
EXTREMES = st.fixed_dictionaries(
    {name: st.sampled_from([s.default, *s.limits]) for name, s in NUMBERS.items()}
)


def assert_sound(gangs, n, chosen):
    result = sim.round_robin(gangs, n=n, settings={"audit": True, **chosen}, progress=False)
    limit = chosen.get("rulings.round_limit", KNOWN["rulings.round_limit"].default)
    assert result.matches["rounds"].between(1, limit).all()
    plain = result.matches.query("timeout and plot == 'fight' and kidnapper == 'none'")
    assert (plain["winner"] == "draw").all()
    models = result.models
    assert models["survival"].between(0, 1).all()
    done, taken = (models[name] @ models["count"] for name in ("damage_done", "damage_taken"))
    # A Reinforcement has no roster line to take the damage that is done to him.
    reinforced = result.usage.query("name == 'Reinforcements'")["count"].any()
    assert done >= 0
    assert reinforced or done <= taken + 1e-6


def test_auditing_changes_no_result():
    plain, audited = (
        sim.match("police", "yakuza", n=50, settings={"audit": audit}, progress=False)
        for audit in (False, True)
    )
    assert plain.matches.equals(audited.matches)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("terrain", KNOWN["terrain"].choices)
def test_stock_gangs(policy, terrain):
    assert_sound(None, 10, {"policy": policy, "terrain": terrain})


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(
    "table",
    [{}, {"rules.table_cm": 60, "rulings.base_mm": 40}, {"rules.table_cm": 120}],
    ids=["usual", "cramped", "large"],
)
def test_thirty_models_and_two_protagonists_a_side(policy, table):
    heroes = [{"profile": "Detective"}, {"profile": "Dragon Head"}]
    brutes = {"profile": "Sumo Bodyguard", "count": 2}
    gang = gang_of([*heroes, brutes, extras(13, "Pistol"), extras(13, "Grenade")])
    assert (gang.size, gang.points) == (30, 777)
    chosen = {"points": 800, "policy": policy, "terrain": "dense", **table}
    assert_sound([gang, gang], 20, chosen)
    assert_sound([gang, gang], 20, chosen | RANDOM)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("end", [0, 1], ids=["least", "most"])
def test_every_number_at_one_end_of_its_range(policy, end):
    chosen = {name: setting.limits[end] for name, setting in NUMBERS.items()}
    lengths = {"rulings.round_limit": 20, "rulings.quiet_rounds": 20}
    assert_sound(None, 4, chosen | lengths | {"policy": policy})


@settings(max_examples=40)
@given(GANGS, GANGS, RULINGS)
def test_any_gangs_under_any_rulings(a, b, rulings):
    assert_sound([gang_of(a), gang_of(b)], 16, rulings | UNLIMITED)


@settings(max_examples=30)
@given(GANGS, GANGS, RULINGS, EXTREMES)
def test_any_gangs_under_any_mix_of_extreme_numbers(a, b, rulings, numbers):
    assert_sound([gang_of(a), gang_of(b)], 6, rulings | numbers | UNLIMITED)


@pytest.mark.parametrize("policy", POLICIES)
def test_stock_gangs_in_random_scenarios(policy):
    assert_sound(None, 60, RANDOM | {"policy": policy})


@settings(max_examples=40)
@given(GANGS, GANGS, RULINGS, SCENARIOS)
def test_any_gangs_in_any_scenario(a, b, rulings, scenario):
    assert_sound([gang_of(a), gang_of(b)], 16, rulings | scenario | UNLIMITED)


@settings(max_examples=30)
@given(GANGS, GANGS, RULINGS, EXTREMES)
def test_any_scenario_under_any_mix_of_extreme_numbers(a, b, rulings, numbers):
    brief = {"rulings.round_limit": 12}
    assert_sound([gang_of(a), gang_of(b)], 8, rulings | numbers | brief | RANDOM | UNLIMITED)


@pytest.mark.parametrize("policy", ["balanced", "random"])
def test_several_gangs_a_side_in_random_scenarios(policy):
    sides = [["police", "ninja"], ["triads", "cyborgs"], "supernatural", ["animals", "yakuza"]]
    assert_sound(sides, 40, RANDOM | {"policy": policy})


def test_a_motivation_that_reaches_nobody():
    assert_sound(None, 10, {"policy": "random", "rules.points_per_motivated_extra": 2000})


def test_a_model_that_cannot_be_hurt_is_not_knocked_to_and_fro_for_ever():
    mob = gang_of([extras(15) | {"c": 9}])
    heroes = gang_of([{"type": "Protagonist", "count": 6, "c": 1}])
    harmless = {"effects.wound": 99, "effects.knock_down": 99}
    assert_sound([mob, heroes], 200, harmless | {"allow_illegal": True})


def test_a_gunman_whose_every_shot_is_worth_less_than_nothing():
    traits = ["Throwing Stars", "Two Guns", "Huge", "Acrobat", "Pistol"]
    gang = gang_of([{"type": "Protagonist", "count": 2, "traits": traits}])
    numbers = {"rules.outnumbering": -5, "traits.huge": -9, "effects.limp": 1}
    chosen = {"terrain": "none", "a.policy": "random", "allow_illegal": True}
    assert_sound([gang, gang], 200, numbers | chosen)


SEARCH = {"a.policy": "search", "a.weights.search.rollouts": 1, "a.weights.search.doubt": 0}
WEIGHTS = st.fixed_dictionaries(
    {
        f"weights.{name}": st.sampled_from(weight.limits)
        for name, weight in GAME.policies().weights.items()
        if weight.limits and not name.startswith("search.")
    }
)


@settings(max_examples=12)
@given(GANGS, GANGS, st.one_of(st.just({}), SCENARIOS))
def test_search_with_any_gangs_in_any_scenario(a, b, scenario):
    assert_sound([gang_of(a), gang_of(b)], 1, scenario | SEARCH | UNLIMITED)


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(GANGS, GANGS, WEIGHTS, st.one_of(st.just({}), SCENARIOS))
def test_any_policy_with_its_weights_at_the_ends_of_their_ranges(a, b, weights, scenario):
    assert_sound([gang_of(a), gang_of(b)], 16, weights | scenario | UNLIMITED)
