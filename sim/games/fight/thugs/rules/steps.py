"""The steps that a rule grants a Fighter."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.status import has_quality, range_between, spendable
from sim.games.fight.elements import Guard, Quality
from sim.games.fight.referee.responses import follow_up_fee
from sim.games.fight.referee.steps import (
    ZERO,
    evading_fee,
    evading_steps,
    free_step_fee,
    parting_fee,
)
from sim.games.fight.rules.movement import note_evasion, walk
from sim.games.fight.sheets import Move
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Choice
from sim.games.fight.thugs.ai.worth import footing
from sim.games.fight.thugs.state import Scene


@rule
def _choose(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, options: int, paid: bool) -> int:
    """If steps must be `paid` for, he would rather stay."""
    if not options:
        return 0
    at, best, advised = range_between(me, thugs), -1e9, 0
    for place in members(1 << ZERO if paid and holds(options, ZERO) else options):
        worth = footing(bout, scene, me, thugs, abs(at - place + ZERO)) - 0.01 * abs(place - ZERO)
        if worth > best:
            best, advised = worth, place - ZERO
    return pick_from(bout, me, Choice.STEPS, options, ZERO, advised)


@rare_rule
def step_freely(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, wanted: int) -> None:
    """By one of that set of steps, or not at all if none is open."""
    at, options = range_between(me, thugs), 0
    for place in members(wanted):
        options |= only_if(free_step_fee(me, at, place - ZERO) <= spendable(me), 1 << place)
    steps = _choose(bout, scene, me, thugs, options, me.hit_stunned)
    walk(bout, me, thugs, steps, free_step_fee(me, at, steps))


@rare_rule
def part(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, move: Move) -> None:
    """After a Passing or After Mobile move."""
    at, options = range_between(me, thugs), 0
    for steps in range(-3, 4):
        options |= only_if(parting_fee(me, move, at, steps) <= spendable(me), 1 << ZERO + steps)
    steps = _choose(bout, scene, me, thugs, options, me.hit_stunned)
    walk(bout, me, thugs, steps, parting_fee(me, move, at, steps) if steps else 0)


@rule
def reward_evasion(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    """Two Ranges, or Accuracy. A Sidestep gives one Range and the Accuracy too."""
    attack, at = thugs.attack, range_between(me, thugs)
    both, options = attack.guard == Guard.BLOCK_AND_EVADE, evading_steps(me, at, 2, 0)
    if not (options and follow_up_fee(me, thugs, attack, attack.guard)):
        sidesteps = has_quality(me, Quality.SIDESTEP) and not both
        options |= 1 << ZERO | only_if(sidesteps, evading_steps(me, at, 1, 0))
    steps = _choose(bout, scene, me, thugs, options, True)
    walk(bout, me, thugs, steps, evading_fee(me, at, steps) if steps else 0)
    note_evasion(bout, me, steps, both)
