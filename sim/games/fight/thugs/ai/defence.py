"""Choosing how to meet a group's attack."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.player import cued_defence
from sim.games.fight.ai.whims import TRIES
from sim.games.fight.board.choices import whim, whim_of
from sim.games.fight.board.status import is_helpless, policy_of
from sim.games.fight.elements import Guard
from sim.games.fight.referee.accuracy import accuracy
from sim.games.fight.referee.declarations import spell_out
from sim.games.fight.referee.guards import PLAIN, most_added, plain_guards, skill_of, spirit_fee
from sim.games.fight.referee.moves import version_of
from sim.games.fight.referee.responses import follow_up_fee, may_defend
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Action, Defence, Manner, Option, Order
from sim.games.fight.thugs.ai.worth import (
    chance_of,
    price_of_spirit,
    sting_of,
    usual_worth,
    worth_of_use,
)
from sim.games.fight.thugs.odds import wall_of
from sim.games.fight.thugs.state import Scene


@rule
def _worth_of_response(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, guard: int, row: int
) -> float:
    if guard == Guard.RANGED and not bout.rulings.ranged_response_hits:
        return 0.0
    if not spell_out(bout, me, thugs, Order(Action.USE, 0, row + 1), Manner.RESPONSE, bout.draft):
        return 0.0
    worth = worth_of_use(bout, scene, me, thugs, bout.draft, price_of_spirit(bout, scene, me))
    return policy_of(bout, me).response_worth * worth if worth > -1e8 else 0.0


@rule
def _advise_defence(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> Defence:
    policy, attack, price = policy_of(bout, me), thugs.attack, price_of_spirit(bout, scene, me)
    unit = usual_worth(bout, scene, me, thugs)
    harm = policy.caution * sting_of(bout, scene, me, thugs)
    kept = 0.0 if me.acted or is_helpless(me) else policy.action_worth * unit
    best, chosen = -1e9, Defence(Guard.DEFENSE)
    for guard in members(plain_guards(bout, me, thugs, attack)):
        plain = holds(PLAIN, guard) or guard in (Guard.TACTICS, Guard.JINKING)
        reserved = follow_up_fee(me, thugs, attack, guard)
        # A plain Guard's second way is with Full Defense.
        for way in members(3 if plain else me.index.responses[guard] & me.available):
            row, options = only_if(not plain, way), only_if(plain, way << Option.FULL_DEFENSE)
            if not may_defend(bout, me, thugs, attack, Defence(guard, row, 0, options)):
                continue
            stake = harm - reserved * price
            if guard == Guard.EVASION:
                stake += policy.evade_worth * 0.5 * unit
            elif not plain:
                stake += _worth_of_response(bout, scene, me, thugs, guard, row) - kept
            bare = Defence(guard, version_of(bout, me, row, 0), 0, options)
            need = wall_of(me, thugs, bare, blitz) - accuracy(bout, thugs, attack, skill_of(guard))
            need = 7 if guard == Guard.INVINCIBILITY else need
            for boosted in range(2):
                added = boosted * max(0, min(most_added(bout, me, guard, reserved), 7 - need))
                worth = (1 - chance_of(need + added, 6)) * stake - (kept if options else 0.0)
                worth -= spirit_fee(me, guard, added) * price
                if worth > best:
                    best, chosen = worth, Defence(guard, row, added, options)
    return chosen


@rare_rule
def _any_defence(bout: Bout, me: Fighter, thugs: Fighter) -> Defence:
    guards = plain_guards(bout, me, thugs, thugs.attack)
    for attempt in range(1000 if guards else 0):
        guard = whim_of(bout, me, guards)
        rows = me.index.responses[guard] & me.available
        options = only_if(whim(bout, me, 5) == 0, 1 << Option.FULL_DEFENSE + whim(bout, me, 2))
        spirit = whim(bout, me, me.sheet.power_level + 1) if attempt < TRIES else 0
        defence = Defence(guard, whim_of(bout, me, rows) if rows else 0, spirit, options)
        if may_defend(bout, me, thugs, thugs.attack, defence):
            return defence
    return Defence(Guard.DEFENSE)


@rule
def choose_defence(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> Defence:
    side = bout.sides[me.side]
    if side.scripted:
        return cued_defence(side)
    if side.policy.random:
        return _any_defence(bout, me, thugs)
    return _advise_defence(bout, scene, me, thugs, blitz)
