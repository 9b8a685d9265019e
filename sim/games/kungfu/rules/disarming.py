"""Losing and regaining weapons ("Disarmed")."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, ray_to
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.rolls import die, random_direction
from sim.games.kungfu.board.sliding import to_piece, to_table_edge
from sim.games.kungfu.board.status import among, bearers, raised
from sim.games.kungfu.locations import ground
from sim.games.kungfu.plots import prizes
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import LOSABLE_WEAPONS, Effect, Purpose, Stick, Weapon


@rare_rule
def disarm(battle: Battle, winner: Model, loser: Model, effect: int, whipped: bool) -> None:
    """A weapon that is `whipped` away goes in a random direction."""
    if battle.scene.on and effect == Effect.GRAB_WEAPON and among(loser, bearers(battle)):
        prizes.snatch(battle, winner, loser)
        return
    weapon = chosen_weapon(battle, winner, loser, LOSABLE_WEAPONS)
    if weapon < 0:
        return
    if effect == Effect.GRAB_WEAPON:
        if not winner.weapons & 1 << weapon:
            set_weapons(battle, winner, winner.weapons | 1 << weapon)
            winner.dropped &= ~(1 << weapon)
            winner.jammed |= loser.jammed & 1 << weapon
            winner.faulty |= loser.faulty & 1 << weapon
    elif weapon != Weapon.PROP_WEAPON:
        _drop(battle, winner, loser, weapon, effect, whipped)
    lose(battle, loser, weapon)


@rule
def chosen_weapon(battle: Battle, winner: Model, loser: Model, kinds: int) -> int:
    options = loser.weapons & kinds
    return pick(battle, winner, options, lowest(options)) if options else -1


@rule
def lose(battle: Battle, model: Model, weapon: int) -> None:
    set_weapons(battle, model, model.weapons & ~(1 << weapon))


@rule
def _drop(
    battle: Battle, winner: Model, loser: Model, weapon: int, effect: int, whipped: bool
) -> None:
    """The weapon slides until scenery or the table's edge stops it."""
    short = battle.rules.sticks[Stick.SHORT]
    path = Ray(loser.x, loser.y, 1.0, 0.0, 0.0)
    if effect == Effect.DISARM_SHORT and not whipped:
        path = ray_to(winner.x, winner.y, loser.x, loser.y)
        path = Ray(loser.x, loser.y, path.dx, path.dy, short)
    elif effect != Effect.DISARM:
        sticks = 1 if whipped else (die(battle, loser, Purpose.TEST) + 1) // 2
        dx, dy = random_direction(battle, loser)
        if dx != 0.0 or dy != 0.0:
            path = Ray(loser.x, loser.y, dx, dy, sticks * short)
    _, blocked = to_piece(battle, raised(battle), path)
    drops = battle.drops[loser.id]
    x, y = along(path, min(blocked, to_table_edge(battle, path)))
    drops.x[weapon], drops.y[weapon] = x, y
    if not (battle.scene.on and ground.swallows(battle, loser, weapon, x, y)):
        loser.dropped |= 1 << weapon


@rule
def pick_up(battle: Battle, model: Model, weapon: int) -> None:
    model.dropped &= ~(1 << weapon)
    set_weapons(battle, model, model.weapons | 1 << weapon)
