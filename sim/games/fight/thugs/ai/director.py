"""The Director's one choice for a group: where it goes, and whether it attacks."""

from sim.engine.bitsets import only_if
from sim.engine.jit import rule
from sim.games.fight.board.choices import pick, pick_from
from sim.games.fight.board.status import policy_of, range_between
from sim.games.fight.referee.steps import ZERO
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.thugs.odds import may_advance, may_attack, thug_accuracy
from sim.games.fight.thugs.stage import has_trait
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import Ask, Trait

_ENGAGES = 100.0  # a group attacks whenever it can


@rule
def _worth_of_steps(bout: Bout, scene: Scene, thugs: Fighter, me: Fighter, steps: int) -> float:
    """In points of Accuracy."""
    policy, at = policy_of(bout, thugs), range_between(me, thugs)
    end = at - steps
    safety = 0.0 if end <= 1 else 0.3 if end == 2 else 1.0 if end == 3 else 2.5
    safety *= policy.enemy_range + (0.0 if me.acted else policy.exposure)
    if may_attack(scene, thugs, me, at, steps):
        return _ENGAGES + thug_accuracy(bout, scene, thugs, end) + safety - 0.01 * abs(steps)
    return safety if has_trait(scene, thugs, Trait.RANGED) else -float(end)


@rule
def choose_advance(bout: Bout, scene: Scene, thugs: Fighter, me: Fighter) -> tuple[int, bool]:
    at, options, best, advised = range_between(me, thugs), 0, -1e9, 0
    for steps in range(-2, 3):
        options |= only_if(may_advance(at, steps), 1 << ZERO + steps)
        if may_advance(at, steps) and _worth_of_steps(bout, scene, thugs, me, steps) > best:
            best, advised = _worth_of_steps(bout, scene, thugs, me, steps), steps
    steps = pick_from(bout, thugs, Ask.ADVANCE, options, ZERO, advised)
    able = may_attack(scene, thugs, me, at, steps)
    return steps, able and pick(bout, thugs, Ask.ATTACK, 0, 1, 1) == 1
