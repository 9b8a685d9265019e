"""What a move is worth apart from its attack. These are rough guesses, in points of Life Bar."""

from sim.engine.bitsets import count, holds, members
from sim.engine.jit import rare_rule
from sim.games.fight.ai.odds import clamped
from sim.games.fight.ai.outlook import will_act
from sim.games.fight.ai.threats import is_always_open
from sim.games.fight.board.ladder import mean_of
from sim.games.fight.board.status import is_under, policy_of, style_of
from sim.games.fight.elements import Element, Keyword, Kind
from sim.games.fight.referee.harm import added_damage, base_size, least_roll
from sim.games.fight.referee.moves import charges_left, energy_cost, is_lying_in_wait
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import MAX_BOMBS, Effect

_SHORT_TURNS = 1.4  # after this one, in a count of 5
_LAST_COUNTS = 15
_STUNNED = 3.5  # actions
_GROUNDED = 0.45  # of his action, for the Special Moves that Flight bars
_USUAL_CHANCE = 0.7


@rare_rule
def _blast(me: Fighter, foe: Fighter, move: Move) -> float:
    noted = me.mind.moves[move.first_payload]
    need = foe.sheet.defense + style_of(foe).defense_bonus + 1 - noted.accuracy[0]
    return clamped((7 - need) / 6) * (noted.damage + 1.5 + noted.sizes + (2 if noted.floors else 0))


@rare_rule
def _placing(bout: Bout, me: Fighter, foe: Fighter, move: Move, at: int) -> float:
    if me.bomb_count >= (MAX_BOMBS if has(move, Element.MULTIPLE_BOMBS) else 1):
        return 0.0
    worth = _blast(me, foe, move) * (1.0 if at <= 2 or has(move, Element.ASSAULT_BOMB) else 0.4)
    worth *= 0.5 if has(move, Element.CONTROLLED_DETONATION) else 1.0
    worth *= 1.0 if has(move, Element.SELF_INVULNERABILITY) else 0.45
    worth *= 0.5 if has(move, Element.NO_RANGE) and at != 1 else 1.0
    return policy_of(bout, me).bomb_worth * worth


@rare_rule
def _detonating(me: Fighter, foe: Fighter) -> float:
    total = 0.0
    for number in range(me.bomb_count):
        bomb = me.bombs[number]
        move = me.sheet.moves[bomb.row]
        reach = 0 if has(move, Element.NO_RANGE) else 1
        if has(move, Element.CONTROLLED_DETONATION):
            total += _blast(me, foe, move) if abs(bomb.x - foe.x) <= reach else 0.0
            hurts = abs(bomb.x - me.x) <= reach and not has(move, Element.SELF_INVULNERABILITY)
            total -= _blast(me, me, move) if hurts else 0.0
    return total


@rare_rule
def _punch_of(me: Fighter, row: int) -> float:
    noted = me.mind.moves[row]
    total = noted.damage + noted.extra + 0.3 * noted.sizes + (2.0 if noted.floors else 0.0)
    return total + (noted.accuracy[0] + noted.accuracy[1]) * me.mind.point / 2


@rare_rule
def _usual_punch(bout: Bout, me: Fighter) -> float:
    best = 0.0
    for row in members(me.available):
        if is_always_open(bout, me, me.sheet.moves[row]):
            best = max(best, _punch_of(me, row))
    return best


@rare_rule
def _improvement(bout: Bout, me: Fighter, buff: int) -> float:
    """The damage by which a Buff's best move passes his best without it."""
    best = 0.0
    for row in members(me.index.listed):
        move = me.sheet.moves[row]
        if move.buffed and move.buffed_by == buff:
            best = max(best, _punch_of(me, move.buffed))
    return 0.7 * max(0.0, best - _usual_punch(bout, me)) if best else 0.0


