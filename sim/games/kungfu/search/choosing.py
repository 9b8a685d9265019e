"""Choosing among plans by successive halving (Karnin, Koren and Somekh, 2013).

Every plan meets the same imaginary dice, and is judged by its gain over the advised plan on them.
"""

from sim.engine.bitsets import count, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import tactics
from sim.games.kungfu.board.odds import role_of
from sim.games.kungfu.board.status import is_protagonist
from sim.games.kungfu.player_terms import Tactic
from sim.games.kungfu.search.rollouts import furnish, roll_out
from sim.games.kungfu.search.shortlist import for_a_call, for_deployment
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY

_SETTLED = 0.02  # a match that is this close to won or lost is not worth more thought
_ENOUGH = 8  # rollouts to tell that by
_TACTICS = len(Tactic)
_MILLION = 1_000_000


@rule
def is_searching(battle: Battle) -> bool:
    """Whether the next step is for a side that searches."""
    return battle.sides[_chooser(battle)].policy.search.rollouts > 0


@rule
def _chooser(battle: Battle) -> int:
    return battle.acting if battle.deploying == NOBODY else battle.deploying


@rare_rule
def ponder(battle: Battle, sandbox: Battle) -> None:
    """Settle on a plan for the next step."""
    if battle.shortlist.choices == 0:
        furnish(sandbox, battle)
        for side in range(2):
            lessons = battle.lessons[side]
            for lesson in range(len(lessons.taken)):
                lessons.taken[lesson] = lessons.gain[lesson] = 0
    while True:
        battle.shortlist.choices += 1
        deploying = battle.deploying != NOBODY
        i = for_deployment(battle, sandbox) if deploying else for_a_call(battle, sandbox)
        if i == NOBODY:
            return
        plan = battle.shortlist.candidates[_race(battle, sandbox, battle.models[i])].plan
        tactics.adopt(battle, plan)
        battle.mind.pondered |= 1 << i
        # Leaving one model idle settles nothing about the others.
        if not (
            plan.tactic == Tactic.HOLD
            or (battle.shortlist.passing and plan.tactic == Tactic.AS_ADVISED)
        ):
            return


@rule
def _race(battle: Battle, sandbox: Battle, model: Model) -> int:
    """The number of the best candidate."""
    side, candidates = _chooser(battle), battle.shortlist.candidates
    search = battle.sides[side].policy.search
    running, samples = (1 << battle.shortlist.length) - 2, 0
    more = search.rollouts * (2 if is_protagonist(model) else 1)
    while running:
        usual = 0.0
        for sample in range(samples + 1, samples + more + 1):
            advised = roll_out(sandbox, battle, side, candidates[0].plan, sample)
            usual += advised / more
            settled = more >= _ENOUGH and min(usual, 1.0 - usual) < _SETTLED
            if sample == samples + more and settled:
                return 0
            for i in members(running):
                gain = roll_out(sandbox, battle, side, candidates[i].plan, sample) - advised
                candidates[i].gains += gain
                candidates[i].squares += gain * gain
        samples, more = samples + more, 2 * more
        if count(running) == 1:
            break
        running = _leaders(battle, running, (count(running) + 2) // 3)
    if running == 0:
        return 0
    best = candidates[lowest(running)]
    mean = best.gains / samples
    variance = max(0.0, best.squares / samples - mean * mean) / samples
    if mean <= 0.0 or mean * mean < search.doubt * search.doubt * variance:
        return 0
    lesson = role_of(battle.models[best.plan.model]) * _TACTICS + best.plan.tactic
    battle.lessons[side].taken[lesson] += 1
    battle.lessons[side].gain[lesson] += int(mean * _MILLION)
    return lowest(running)


@rule
def _leaders(battle: Battle, running: int, places: int) -> int:
    """The best so many of those that are ahead of the advised plan."""
    leaders, candidates = 0, battle.shortlist.candidates
    for _ in range(places):
        best, most = 0, 0.0
        for i in members(running & ~leaders):
            best, most = (i, candidates[i].gains) if candidates[i].gains > most else (best, most)
        leaders |= 1 << best
    return leaders & ~1
