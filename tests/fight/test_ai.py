"""How the policies play duels, in compiled matches."""

import numpy as np
import pytest

import sim
from sim.games.fight.building import fighter_from, line_of
from sim.games.fight.game import GAME
from sim.games.fight.terms import Event
from sim.games.protocol import Gang
from sim.settings import resolve
from tests.fight.rules.exotics import exotics

FIGHTERS = [
    name
    for level in (1, 3, 5)
    for name in GAME.field(resolve(GAME.settings(), {"power_level": level}))
]
WEIGHTS = {name: weight for name, weight in GAME.policies().weights.items() if weight.limits}


def stock(name):
    return sim.load_gang(name, game="fight")


def move(*elements, name="X", level=2, **keys):
    return {"name": name, "level": level, "elements": list(elements), **keys}


def gang(*moves, power_level=1, **skills):
    """With no regard for budgets."""
    entry = {"power_level": power_level, "moves": list(moves), "skills": {"defense": 3} | skills}
    return Gang("fight", "Tester", (line_of(fighter_from(entry)),))


def matchup(a, b, **given):
    named = {name.replace("__", "."): value for name, value in given.items()}
    return GAME.matchup(a, b, resolve(GAME.settings(), {"allow_illegal": True, **named}))


def score(a, b, n=4000, **given):
    winners = matchup(a, b, **given).play(1, 0, n).columns["winner"]
    return np.array([1, 0, 0.5])[winners].mean()


def usage(a, b, n=500, **given):
    """Of side a, in a match."""
    pair = matchup(a, b, **given)
    counts = pair.play(1, 0, n).tallies[0].usage
    return {name: count / n for (name, _), count in zip(pair.usage_names(0), counts, strict=True)}


def events(a, b, *kinds, n=100, **given):
    pair = matchup(a, b, **given)
    log = np.concatenate([pair.events(1, index) for index in range(n)])
    return log[np.isin(log["kind"], kinds)]


def policy_match(a, b, n):
    return sim.policy_match(a, b, gangs=FIGHTERS, game="fight", n=n, progress=False)


@pytest.mark.parametrize("rival", ["aggressive", "cautious"])
def test_balanced_beats_the_other_two(rival):
    assert policy_match("balanced", rival, 300).summary.loc[0, "low"] > 0.5


@pytest.mark.parametrize("policy", ["balanced", "aggressive", "cautious"])
def test_each_policy_beats_random_play_with_every_fighter(policy):
    assert policy_match(policy, "random", 50).by_gang["score"].min() > 0.85


def test_the_policies_differ_in_daring():
    hideki = stock("hideki")
    bold, usual, shy = (
        usage(hideki, hideki, a__policy=name) for name in ("aggressive", "balanced", "cautious")
    )
    assert bold["Full Offense"] > usual["Full Offense"] > shy["Full Offense"]
    assert bold["Full Defense"] < usual["Full Defense"] < shy["Full Defense"]


@pytest.mark.parametrize(
    ("name", "mechanic"),
    [
        ("shine", "fighting-spirit"),
        ("kai", "combos"),
        ("dio", "specials"),
        ("house-zoner-3", "supers"),
        ("lexi", "responses"),
        ("fenghuang", "evasion"),
        ("the-wren", "full-offense"),
        ("hideki", "holding"),
        ("house-trickster-5", "full-defense"),
    ],
)
def test_a_fighter_does_worse_without_what_he_is_built_for(name, mechanic):
    assert score(stock(name), stock(name), n=1500, a__forbid=mechanic) < 0.46


@pytest.mark.parametrize("policy", ["balanced", "cautious"])
def test_a_zoner_backs_away_and_a_grappler_closes_in(policy):
    steps = events(stock("house-zoner-3"), stock("house-grappler-3"), Event.STEPS, policy=policy)
    zoner, grappler = (steps["what"][mine] for mine in (steps["who"] == 0, steps["who"] != 0))
    assert zoner.mean() < grappler.mean() > 0
    assert (zoner < 0).mean() > 2 * (grappler < 0).mean()


def test_accuracy_is_bought_only_where_it_can_count():
    counter = stock("house-counter-5")
    log = events(counter, counter, Event.GUARD, Event.TO_HIT, forbid="full-offense")
    paid = np.flatnonzero((log["kind"] == Event.TO_HIT) & (log["whom"] > 0))
    need = log["amount"][paid - 1] - log["what"][paid]
    assert len(paid) > 100
    assert need.min() == 1 and need.max() <= 6


