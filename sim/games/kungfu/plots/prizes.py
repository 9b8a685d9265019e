"""Finding things and people, and carrying them off.

This serves Take Something, Capture Someone, the Artefact and a Loved One.

Rulings: a model must be out of hand-to-hand to search or to pick up. Whoever finds an object has it
in hand, and otherwise picking up takes an action. Only those who seek a thing may move it. A bearer
is off the table when he touches any edge, out of hand-to-hand. What is dropped from a roof falls to
the foot of the wall. Dropping is free, while the bearer has an action left. Cracking the code takes
three actions of one activation. A dangerous object is touched only by picking it up. Of the
Disarms, only the one that grabs a held object takes a prize.
"""

from sim.engine.bitsets import bits, count, holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance
from sim.games.kungfu.board.happenings import progress, tell, win_chi_level
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import among, in_play, is_within, upright
from sim.games.kungfu.board.strangers import cast_stranger
from sim.games.kungfu.board.surroundings import (
    ground_by,
    hazard,
    is_at_the_edge,
    lay_body,
    set_pace,
)
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import (
    CIVILIAN,
    COMPLICATION,
    DEED,
    GOALS,
    VIP,
    Complication,
    Deed,
    Goal,
    Happening,
    Plot,
    Vip,
)
from sim.games.kungfu.scene import Prize
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import MAX_GANGS, Rule

DEEDS = bits(Deed.SEARCH, Deed.CRACK_THE_CODE, Deed.TAKE, Deed.DROP)
_CODE_ACTIONS, _DANGER = 3, 5
_WITHIN_REACH_CM = 1.0


@rule
def prize_of(battle: Battle, goal: int) -> Prize:
    return battle.scene.aims.prizes[goal]


@rule
def seeks(model: Model, prize: Prize) -> bool:
    return holds(prize.seekers, model.side)


@rule
def is_up_for_grabs(battle: Battle, prize: Prize) -> bool:
    return prize.lying or prize.person & battle.now.knocked_out != 0


@rule
def whereabouts(battle: Battle, prize: Prize) -> tuple[float, float]:
    someone = prize.bearer if prize.bearer else prize.person
    if someone:
        return battle.models[lowest(someone)].x, battle.models[lowest(someone)].y
    return prize.x, prize.y


@rare_rule
def goal_for(battle: Battle, model: Model, deed: int) -> int:
    """The first Goal on which the model can do the deed where it stands, or -1."""
    for goal in range(GOALS):
        prize = prize_of(battle, goal)
        if deed == Deed.DROP:
            possible = among(model, prize.bearer)
        elif not seeks(model, prize):
            possible = False
        elif deed == Deed.TAKE:
            possible = is_up_for_grabs(battle, prize) and _can_lift(battle, model, prize)
        else:
            pieces = prize.unsearched if deed == Deed.SEARCH else prize.safe
            possible = model.roof == 0 and model.beside & pieces != 0
        if possible:
            return goal
    return -1


@rule
def _can_lift(battle: Battle, model: Model, prize: Prize) -> bool:
    if prize.heavy and among(model, battle.scene.encumbered):
        return False
    if prize.person:
        body = battle.models[lowest(prize.person)]
        return body.roof == model.roof and is_within(battle, model, body, _WITHIN_REACH_CM)
    reach = battle.rules.base_cm * 0.5 + _WITHIN_REACH_CM
    return model.roof == 0 and distance(model.x, model.y, prize.x, prize.y) <= reach


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    deed = order.means
    if goal_for(battle, model, deed) < 0:
        return ILLEGAL
    if deed == Deed.SEARCH:
        return battle.rules.search_actions
    return _CODE_ACTIONS if deed == Deed.CRACK_THE_CODE else 1 if deed == Deed.TAKE else 0


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    deed, goal = order.means, goal_for(battle, model, order.means)
    if deed == Deed.DROP:
        drop(battle, goal)
        return
    if goal == Goal.PLOT:
        progress(battle, model)
    if deed == Deed.SEARCH:
        _search(battle, model, goal)
    elif deed == Deed.CRACK_THE_CODE:
        open_safe(battle, model)
    else:
        _take(battle, model, goal)


