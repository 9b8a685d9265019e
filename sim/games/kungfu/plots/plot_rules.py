"""Setting a plot up, and saying when it is over.

Rulings: the defender's choices are the AI's. A captive Extra who flees the table has got away.
When the defender is wiped out and the objective is still possible, the attacker has won it.
Things are hidden in the plain Props closest to the middle, which cannot then be broken or moved. An
Artefact may share them with a hidden object or civilian, but is never in what the plot must break.
"""

from sim.engine.bitsets import count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance
from sim.engine.scenery import closest, in_reach
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.happenings import progress, tell, tell_at, tell_of_piece
from sim.games.kungfu.board.placing import open_ground_near
from sim.games.kungfu.board.status import has
from sim.games.kungfu.plots import demolition, duels, prizes, secrets
from sim.games.kungfu.scenario_terms import Complication, Goal, Happening, Plot, Variant
from sim.games.kungfu.scene import Prize
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Ending, Fate, Stick, Terrain, Trait


@rule
def items_needed(battle: Battle) -> int:
    """How many plain Props the scenario must have on the table."""
    scene = battle.scene
    hidden = scene.variant == Variant.HIDDEN or scene.variant == Variant.CIVILIAN
    to_break = demolition.ITEMS if scene.plot == Plot.DESTROY_PROPERTY else 0
    to_break += 1 if scene.variant == Variant.DANGEROUS else 0
    if scene.complication == Complication.ARTEFACT:
        return max(battle.rules.hiding_places + to_break, demolition.ITEMS)
    return max(battle.rules.hiding_places, demolition.ITEMS) if hidden or to_break else 0


@rare_rule
def central_items(battle: Battle, wanted: int) -> int:
    """So many of the Props that have no location trait, from the middle outwards."""
    left, chosen, middle = battle.terrain[Terrain.PROP], 0, battle.rules.table_cm * 0.5
    for feature in range(len(battle.scene.pieces)):
        left &= ~battle.scene.pieces[feature]
    for _ in range(min(wanted, count(left))):
        chosen |= 1 << closest(battle.scenery, left & ~chosen, middle, middle)
    return chosen


@rare_rule
def hide(battle: Battle, prize: Prize) -> None:
    to_break = battle.scene.aims.property | battle.scene.aims.prizes[Goal.PLOT].safe
    items = central_items(battle, battle.rules.hiding_places + count(to_break))
    prize.unsearched = items & ~to_break
    battle.scene.fixtures |= prize.unsearched
    _point_out(battle, prize.unsearched)


@rule
def _point_out(battle: Battle, pieces: int) -> None:
    for piece in members(pieces):
        tell_of_piece(battle, Happening.OBJECTIVE, piece)


@rare_rule
def set_up(battle: Battle) -> None:
    """Once the table is laid, and before deployment."""
    scene, prize = battle.scene, battle.scene.aims.prizes[Goal.PLOT]
    if scene.plot == Plot.REVENGE or scene.plot == Plot.CHALLENGE:
        duels.choose_marks(battle)
    elif scene.plot == Plot.DESTROY_PROPERTY:
        scene.aims.property = central_items(battle, demolition.ITEMS)
        _point_out(battle, scene.aims.property)
    if scene.variant == Variant.NONE:
        return
    prize.seekers = 1 << battle.attacker
    prize.heavy = scene.variant == Variant.HEAVY or scene.plot == Plot.CAPTURE_SOMEONE
    if scene.variant == Variant.HEAVY:
        middle = battle.rules.table_cm * 0.5
        prize.x, prize.y = open_ground_near(battle, battle.models[0], middle, middle)
        prize.lying = True
        tell_at(battle, Happening.OBJECTIVE, NOBODY, prize.x, prize.y)
    elif scene.variant == Variant.DANGEROUS:
        prize.safe, prize.dangerous = central_items(battle, 1), True
        _point_out(battle, prize.safe)
    elif scene.variant == Variant.EXTRA:
        _choose_captive(battle, prize)
    else:
        hide(battle, prize)


@rule
def possible_captives(battle: Battle) -> int:
    return battle.sides[1 - battle.attacker].roster & ~battle.now.protagonists


@rule
def _choose_captive(battle: Battle, prize: Prize) -> None:
    # Advice: the toughest who can be taken alive, since the Undead would only crumble for a draw.
    best, most = NOBODY, -1
    for i in members(possible_captives(battle)):
        model = battle.models[i]
        grit = 100 * model.c + model.points + (0 if has(battle, model, Trait.UNDEAD) else 10_000)
        best, most = (i, grit) if grit > most else (best, most)
    best = pick(battle, battle.models[best], possible_captives(battle), best)
    prize.person = 1 << best
    tell(battle, Happening.IS_THE_TARGET, best, 0)


@rule
def bars_deployment(battle: Battle, model: Model, x: float, y: float) -> bool:
    if model.side != battle.attacker:
        return False
    prize = battle.scene.aims.prizes[Goal.PLOT]
    reach = 2 * battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm * 0.5
    if prize.lying:
        return distance(x, y, prize.x, prize.y) < reach
    guarded = only_if(not battle.rulings.deploy_near_property, battle.scene.aims.property)
    return in_reach(battle.scenery, guarded, x, y, reach) != 0


@rare_rule
def on_break(battle: Battle, breaker: Model, piece: int) -> None:
    aims = battle.scene.aims
    if holds(aims.property, piece):
        demolition.on_break(battle, breaker, piece)
    elif holds(aims.prizes[Goal.PLOT].safe, piece):
        progress(battle, breaker)
        prizes.open_safe(battle, breaker)


@rare_rule
def ending(battle: Battle) -> int:
    """PLAYING, unless the plot's own conditions have settled the match."""
    scene, aims, prize = battle.scene, battle.scene.aims, battle.scene.aims.prizes[Goal.PLOT]
    if scene.plot == Plot.DISCOVER_A_SECRET:
        secrets.judge(battle)
    elif scene.plot == Plot.DESTROY_PROPERTY:
        demolition.judge(battle)
    elif aims.mark:
        duels.judge(battle)
    if prize.person:
        fate = battle.models[lowest(prize.person)].fate
        if fate == Fate.KILLED:
            return Ending.CAPTIVE_KILLED
        aims.foiled = fate == Fate.FLED
    if aims.won or prize.carried_off:
        return Ending.OBJECTIVE
    return Ending.FOILED if aims.foiled else Ending.PLAYING
