"""What Grenade and Fireball share: an explosion with a radius of Medium.

Rulings: cover and the thrower's bonuses do not count, nor do the target's modifiers. A building in
between shelters a model. Friends are hit too. A blast is aimed at a point, so Stealth does not stop
it, and Chi cannot add to it.
"""

from sim.engine.bases import within
from sim.engine.bitsets import count, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.scenery import crossed, shadows
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.journal import log_place
from sim.games.kungfu.board.odds import harm
from sim.games.kungfu.board.roofs import building_at, overlooked_from
from sim.games.kungfu.board.status import among, enemies, near, out_of_bounds, shielded
from sim.games.kungfu.board.wishes import Wish
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import NOBODY, Blow, Stick, Terrain
from sim.games.kungfu.traits import knock_out_beauty
from sim.games.kungfu.traits.aura_of_the_dragon import feared_by


@rule
def may_aim_at(battle: Battle, model: Model, x: float, y: float, needs_sight: bool) -> bool:
    if min(x, y) < 0.0 or max(x, y) > battle.rules.table_cm:
        return False
    spared = feared_by(battle, model) | knock_out_beauty.spared_by(battle, model)
    if caught(battle, x, y) & (spared | out_of_bounds(battle, model) | shielded(battle, model)):
        return False
    walled_in = among(model, battle.scene.inside & battle.scene.concealed)
    if walled_in and building_at(battle, x, y) != model.roof:
        return False
    flight = ray_to(model.x, model.y, x, y)
    far = flight.length > battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm * 1.0001
    if needs_sight and far and crossed(battle.scenery, battle.terrain[Terrain.WOODS], flight, 0.0):
        return False
    buildings = battle.terrain[Terrain.BUILDING] & ~model.overlooks & ~overlooked_from(battle, x, y)
    return not needs_sight or crossed(battle.scenery, buildings, flight, 0.0) == 0


@rare_rule
def caught(battle: Battle, x: float, y: float) -> int:
    reach = battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm * 0.5
    close = within(battle.bases, battle.now.in_play, x, y, reach)
    buildings = battle.terrain[Terrain.BUILDING] & ~building_at(battle, x, y)
    sheltered, _ = shadows(battle.scenery, buildings, 0, battle.bases, close, x, y, 0.0)
    return close & ~sheltered


@rule
def explode(battle: Battle, model: Model, trait: int, x: float, y: float) -> None:
    log_place(battle, Event.BLAST, model, x, y)
    combat, scene = battle.rules.trait_amount[trait], battle.scene
    if scene.on:
        scene.blast, scene.blaster, scene.blast_x, scene.blast_y = trait, model.id, x, y
    for i in members(caught(battle, x, y)):
        queue(battle, Attack(Blow.BLAST, model.id, i, combat, trait, -1, x, y))


@rare_rule
def blast_worth(battle: Battle, thrower: Model, trait: int, x: float, y: float) -> float:
    total = 0.0
    for i in members(caught(battle, x, y)):
        victim = battle.models[i]
        loss = harm(battle, thrower, victim, battle.rules.trait_amount[trait] - victim.c, 0)
        total += -loss if victim.side == thrower.side else loss
    return total


@rare_rule
def best_point(battle: Battle, model: Model, trait: int, targets: int, needs_sight: bool) -> Wish:
    """Advice: on the one of `targets` with the most company. `gain` is the blast's whole worth."""
    best = Wish()
    for i in members(targets):
        target = battle.models[i]
        # One enemy is not worth it, unless he is all that is left.
        if (
            near(battle, target, enemies(battle, model), battle.rules.sticks[Stick.MEDIUM])
            or count(enemies(battle, model)) == 1
        ):
            gain = blast_worth(battle, model, trait, target.x, target.y)
            if gain > best.gain and may_aim_at(battle, model, target.x, target.y, needs_sight):
                best = Wish(gain, NOBODY, target.x, target.y)
    return best