@rule
def _search(battle: Battle, model: Model, goal: int) -> None:
    prize = prize_of(battle, goal)
    prize.unsearched &= ~(1 << lowest(model.beside & prize.unsearched))
    if prize.unsearched and table_die(battle, DEED + Deed.SEARCH) < battle.rules.search_roll:
        tell(battle, Happening.FINDS_NOTHING, model.id, count(prize.unsearched))
        return
    prize.unsearched = 0
    tell(battle, Happening.FINDS_IT, model.id, goal)
    if goal == Goal.PLOT and battle.scene.plot == Plot.CAPTURE_SOMEONE:
        keeper = (1 - battle.attacker) * MAX_GANGS
        prize.person = cast_stranger(
            battle, battle.scene.aims.hidden_id, CIVILIAN, keeper, model.x, model.y
        ).bit
        return
    prize.bearer = model.bit
    if goal == Goal.ARTEFACT:
        hazard(battle, model, battle.rules.trap_combat, COMPLICATION + Complication.ARTEFACT)


@rare_rule
def open_safe(battle: Battle, opener: Model) -> None:
    prize = prize_of(battle, Goal.PLOT)
    prize.x, prize.y = foot_of_wall(battle, lowest(prize.safe), opener.x, opener.y)
    prize.safe, prize.lying = 0, True
    tell(battle, Happening.OPENS_THE_SAFE, opener.id, 0)


@rule
def _take(battle: Battle, model: Model, goal: int) -> None:
    prize = prize_of(battle, goal)
    prize.bearer, prize.lying = model.bit, False
    battle.now.knocked_out &= ~prize.person
    battle.scene.gone |= prize.person
    log(battle, Event.SCENE, model.id, lowest(prize.person), Happening.PICKS_UP, goal)
    if prize.heavy:
        battle.scene.encumbered |= model.bit
        set_pace(battle, model)
    if prize.dangerous and not among(model, prize.touched):
        prize.touched |= model.bit
        if table_die(battle, Rule.DANGEROUS_OBJECT) >= _DANGER:
            hazard(battle, model, battle.rules.trap_combat, Rule.DANGEROUS_OBJECT)


@rare_rule
def drop(battle: Battle, goal: int) -> None:
    prize = prize_of(battle, goal)
    bearer = battle.models[lowest(prize.bearer)]
    _unburden(battle, bearer, prize)
    prize.x, prize.y = ground_by(battle, bearer)
    log(battle, Event.SCENE, bearer.id, lowest(prize.person), Happening.DROPS, goal)
    prize.lying = prize.person == 0
    if prize.person:
        battle.now.knocked_out |= prize.person
        battle.scene.gone &= ~prize.person
        lay_body(battle, battle.models[lowest(prize.person)], prize.x, prize.y)


@rule
def _unburden(battle: Battle, bearer: Model, prize: Prize) -> None:
    prize.bearer = 0
    if prize.heavy:
        battle.scene.encumbered &= ~bearer.bit
        set_pace(battle, bearer)


@rare_rule
def drop_all(battle: Battle, model: Model) -> None:
    for goal in range(GOALS):
        if among(model, prize_of(battle, goal).bearer):
            drop(battle, goal)


@rare_rule
def snatch(battle: Battle, winner: Model, loser: Model) -> None:
    """The effect that grabs a held object. One who does not seek it lets it fall."""
    for goal in range(GOALS):
        prize = prize_of(battle, goal)
        if among(loser, prize.bearer):
            drop(battle, goal)
            if (
                seeks(winner, prize)
                and not prize.heavy
                and not among(winner, battle.scene.strangers)
            ):
                _take(battle, winner, goal)
            return


@rare_rule
def check_bearers(battle: Battle) -> None:
    for goal in range(GOALS):
        prize = prize_of(battle, goal)
        if prize.bearer == 0:
            continue
        bearer = battle.models[lowest(prize.bearer)]
        if not (in_play(battle, bearer) and seeks(bearer, prize)):
            drop(battle, goal)
        elif goal != Goal.ARTEFACT and _is_away(battle, bearer):
            _unburden(battle, bearer, prize)
            prize.carried_off, prize.seekers = True, 0
            log(battle, Event.SCENE, bearer.id, lowest(prize.person), Happening.CARRIES_OFF, goal)
            if goal == Goal.PLOT:
                progress(battle, bearer)
            else:
                count_use(battle, bearer, VIP + Vip.LOVED_ONE)
                win_chi_level(battle, bearer.player, 1)


@rule
def _is_away(battle: Battle, bearer: Model) -> bool:
    free = among(bearer, upright(battle)) and bearer.touching & upright(battle) == 0
    return free and is_at_the_edge(battle, bearer)
