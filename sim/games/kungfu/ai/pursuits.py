"""Working towards a plot, and towards the Chi Levels that a scenario offers on the side.

Each gain is a share of the policy's `objective_worth`, or of its `chi_level_worth`.
"""

from sim.engine.bases import within
from sim.engine.bitsets import count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, ray_to
from sim.engine.scenery import Piece, closest
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.ai.intents import Aim, Intent
from sim.games.kungfu.ai.offers import (
    can_set_off,
    charge,
    friends_closer,
    go_to,
    moves_to,
    offer,
    plain_deed,
    walk_to_piece,
)
from sim.games.kungfu.board.odds import chance, habits_of
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.sight import fit_to_witness_a_duel, onlookers, seen_enemies
from sim.games.kungfu.board.sliding import to_model
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    combatants,
    enemies,
    is_protagonist,
    most_effort,
    near,
    side_of,
    upright,
)
from sim.games.kungfu.board.surroundings import closest_edge, is_at_the_edge
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.plots import demolition, duels, prizes
from sim.games.kungfu.referee.orders import foes_at_hand
from sim.games.kungfu.referee.strides import reach_of, stick_of
from sim.games.kungfu.scenario_terms import GOALS, Deed, Goal, Plot
from sim.games.kungfu.scene import Prize
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action, Stick, Trait