def test_it_stops_shooting_at_one_whose_ranged_response_always_wins():
    shot = move("Ranged", "2x Increased Damage", name="Shot", level=3)
    parry = move("Ranged", "Decreased Damage", name="Parry")
    shooter = gang(shot, move("2x Increased Damage", name="Punch", level=3), ki=4)
    weak, strong = (usage(shooter, gang(parry, ki=ki)) for ki in (1, 10))
    assert strong["Shot"] / strong["Punch"] < 0.5 * weak["Shot"] / weak["Punch"]


def test_it_picks_the_move_that_suits_the_opponents_defence():
    mixer = gang(move("Hits Low", name="Low"), move("Hard to Evade", name="High"))
    blocker, evader = (usage(mixer, foe) for foe in (gang(defense=4), gang(defense=0, evasion=4)))
    assert blocker["Low"] > 2 * blocker["High"]
    assert evader["High"] > 2 * evader["Low"]


def test_it_does_not_try_to_finish_with_a_non_finisher():
    gentle = gang(move("4x Increased Damage", "Non-Finisher"))
    assert matchup(gentle, gang()).play(1, 0, 500).columns["timeout"].mean() < 0.01


@pytest.mark.parametrize(
    "risky",
    [
        move("2x Increased Damage", "Self-Damage", "Self-Stun"),
        move("2x Increased Damage", "Self-Prone"),
        move("2x Increased Damage", "Behind Opponent"),
        move("2x Increased Damage", "Slow Startup"),
        move("2x Increased Damage", "Gradual Effect", "Gradual Delayed Onset"),
        move("Copies Moves"),
        move("Set Up"),
        move("Flight"),
        move("Free Movement"),
        move("Bomb"),
        move("Buff", "Life Bar Drain", buff={"strength": 1}),
    ],
    ids=lambda risky: risky["elements"][-1],
)
def test_a_doubtful_move_never_leaves_its_owner_worse_off(risky):
    usual, skills = move("2x Increased Damage", name="Usual", level=3), {"combo": 2, "ki": 1}
    assert score(gang(usual, risky, **skills), gang(usual, **skills)) > 0.475


@pytest.mark.parametrize(
    "useful",
    [
        move("Gradual Effect"),
        move("Knocks Down"),
        move("Ranged", "2x Increased Damage"),
        move("Entangle"),
        move("Throw"),
        move("Interrupt", "Invincible Interrupt"),
        move("Drain Life (All)"),
        move("Buff", buff={"strength": 2}),
    ],
    ids=lambda useful: useful["elements"][0],
)
def test_a_good_element_is_put_to_use(useful):
    usual, skills = move(name="Usual"), {"tactics": 3, "ki": 4}
    assert score(gang(usual, useful, **skills), gang(usual, **skills)) > 0.52


def test_plain_moves_do_not_crowd_the_good_ones_out_of_his_combos():
    plain = stock("house-bruiser-5")
    added = ["Air Throw", "Charging Smash", "Flurry of Blows", "Flying Smash", "Flying Knee Thrust"]
    longer = Gang("fight", "Longer", (GAME.edit(plain.lines[0], {"add": added}),))
    assert score(longer, plain) > 0.475


def test_the_leader_hurries_the_last_of_the_clock_and_the_other_slows_it():
    pair = matchup(gang(), gang(), rules__clock=20, b__forbid="fighting-spirit")
    seen = set()
    for index in range(100):
        log = pair.events(1, index)
        lost = np.where(log["kind"] == Event.HIT, log["what"], 0)
        lead = np.cumsum(np.where(log["who"] == 0, -lost, lost))
        shifted = (log["kind"] == Event.CLOCK) & (log["whom"] != 0)
        seen |= set(zip(np.sign(lead[shifted]), np.sign(log["whom"][shifted]), strict=True))
    assert seen == {(1, 1), (-1, -1)}


@pytest.fixture(scope="module")
def league():
    """Outlandish tag teams, which between them give every weight something to decide."""
    fighters = [*exotics()[::3], *(stock(name).lines[0].profile for name in FIGHTERS)]
    teams = zip(fighters, fighters[1:] + fighters[:1], strict=True)
    gangs = [Gang("fight", "Team", tuple(map(line_of, team))) for team in teams]
    draw = np.array([(a, (a + 2) % len(gangs), 0) for a in range(len(gangs))])
    settings = resolve(GAME.settings(), {"teams": "tag", "allow_illegal": True})
    return GAME.tournament(gangs, draw, settings), len(gangs)


@pytest.mark.parametrize("name", WEIGHTS)
def test_each_weight_changes_play(league, name):
    tournament, pairings = league
    policies, played = tournament._rulebooks["policies"], []
    usual = policies[name].copy()
    for limit in WEIGHTS[name].limits:
        policies[name] = limit
        played.append(tournament.play(1, 0, 3 * pairings).columns["activations"])
    policies[name] = usual
    assert (played[0] != played[1]).any()
