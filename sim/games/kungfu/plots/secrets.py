"""Discover a Secret. Rulings: questioning is the holder's free action, so it comes in an activation
after the Grapple, and the hold must last to the end of that turn. The defender has won once those
who are still standing and unquestioned could not give enough, even on sixes. Nobody talks while
possessed.
"""

from sim.engine.bitsets import bits, count, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.happenings import progress, tell
from sim.games.kungfu.board.status import combatants, is_held
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import DEED, Deed, Happening, Plot
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.traits import possession

DEEDS = bits(Deed.QUESTION)


@rule
def informants(battle: Battle) -> int:
    defenders = battle.sides[1 - battle.attacker]
    silent = battle.scene.aims.milked | possession.hosts(battle)
    return combatants(battle) & defenders.everyone & ~silent


@rule
def prisoner_of(battle: Battle, model: Model) -> int:
    """The informant whom the model holds, as a set."""
    if battle.scene.plot != Plot.DISCOVER_A_SECRET or model.side != battle.attacker:
        return 0
    held = model.holding != 0 and is_held(battle, battle.models[lowest(model.holding)])
    return only_if(held, model.holding & informants(battle))


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    return 0 if prisoner_of(battle, model) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    battle.scene.aims.questioners |= model.bit
    battle.scene.aims.questioned |= model.holding


@rare_rule
def at_turn_end(battle: Battle) -> None:
    aims = battle.scene.aims
    for i in members(aims.questioners & battle.now.in_play):
        model = battle.models[i]
        if prisoner_of(battle, model) & aims.questioned:
            aims.milked |= model.holding
            aims.information += table_die(battle, DEED + Deed.QUESTION)
            progress(battle, model)
            tell(battle, Happening.LEARNS, i, aims.information)
    aims.questioners = aims.questioned = 0


@rule
def judge(battle: Battle) -> None:
    aims = battle.scene.aims
    wanted = battle.rules.secret_points - aims.information
    aims.won = wanted <= 0
    aims.foiled = 6 * count(informants(battle) | possessed_informants(battle)) < wanted


@rule
def possessed_informants(battle: Battle) -> int:
    roster = battle.sides[1 - battle.attacker].roster
    return possession.hosts(battle) & roster & ~battle.scene.aims.milked
