"""What each model would make of an activation, as noted once a turn in `battle.mind`."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rule
from sim.games.kungfu.ai.danger import outlook
from sim.games.kungfu.ai.intents import Aim
from sim.games.kungfu.ai.orders import prepare
from sim.games.kungfu.ai.plans import best_intent
from sim.games.kungfu.ai.travel import move_order
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.status import ready_guns, side_of
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.referee.strides import stick_of
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Stick


@rule
def passed_over(battle: Battle) -> int:
    """Those who are not worth activating."""
    return battle.mind.appraised & ~battle.mind.keen


@rule
def is_stale(battle: Battle, i: int) -> bool:
    """Whether his appraisal was rough, or an enemy that he could see has fallen since."""
    fallen = battle.mind.standing_then[i] & ~battle.now.in_play
    return fallen & battle.sight.now[i] != 0 or holds(battle.mind.rough, i)


@rule
def note_worth(battle: Battle, model: Model, one_action: float, two_actions: float) -> None:
    mind = battle.mind
    mind.appraised |= model.bit
    mind.standing_then[model.id] = battle.now.in_play
    mind.rough &= ~model.bit
    mind.one_action[model.id], mind.two_actions[model.id] = one_action, two_actions
    mind.keen = mind.keen & ~model.bit | only_if(two_actions > 0.0, model.bit)


@rule
def appraise(battle: Battle, model: Model, freely: bool, roughly: bool) -> Order:
    """Note what an Extra's actions are worth. Returns a Free Move instead, if one is best.

    A rough appraisal spares the cost of finding where an advance would end.
    """
    intent, done = best_intent(battle, model, Budget(1, foresee=True)), Order(Action.DONE)
    one, two = intent.worth, intent.with_another
    advancing = intent.action == Action.MOVE and intent.means == Aim.ADVANCE
    if not (advancing or (freely and intent.action == Action.MOVE and intent.means != Aim.CHARGE)):
        note_worth(battle, model, one, two)
        return done
    habits = habits_of(battle, model)
    if roughly:
        note_worth(battle, model, one, max(two, habits.peek_worth if ready_guns(model) else 0.0))
        battle.mind.rough |= model.bit
        return done
    order = move_order(battle, model, intent, Action.FREE_MOVE, 0)
    aloft = model.roof != 0 or (intent.target >= 0 and holds(battle.now.aloft, intent.target))
    if order.action == Action.DONE and not aloft:
        # With a Short move, it takes two actions to enter difficult ground.
        note_worth(battle, model, 0.0, two if stick_of(model) == Stick.SHORT else 0.0)
        return done
    if order.action == Action.DONE:  # the way on is a stunt, which is worth a die however dull
        stuck = 2 * side_of(battle, model).policy.risk_far + one
        note_worth(battle, model, stuck, max(two, 2 * stuck))
        return done
    if advancing:
        ahead = outlook(battle, model, order)
        only_moves = two <= one + habits.advance_worth + 0.01
        one += ahead.safer
        two += ahead.safer if only_moves else 0.0
        if ahead.sees and ready_guns(model):  # he could step out and fire
            two = max(two, habits.peek_worth)
    if freely and one > 0.0 and one > habits.patience * two:
        return order
    if one > 0.0 and model.powers == 0 and not battle.scene.features:
        prepare(battle, model, 1, order)
    note_worth(battle, model, max(one, 0.0), two)
    return done