@rare_rule
def pursue(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    aims, zeal = battle.scene.aims, objectives.zeal(battle, model)
    if among(model, aims.prizes[Goal.PLOT].person) and zeal > 0.0:
        return keep_safe(battle, model, budget, best)
    aside = side_of(battle, model).policy.chi_level_worth if _has_leisure(battle, model) else 0.0
    for goal in range(GOALS):
        prize, worth = aims.prizes[goal], zeal if goal == Goal.PLOT else aside
        if prizes.seeks(model, prize) and worth > 0.0:
            best = _fetch(battle, model, budget, best, goal, worth)
    if zeal <= 0.0:
        return best
    if aims.duellists:
        return _duel(battle, model, budget, best, zeal)
    if model.side == battle.attacker and aims.property:
        return _demolish(battle, model, budget, best, zeal)
    return best if model.touching else _hunt(battle, model, budget, best, zeal)


@rule
def _has_leisure(battle: Battle, model: Model) -> bool:
    """A Chi Level does nothing for this match, so it takes a campaign, or a fight well in hand."""
    fighters = combatants(battle)
    ours = count(fighters & side_of(battle, model).everyone)
    return battle.in_campaign or ours >= 2 * (count(fighters) - ours)


@rule
def _fetch(
    battle: Battle, model: Model, budget: Budget, best: Intent, goal: int, worth: float
) -> Intent:
    policy = side_of(battle, model).policy
    prize = prizes.prize_of(battle, goal)
    if among(model, prize.bearer):
        return best if goal == Goal.ARTEFACT else _run(battle, model, budget, best, worth)
    if model.touching & upright(battle) or among(model, battle.scene.encumbered):
        return best
    if prize.unsearched | prize.safe:
        return _rummage(battle, model, budget, best, prize, worth)
    if not prizes.is_up_for_grabs(battle, prize):
        return best
    if prizes.goal_for(battle, model, Deed.TAKE) == goal:
        return offer(battle, model, budget, best, plain_deed(Deed.TAKE), worth)
    x, y = prizes.whereabouts(battle, prize)
    gain = worth * (
        policy.fetch_share if friends_closer(battle, model, x, y) < 2 else policy.walk_share * 0.5
    )
    # While it is well guarded, thinning the guards comes first.
    guards = within(
        battle.bases,
        enemies(battle, model) & upright(battle),
        x,
        y,
        2 * battle.rules.sticks[Stick.MEDIUM],
    )
    gain /= moves_to(battle, model, x, y) * (1.0 + policy.guard_weight * count(guards))
    gain = max(gain, _floor(battle, model, goal))
    if prize.person:
        return charge(battle, model, budget, best, lowest(prize.person), gain)
    standing_on_it = within(
        battle.bases, battle.now.in_play & ~model.bit, x, y, battle.rules.base_cm
    )
    if standing_on_it & enemies(battle, model):
        return charge(
            battle, model, budget, best, lowest(standing_on_it & enemies(battle, model)), gain
        )
    return best if standing_on_it else go_to(battle, model, budget, best, x, y, gain)


@rule
def _floor(battle: Battle, model: Model, goal: int) -> float:
    """However far off the objective is, a step towards it beats a step towards the enemy."""
    return habits_of(battle, model).advance_worth * 1.1 if goal == Goal.PLOT else 0.0


@rule
def _rummage(
    battle: Battle, model: Model, budget: Budget, best: Intent, prize: Prize, worth: float
) -> Intent:
    policy = side_of(battle, model).policy
    pieces = prize.unsearched | prize.safe
    if model.beside & pieces and model.roof == 0:
        if prize.unsearched:
            searching = offer(
                battle, model, budget, best, plain_deed(Deed.SEARCH), policy.search_share * worth
            )
        else:
            searching = offer(battle, model, budget, best, plain_deed(Deed.CRACK_THE_CODE), worth)
            blow = Order(Action.BREAK, NOBODY, lowest(prize.safe))
            odds = (1 + model.stature + objectives.chi_to_break(battle, model, blow.means)) / 6
            if searching.means != Deed.CRACK_THE_CODE or searching.action != Action.DEED:
                searching = offer(battle, model, budget, searching, blow, worth * odds)
        return _staying(searching)
    for _ in range(count(pieces)):
        i = closest(battle.scenery, pieces, model.x, model.y)
        piece = battle.scenery.pieces[i]
        if friends_closer(battle, model, piece.x, piece.y) < (1 if pieces & pieces - 1 else 3):
            return walk_to_piece(
                battle, model, budget, best, i, _walk_worth(battle, model, piece, prize, worth)
            )
        pieces &= ~(1 << i)
    return best


@rule
def _walk_worth(battle: Battle, model: Model, piece: Piece, prize: Prize, worth: float) -> float:
    policy = side_of(battle, model).policy
    plot = prize.seekers != 0b11
    floor = _floor(battle, model, Goal.PLOT if plot else Goal.ARTEFACT)
    return max(policy.walk_share * worth, floor * (moves_to(battle, model, piece.x, piece.y) + 1))


@rule
def _staying(best: Intent) -> Intent:
    """One who stands at the work does not wander off for want of an action."""
    if best.action == Action.MOVE and best.means != Aim.CHARGE:
        return Intent(Action.DONE, 0.0, best.with_another)
    return best


@rule
def _run(battle: Battle, model: Model, budget: Budget, best: Intent, worth: float) -> Intent:
    policy = side_of(battle, model).policy
    x, y = _way_out(battle, model)
    foes = model.touching & upright(battle)
    if among(model, battle.scene.encumbered) and is_at_the_edge(battle, model):
        return best
    if foes and not movement_hooks.leaves_freely(battle, model):
        # A Free Hack is worth risking when it is unlikely to stop him.
        lead = battle.models[closest_to(battle, model, foes)].c - model.c
        stopped = count(foes) * chance(lead, 2 if is_protagonist(model) else 1)
        if stopped > policy.run_risk or (
            best.action == Action.STRIKE and moves_to(battle, model, x, y) > budget.actions
        ):
            return best
    if model.powers and budget.actions and not budget.foresee:
        blink = Order(Action.USE_TRAIT, NOBODY, Trait.TELEPORTATION, 0, x, y)
        if powers.actions_for(battle, model, blink, budget) <= budget.actions:
            return Intent(Action.USE_TRAIT, 9 * worth, 9 * worth, NOBODY, blink.means, 0, x, y)
    return go_to(battle, model, budget, best, x, y, worth)


@rule
def _way_out(battle: Battle, model: Model) -> tuple[float, float]:
    """The closest point of the edge that is free, and not in an enemy's reach."""
    low = battle.rules.base_cm * 0.5 + 0.02
    high = battle.rules.table_cm - low
    x, y = closest_edge(battle, model.x, model.y)
    along_x = y == 0.0 or y == battle.rules.table_cm
    for bases in (0.0, 1.5, -1.5, 3.0, -3.0):
        shift = bases * battle.rules.base_cm
        at_x = min(max(x + (shift if along_x else 0.0), low), high)
        at_y = min(max(y + (0.0 if along_x else shift), low), high)
        path = ray_to(model.x, model.y, at_x, at_y)
        clear = to_model(battle, enemies(battle, model) & ~model.touching, path, 0.1)[0] < 0
        if clear and has_room(battle, model, at_x, at_y):
            return at_x, at_y
    return min(max(x, low), high), min(max(y, low), high)


@rule
def _demolish(battle: Battle, model: Model, budget: Budget, best: Intent, zeal: float) -> Intent:
    items = battle.scene.aims.property
    here = lowest(only_if(model.roof == 0, model.beside & items))
    if here >= 0:
        if not demolition.is_witnessed(battle, model, here):
            return _staying(best)
        odds = min(1.0, (2 + model.stature + objectives.chi_to_break(battle, model, here)) / 6)
        blow = Order(Action.BREAK, NOBODY, here)
        return _staying(offer(battle, model, budget, best, blow, zeal * odds))
    if model.touching:
        return best
    i = closest(battle.scenery, items, model.x, model.y)
    piece = battle.scenery.pieces[i]
    if (
        items & items - 1
        and friends_closer(battle, model, piece.x, piece.y) > battle.rules.witnesses
    ):
        i = lowest(items & ~(1 << i))
        piece = battle.scenery.pieces[i]
    gain = _walk_worth(battle, model, piece, battle.scene.aims.prizes[Goal.PLOT], zeal)
    return walk_to_piece(battle, model, budget, best, i, gain)


@rule
def _duel(battle: Battle, model: Model, budget: Budget, best: Intent, zeal: float) -> Intent:
    policy = side_of(battle, model).policy
    aims = battle.scene.aims
    mark = battle.models[lowest(aims.mark)]
    if not among(model, aims.duellists):
        wanted = model.side == battle.attacker and among(model, fit_to_witness_a_duel(battle))
        if not wanted or model.touching & upright(battle) & ~aims.duellists:
            return best
        watching = onlookers(battle, mark.x, mark.y, mark.overlooks) & fit_to_witness_a_duel(battle)
        if watching == model.bit:
            return _staying(best)
        if (
            watching
            or not can_set_off(battle, model, budget)
            or best.worth > policy.hunt_share * zeal * budget.actions
        ):
            return best
        return Intent(
            Action.MOVE,
            policy.hunt_share * zeal,
            2 * policy.hunt_share * zeal,
            mark.id,
            Aim.ADVANCE,
        )
    rival = lowest(aims.duellists & ~model.bit)
    if aims.magical:
        return best
    if not holds(model.touching, rival):
        # The challenger must win in the end, and the challenged may not refuse.
        return (
            best
            if model.touching
            else charge(battle, model, budget, best, rival, policy.hunt_share * zeal)
        )
    spared = holds(objectives.spared_in_melee(battle, model), rival)
    if best.action != Action.DONE or not among(model, aims.challenger) or spared:
        return best
    if (
        budget.actions == 0
        or not budget.may_attack
        or not holds(foes_at_hand(battle, model), rival)
    ):
        return best
    return Intent(
        Action.STRIKE, 1.0, 1.0, rival, -1, min(budget.actions - 1, most_effort(battle, model))
    )


@rule
def _hunt(battle: Battle, model: Model, budget: Budget, best: Intent, zeal: float) -> Intent:
    """Close on someone who must be stopped, taken alive or Humbled."""
    policy = side_of(battle, model).policy
    scene, mind = battle.scene, battle.mind
    prey = enemies(battle, model) & ~combat_hooks.untouchable(battle, model) & ~scene.aboard
    if model.side != battle.attacker:
        prey &= mind.marked & ~scene.aims.mark
    elif scene.plot == Plot.REVENGE:
        wanted = duels.effects_wanted(battle) != 0 and (
            is_protagonist(model) or prey == scene.aims.mark
        )
        prey &= only_if(wanted, scene.aims.mark)
    elif scene.plot == Plot.DISCOVER_A_SECRET:
        prey &= mind.wanted_alive
        for i in members(prey & battle.now.engaged):
            prey &= ~only_if(battle.models[i].held_by != 0, 1 << i)
        prey = prey & ~battle.now.protagonists if prey & ~battle.now.protagonists else prey
    else:
        prey &= scene.aims.prizes[Goal.PLOT].person
    if prey == 0 or (best.action == Action.MOVE and best.means == Aim.CHARGE):
        return best
    foe = battle.models[closest_to(battle, model, prey)]
    gain = policy.hunt_share * zeal / moves_to(battle, model, foe.x, foe.y)
    return charge(battle, model, budget, best, foe.id, max(gain, _floor(battle, model, Goal.PLOT)))


@rare_rule
def keep_safe(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    """A captive or a Loved One shoots if he can, hides if he can, and keeps away from the enemy."""
    if best.action == Action.MOVE:
        best = Intent(Action.DONE)
    if best.action != Action.DONE or (model.touching and not among(model, battle.scene.civilians)):
        return best
    close = near(battle, model, enemies(battle, model), 2 * battle.rules.sticks[Stick.MEDIUM])
    if close == 0 or model.touching & upright(battle):
        guns = seen_enemies(battle, model) & battle.now.gunmen
        return offer(battle, model, budget, best, plain_deed(Deed.HIDE), 4.0 * count(guns))
    foe = battle.models[closest_to(battle, model, close)]
    away, margin = ray_to(foe.x, foe.y, model.x, model.y), battle.rules.table_cm * 0.2
    x, y = along(away, away.length + reach_of(battle, stick_of(model)))
    # An edge is where the enemy would like him.
    x = min(max(x, margin), battle.rules.table_cm - margin)
    y = min(max(y, margin), battle.rules.table_cm - margin)
    if distance(x, y, foe.x, foe.y) < away.length + 1.0 or not has_room(battle, model, x, y):
        return best
    return go_to(battle, model, budget, best, x, y, 4.0)
