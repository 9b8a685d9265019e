"""Who is where, and in what state."""

from sim.engine.bases import nearest, within
from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Battle, Model, Player, Side
from sim.games.kungfu.terms import MAX_GANGS, PLAYERS, RANGED_WEAPONS, Rank, Stick, Terrain, Trait

_GANG_BITS = MAX_GANGS.bit_length() - 1
_MOST_EFFORT = 5  # where the book's tables end
CONTACT_CM = 0.05  # bases this close are touching


@rule
def among(model: Model, models: int) -> bool:
    return models & model.bit != 0


# The masks change no value. They let LLVM drop the bounds check from these much-used lookups.


@rule
def side_of(battle: Battle, model: Model) -> Side:
    return battle.sides[model.side & 3]


@rule
def side_against(battle: Battle, model: Model) -> Side:
    return battle.sides[~model.side & 1]


@rule
def gang_of(battle: Battle, model: Model) -> Side:
    """The side that bought the model, whoever controls it now."""
    return battle.sides[model.gang >> _GANG_BITS & 3]


@rule
def player_of(battle: Battle, model: Model) -> Player:
    return battle.players[model.player & PLAYERS - 1]


@rule
def acting_models(battle: Battle) -> int:
    """Those whose turn it is."""
    return battle.players[battle.acting_player].everyone


@rule
def combatants(battle: Battle) -> int:
    """Those who keep a side from being wiped out."""
    now = battle.now
    return (now.in_play | battle.scene.underground) & ~(now.swords | battle.scene.strangers)


@rule
def has(battle: Battle, model: Model, trait: int) -> bool:
    return among(model, battle.holders[trait])


@rule
def is_protagonist(model: Model) -> bool:
    return model.rank == Rank.PROTAGONIST


@rule
def in_play(battle: Battle, model: Model) -> bool:
    return among(model, battle.now.in_play)


@rule
def friends(battle: Battle, model: Model) -> int:
    return side_of(battle, model).everyone & battle.now.in_play & ~model.bit


@rule
def enemies(battle: Battle, model: Model) -> int:
    return side_of(battle, model).foes & battle.now.in_play


@rule
def protagonists_of(battle: Battle, side: int) -> int:
    return battle.sides[side].everyone & battle.now.in_play & battle.now.protagonists


@rule
def helpless(battle: Battle) -> int:
    """Those who cannot fight back."""
    return battle.now.transfixed | battle.now.handcuffed


@rule
def upright(battle: Battle) -> int:
    """Those who count in a fray and make Free Hacks."""
    return battle.now.in_play & ~(
        battle.now.knocked_down | battle.scene.civilians | helpless(battle)
    )


@rule
def gap(battle: Battle, one: Model, other: Model) -> float:
    """The distance between two bases, edge to edge."""
    return distance(one.x, one.y, other.x, other.y) - battle.rules.base_cm


@rule
def is_within(battle: Battle, one: Model, other: Model, reach: float) -> bool:
    dx, dy, radius = one.x - other.x, one.y - other.y, reach + battle.rules.base_cm + 0.001
    return dx * dx + dy * dy <= radius * radius


@rule
def near(battle: Battle, model: Model, others: int, reach: float) -> int:
    """Those of `others` whose bases are within `reach` of the model's."""
    radius = reach + battle.rules.base_cm + 0.001
    return within(battle.bases, others & ~model.bit, model.x, model.y, radius)


@rule
def closest_to(battle: Battle, model: Model, others: int) -> int:
    if others & others - 1 == 0:
        return lowest(others)
    return nearest(battle.bases, others, model.x, model.y)


@rule
def ready_weapons(model: Model) -> int:
    return model.weapons & ~(model.jammed | model.faulty | model.barred)


@rule
def ready_guns(model: Model) -> int:
    return ready_weapons(model) & RANGED_WEAPONS


@rule
def wields(model: Model, weapon: int) -> bool:
    return holds(model.weapons, weapon)


@rule
def solid(battle: Battle) -> int:
    """The pieces that nobody walks through."""
    return battle.terrain[Terrain.BUILDING] | battle.terrain[Terrain.PROP]


@rule
def raised(battle: Battle) -> int:
    """The pieces that nobody stands on."""
    return solid(battle) | battle.terrain[Terrain.OBSTACLE]


@rule
def is_held(battle: Battle, model: Model) -> bool:
    """Whether a Grapple hampers the model. A smaller grappler is merely carried along."""
    return model.held_by != 0 and model.stature <= battle.models[lowest(model.held_by)].stature


@rule
def opponent_of(battle: Battle, model: Model) -> Model:
    """A model that stands for the other player, whenever he makes a choice."""
    return battle.models[max(0, lowest(side_against(battle, model).everyone))]


@rule
def most_effort(battle: Battle, model: Model) -> int:
    """The most extra actions that may go into one attack."""
    return _MOST_EFFORT if is_protagonist(model) else battle.rules.extra_effort


@rule
def may_aim(battle: Battle, model: Model) -> bool:
    return not among(model, battle.now.distracted)


@rule
def out_of_bounds(battle: Battle, model: Model) -> int:
    """Those whom a Challenge keeps the model from attacking."""
    aims = battle.scene.aims
    return 0 if among(model, aims.duellists) and not aims.magical else aims.duellists & ~model.bit


@rare_rule
def shielded(battle: Battle, model: Model) -> int:
    """Those at whom the model may make no ranged attack, for a duel or a Loved One's sake."""
    scene = battle.scene
    if among(model, hiding(battle) | scene.aims.duellists):
        return battle.now.in_play
    prize = scene.aims.prizes[Goal.LOVED_ONE]
    loved = (
        prize.bearer
        if prize.bearer
        else prize.person & (battle.now.in_play | battle.now.knocked_out)
    )
    if loved == 0 or battle.models[lowest(prize.person)].player != model.player:
        return 0
    reach = battle.rules.sticks[Stick.SHORT]
    return loved | near(battle, battle.models[lowest(loved)], battle.now.in_play, reach)


@rule
def is_tagged(model: Model, tag: int) -> bool:
    return holds(model.tags, tag)


@rule
def not_alive(battle: Battle) -> int:
    return battle.holders[Trait.UNDEAD] | battle.holders[Trait.ARTIFICIAL]


@rule
def players_of(battle: Battle, side: int) -> int:
    return battle.playing & (1 << MAX_GANGS) - 1 << side * MAX_GANGS


@rule
def bearers(battle: Battle) -> int:
    prizes = battle.scene.aims.prizes
    return prizes[Goal.PLOT].bearer | prizes[Goal.ARTEFACT].bearer | prizes[Goal.LOVED_ONE].bearer


@rule
def is_forbidden(battle: Battle, model: Model, mechanic: int) -> bool:
    return holds(side_of(battle, model).forbidden, mechanic)


@rule
def barred_weapons(battle: Battle, model: Model) -> int:
    return RANGED_WEAPONS if is_forbidden(battle, model, Mechanic.SHOOTING) else 0


@rule
def hiding(battle: Battle) -> int:
    """Those who have ducked out of sight, and are not merely deep inside a building."""
    return battle.scene.concealed & ~battle.now.aloft