@rare_rule
def _buffing(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> float:
    row, change, mind = move.original, move.change, me.mind
    turns = 1.5 if has(move, Element.DECREASED_DURATION) else 2.8
    turns = 9.0 if has(move, Element.BUFF_INCREASED_DURATION) else turns
    turns = me.gauge / 3.5 if has(move, Element.BUFF_GAUGE) else turns
    turns = me.energy / 1.75 if has(move, Element.SUPER_ENERGY_DURATION) else turns
    turns = min(turns, me.life * foe.mind.pace, foe.life * mind.pace)
    potency = 0.4 * (change.to_evasion + change.to_tactics) + change.strength + change.stamina
    potency += 0.5 * change.ki_damage + 0.3 * (change.initiative + change.control)
    potency += _improvement(bout, me, row)
    if holds(me.buffs, row) and (me.stacks[row] >= 3 or not has(move, Element.REPEATABLE)):
        potency = min(potency, 0.0)
    gain = 0.25 * min(potency, policy_of(bout, me).buff_worth * potency) * mind.unit
    return (
        turns * (gain - _upkeep(me, move)) - _STUNNED * amount(move, Element.BUFF_STUN) * mind.unit
    )


@rare_rule
def _upkeep(me: Fighter, buff: Move) -> float:
    """What a Buff costs him in each turn."""
    actions = amount(buff, Element.MOVEMENT_ONLY) + 0.1 * amount(buff, Element.BUFF_NO_MOVEMENT)
    actions += 0.6 if has(buff, Element.DEFENSE_LIABILITY) and me.sheet.defense else 0.0
    total = actions * me.mind.unit + me.sheet.power_level * amount(buff, Element.LIFE_BAR_DRAIN)
    return total + (me.mind.price if has(buff, Element.BUFF_INCREASED_DURATION) else 0.0)


@rare_rule
def chance_to_get_behind(me: Fighter, foe: Fighter, move: Move, at: int) -> float:
    """For a move that needs it, by a Maneuver Check."""
    if me.behind or not has(move, Element.BEHIND_OPPONENT):
        return 1.0
    return clamped(0.45 + 0.09 * (me.sheet.tactics - foe.sheet.tactics)) if at == 0 else 0.0


@rare_rule
def _best_damage(bout: Bout, me: Fighter, style: int) -> float:
    best = 0.0
    for row in members(me.index.listed):
        move, noted = me.sheet.moves[row], me.mind.moves[row]
        if holds(move.styles, style) and move.kind <= Kind.SPECIAL and is_(move, Keyword.OFFENSIVE):
            best = max(best, (noted.damage + noted.extra + noted.sizes) * (1 - move.control / 14))
    return best + me.sheet.styles[style].basics.strength - style_of(me).basics.strength


@rare_rule
def _commanding(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> float:
    unit = me.mind.unit
    if move.kind == Kind.DETONATE:
        return _detonating(me, foe)
    if move.kind == Kind.TRIGGER_GRADUAL_EFFECT:
        return 3.0 * me.onset + (unit if 3 * me.onset >= foe.life else 0.0)
    if move.kind == Kind.RECOVER_PROP:
        return unit if me.x == me.prop_x else 0.0
    if move.kind in (Kind.STYLE_CHANGE, Kind.IDENTITY_CHANGE):
        better = _best_damage(bout, me, move.target) - _best_damage(bout, me, me.style)
        return better * (2.0 if move.kind == Kind.STYLE_CHANGE else 0.8)
    return 0.5 * unit if move.kind == Kind.COMBO_SWITCH else 0.0


@rare_rule
def _follow_ups(bout: Bout, me: Fighter, move: Move) -> float:
    """How much better than his usual attack the best move after it is."""
    if me.follow_up == move.original and me.follow_up_turn >= bout.turn:
        return 0.0  # he has passed it over
    best = 0.0
    for row in members(me.available):
        if me.sheet.moves[row].follows == move.original:
            best = max(best, _punch_of(me, row))
    return 0.5 * max(0.0, best - _usual_punch(bout, me))


@rare_rule
def _better_by(me: Fighter, total: int) -> int:
    """How far a Defense Total passes the best that he has."""
    return max(0, total - max(me.sheet.defense, me.sheet.evasion, me.sheet.tactics))


@rare_rule
def _sheltering(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> float:
    total, face = 0.0, (foe.mind.blow + me.mind.unit) / 6
    if has(move, Element.FLIGHT) and not is_under(me, Effect.FLIGHT):
        spared = 0.7 * min(_better_by(me, me.sheet.evasion + 4) * face, foe.mind.threat[2])
        total += _SHORT_TURNS * (spared - _GROUNDED * me.mind.threat[2])
    if (
        has(move, Element.FAKE)
        and will_act(foe)
        and foe.initiative < me.initiative
        and me.sheet.tactics
    ):
        total += 0.7 * _better_by(me, me.sheet.tactics + amount(move, Element.FAKE)) * face
    if has(move, Element.FREE_MOVEMENT):
        leads = me.life * foe.sheet.life_bar > foe.life * me.sheet.life_bar
        late = bout.rules.clock - bout.elapsed <= _LAST_COUNTS
        total += _SHORT_TURNS * (
            foe.mind.threat[2] - (0.0 if leads and late else me.mind.threat[2])
        )
    return total


@rare_rule
def _arming(bout: Bout, me: Fighter, move: Move) -> float:
    mind, total = me.mind, 0.0
    if has(move, Element.POWER_ENHANCER):
        stored = me.stacks[move.original] if holds(me.enhancers, move.original) else 0
        total += 0.8 if stored < amount(move, Element.POWER_ENHANCER) else 0.0
    if has(move, Element.SUPER_MOVE_ENHANCER) and not is_under(me, Effect.SUPER_MOVE_ENHANCER):
        wanted = energy_cost(bout, me, me.sheet.moves[move.target]) > me.energy
        total += mind.super_edge if wanted else 0.0
        total -= 2 * mind.unit if amount(move, Element.SUPER_MOVE_ENHANCER) == 1 else 0.0
    if has(move, Element.INFINITE_SUPERS) and not is_under(me, Effect.INFINITE_SUPERS):
        total += mind.super_edge if count(me.index.supers & me.index.listed) > 1 else 0.0
    reloads = has(move, Element.RELOAD) or has(move, Element.SUPER_RELOAD)
    if (reloads or move.kind == Kind.RELOAD) and charges_left(me, move.pool) < 2:
        total += 0.5 * mind.unit
    return total + (0.7 if has(move, Element.TAUNT_ELEMENT_ADDITION) else 0.0)


@rare_rule
def _lasting(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> float:
    actions = 0.0 if me.invisible else 0.1 * (move.hindrance.initiative + move.hindrance.control)
    actions += 0.4 if has(move, Element.SUMMON) and not is_under(me, Effect.SUMMON) else 0.0
    if has(move, Element.PROP_RECOVERY) and me.prop_lost and me.x == me.prop_x:
        actions += 1.0
    return actions * me.mind.unit + _sheltering(bout, me, foe, move) + _arming(bout, me, move)


@rare_rule
def _drawbacks(me: Fighter, move: Move) -> float:
    """In actions."""
    total = 1.4 * amount(move, Element.SELF_PRONE) + _STUNNED * amount(move, Element.SELF_STUN)
    total += 0.15 * (
        amount(move, Element.NEGATIVE_POSITIONING) + amount(move, Element.VULNERABILITY)
    )
    slow = amount(move, Element.SLOW_RECOVERY)
    total += 0.1 if slow > 2 else 0.04 if slow else 0.0
    total += 0.3 * amount(move, Element.VULNERABILITY_INCREASED_DURATION)
    total -= 0.1 if amount(move, Element.FAST_RECOVERY) > 2 else 0.0
    hurts = has(move, Element.SELF_DAMAGE) and not has(move, Element.SELF_STUN)
    return total + (me.sheet.power_level / me.mind.unit if hurts else 0.0)


@rare_rule
def _trapping(me: Fighter, foe: Fighter, move: Move, damage: float) -> float:
    """A Triggered Interrupt is a second defence, and an attack that takes no action."""
    if not me.sheet.tactics:
        return 0.0
    if is_lying_in_wait(me, move) and not has(move, Element.MULTIPLE_INSTANCES):
        return 0.0
    total = me.sheet.tactics + 2 * amount(move, Element.INVINCIBLE_INTERRUPT)
    total += style_of(me).defense_bonus - style_of(foe).accuracy_bonus
    worth = clamped((total - 1.5) / 6) * (0.6 * foe.mind.blow + 0.8 * damage)
    return worth / 4 if is_lying_in_wait(me, move) else worth


@rare_rule
def preparing(bout: Bout, me: Fighter, foe: Fighter, move: Move, damage: float) -> float:
    """The worth of readying an attack, which is what it adds to the action that releases it."""
    mind = me.mind
    better = _USUAL_CHANCE * (damage + mind.bonus - mind.blow)
    if has(move, Element.SET_UP):
        worth = better + 2 * mind.point - (mind.unit if has(move, Element.POWERLESS) else 0.0)
    elif has(move, Element.SLOW_STARTUP):
        worth = (better + 0.2 * mind.unit) * (0.5 if will_act(foe) else 1.0)
    elif has(move, Element.WIND_UP):
        worth = better + _USUAL_CHANCE
    else:
        worth = _trapping(me, foe, move, damage + mind.bonus)
    return policy_of(bout, me).preparation_worth * worth


@rare_rule
def side_worth(bout: Bout, me: Fighter, foe: Fighter, move: Move, at: int) -> float:
    """Of what it does whether or not it hits."""
    policy, unit = policy_of(bout, me), me.mind.unit
    total = _commanding(bout, me, foe, move) if move.kind > Kind.SUPER else 0.0
    total += policy.lasting_worth * _lasting(bout, me, foe, move) - _drawbacks(me, move) * unit
    if has(move, Element.BOMB):
        total += _placing(bout, me, foe, move, at)
    if has(move, Element.BUFF):
        total += _buffing(bout, me, foe, move)
    if has(move, Element.OPENING_MOVE):
        total += policy.follow_up_worth * _follow_ups(bout, me, move)
    share = amount(move, Element.HEALING) / 2
    share += amount(move, Element.DRAIN_LIFE) / 4 if has(move, Element.HEALING_ATTACK) else 0.0
    if share:
        healed = share * (mean_of(base_size(bout, move), least_roll(move)) + added_damage(move))
        total += policy.healing_worth * min(healed, float(me.sheet.life_bar - me.life))
    return total
