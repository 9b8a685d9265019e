"""A Fighter's attack on a group ("Thug Attributes", "Damage Effects Against Thugs")."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.choices import pick
from sim.games.fight.board.journal import count_use, counts_of, log, used
from sim.games.fight.board.rolls import passes, roll
from sim.games.fight.board.status import attacks_with, boost_limit, is_helpless, move_at, style_of
from sim.games.fight.elements import Element, Guard, Keyword, Quality
from sim.games.fight.referee.accuracy import accuracy, attack_die, breakthrough, declared_bonus
from sim.games.fight.referee.declarations import lone_attack
from sim.games.fight.referee.harm import is_invulnerable
from sim.games.fight.referee.moves import enhancements, ranges_of
from sim.games.fight.rules.aftereffects import always, on_miss
from sim.games.fight.rules.damage import roll_perfect_hits, waste_enhancers
from sim.games.fight.rules.declaring import earn_energy
from sim.games.fight.rules.hits import advances, reward_first_hit
from sim.games.fight.rules.movement import between, push
from sim.games.fight.rules.utilities import perform, remove_bomb
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import (
    ELEMENT,
    QUALITY,
    Choice,
    Event,
    Manner,
    Option,
    Purpose,
    Skill,
    Tally,
)
from sim.games.fight.thugs.ai.worth import best_boost, fallen_by, price_of_spirit, stake_of
from sim.games.fight.thugs.odds import (
    SAVE_DIE,
    Blow,
    bare_save,
    blow_of,
    defense_of,
    juggles_the_light,
    life_save,
    save_penalty,
    spread_of,
    targets,
)
from sim.games.fight.thugs.rules.steps import part, step_freely
from sim.games.fight.thugs.stage import (
    announce,
    engage,
    feat_used,
    occupied,
    range_to,
    remove_thug,
    thugs_at,
    trait_used,
)
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import Ask, Feat, Note, Trait

EXPERTISE = 3
_ALWAYS = 2  # what an amount of Fast Recovery has beyond its die, if it is Always
_HARDER_LAUNCH = 2


@rule
def _fails_save(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, penalty: int) -> bool:
    save = life_save(scene, thugs, penalty)
    if save > max(bare_save(scene, thugs, penalty), 0):
        trait_used(bout, scene, thugs, Trait.ROBUST)
    face = roll(bout, thugs, Purpose.CHECK, SAVE_DIE) if 0 < save < SAVE_DIE else 0
    falls = save == 0 or face > save
    if falls:
        remove_thug(scene, thugs)
        me.tally[Tally.DAMAGE_DONE] += 1
    else:
        scene.usage.saves += 1
    log(bout, Note.LIFE_SAVE, thugs, save, face, 1 if falls else 0)
    return falls


@rule
def _force_saves(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack, blow: Blow
) -> bool:
    """Returns whether the rest of the group is Knocked Back."""
    penalty, others = save_penalty(bout, scene, me, thugs, attack, blow.hits), 0
    if blow.hits == 1 and juggles_the_light(me, thugs, attack):
        trait_used(bout, scene, thugs, Trait.LIGHT)
    if blow.hurts and spread_of(scene, thugs, blow.hits) > 1:
        one, many = fallen_by(bout, scene, me, thugs, attack, blow)
        if pick(bout, me, Ask.SPREAD, 0, 1, 1 if many > one else 0):
            penalty, others = 0, spread_of(scene, thugs, blow.hits) - 1
            feat_used(bout, scene, me, Feat.SPREAD_COMBO, others + 1)
    fell = blow.hurts and _fails_save(bout, scene, me, thugs, penalty)
    if blow.floors and not fell:
        _fails_save(bout, scene, me, thugs, penalty)
    for _ in range(others):
        _fails_save(bout, scene, me, thugs, 0)
    return blow.pushes or (fell and blow.floors)


@rare_rule
def _goes_on(bout: Bout, me: Fighter, move: Move, launches: int) -> bool:
    """The checks that a move asks for if more is to follow it."""
    element, level = Element.BOUNCE, bout.rules.check_level
    if has(move, Element.LAUNCHER):
        element, level = Element.LAUNCHER, level + (_HARDER_LAUNCH if launches else 0)
    elif has(move, Element.DRAW_CLOSER) or has(move, Element.PURSUIT_BOUNCE):
        element = Element.DRAW_CLOSER if has(move, Element.DRAW_CLOSER) else Element.PURSUIT_BOUNCE
    return not has(move, element) or passes(bout, me, me.sheet.tactics, level, ELEMENT + element)


@rare_rule
def _follow_through(bout: Bout, me: Fighter, thugs: Fighter, attack: Attack) -> None:
    """Perfect Hits, the Utility moves of a Combo, and the checks that may cut it short."""
    launches = 0
    for place in range(attack.length):
        if not attacks_with(me, attack, place):
            perform(bout, me, thugs, attack, place)
            continue
        roll_perfect_hits(bout, me, attack, place)
        move = move_at(me, attack, place)
        if attack.length == 1 and has(move, Element.BOUNCE):
            attack.extra_damage += 1 if _goes_on(bout, me, move, 0) else 0
        elif place < attack.length - 1 and not _goes_on(bout, me, move, launches):
            attack.reach = place + 1
            return
        launches += amount(move, Element.LAUNCHER)


@rare_rule
def _on_hit(bout: Bout, me: Fighter, thugs: Fighter, attack: Attack, fallen: int) -> None:
    for place in range(attack.lead, attack.reach):
        move, last = move_at(me, attack, place), place == attack.reach - 1
        if 0 < amount(move, Element.FAST_RECOVERY) <= _ALWAYS:
            me.fast_recovery = amount(move, Element.FAST_RECOVERY)
            used(bout, me, ELEMENT + Element.FAST_RECOVERY, 0)
        me.energy_due += amount(move, Element.SUPER_ENERGY)
        if has(move, Element.DRAIN_LIFE) and not has(move, Element.HEALING_ATTACK):
            me.healing_due[0] += max(fallen, 1) if place == 0 else 1
        if last and has(move, Element.HARRY):
            thugs.harried = True
            used(bout, me, ELEMENT + Element.HARRY, 0)
        if last and has(move, Element.ENTANGLE):
            thugs.entangled = True
            used(bout, me, ELEMENT + Element.ENTANGLE, 0)
        if enhancements(me, move, attack.options if place == 0 else 0):
            me.enhancers &= ~(1 << move.enhanced_by)
            used(bout, me, ELEMENT + Element.POWER_ENHANCER, me.stacks[move.enhanced_by])
    if attack.power:
        count_use(bout, me, ELEMENT + Element.POWER_UP)
    if attack.trade:
        count_use(bout, me, ELEMENT + Element.ACCURACY_FOR_DAMAGE)


@rule
def _land(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack) -> None:
    me.landed, before = True, thugs.life
    thugs.critical_hit, thugs.harried, thugs.entangled = 0, False, False  # a hit ends them
    reward_first_hit(bout, me)
    if attack.present != 1:
        _follow_through(bout, me, thugs, attack)
    for place in range(attack.reach):
        counts_of(bout, me).hits[attack.rows[place]] += 1
    recoils = _force_saves(bout, scene, me, thugs, attack, blow_of(me, attack))
    pushed = push(bout, thugs, me, 1) if recoils and thugs.life else 0
    if attack.present != 1:
        _on_hit(bout, me, thugs, attack, before - thugs.life)
    if pushed and attack.manner < Manner.ALLY and advances(me, attack):
        count_use(bout, me, ELEMENT + Element.KNOCKBACK_ADVANCE)
        step_freely(bout, scene, me, thugs, between(0, 1))


@rule
def _roll_to_hit(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack) -> None:
    total, bonus = defense_of(scene, thugs), accuracy(bout, me, attack, Skill.DEFENSE)
    log(bout, Event.GUARD, thugs, Guard.DEFENSE, total, 0)
    armed = scene.expertise and attack.rows[attack.lead] == 0
    if armed and pick(bout, me, Ask.EXPERT, 0, 1, 1 if total - bonus > 1 else 0):
        scene.expertise, bonus = False, bonus + EXPERTISE
        used(bout, me, QUALITY + Quality.WEAPON_EXPERT, EXPERTISE)
    sides, added = attack_die(bout, attack), 0
    most = 0 if attack.manner == Manner.BLAST else boost_limit(bout, me, 0)
    if most:
        stake, price = stake_of(bout, scene, me, thugs, attack), price_of_spirit(bout, scene, me)
        advised = best_boost(total - bonus, sides, stake, most, price)[1]
        added = pick(bout, me, Choice.ACCURACY, 0, most, advised)
        me.spirit -= added
    sure = bonus + added + 1 >= total
    face = 0 if sure else roll(bout, me, Purpose.ACCURACY, sides)
    log(bout, Event.TO_HIT, me, bonus + added, face, added)
    margin, leeway = 0 if sure else total - face - bonus - added, breakthrough(me, attack)
    attack.hit, attack.partial = margin <= leeway, 0 < margin <= leeway
    if attack.partial:
        used(bout, me, ELEMENT + Element.BREAKTHROUGH, margin)


@rule
def strike(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack) -> None:
    lead = move_at(me, attack, attack.lead)
    crosses = holds(attack.options, Option.CROSS_UP) or not has(lead, Element.CROSS_UP)
    attack.hit = attack.partial = False
    if not holds(ranges_of(me, lead), attack.at) or not crosses:
        log(bout, Event.OUT_OF_REACH, me, 0, 0, 0)
    elif is_invulnerable(thugs, me, attack):
        trait_used(bout, scene, thugs, Trait.TEMPORARY_INVULNERABILITY)
    else:
        _roll_to_hit(bout, scene, me, thugs, attack)
        if not attack.hit:
            log(bout, Event.MISS, me, 0, 0, 0)
    if attack.hit:
        _land(bout, scene, me, thugs, attack)
        return
    if me.enhancers:
        waste_enhancers(bout, me, attack)
    if attack.present & me.index.eventful:
        on_miss(bout, me, thugs, attack)  # it was not `parried`, so it does no chip damage


@rare_rule
def catch_the_others(bout: Bout, scene: Scene, me: Fighter, attack: Attack) -> None:
    """Area Effect and Explosive attack each other group that is near enough to him."""
    own, row = scene.engaged, attack.rows[attack.reach - 1]
    move = me.sheet.moves[row]
    spreads = has(move, Element.AREA_EFFECT) or has(move, Element.EXPLOSIVE)
    if not spreads or has(move, Element.RANGED) or (attack.length > 1 and not attack.hit):
        return
    for slot in members(targets(scene, occupied(bout)) & ~(1 << own)):
        if holds(ranges_of(me, move), range_to(bout, scene, slot)):
            other = me.extra
            lone_attack(other, row, Manner.ACTION, range_to(bout, scene, slot))
            other.reach, other.control, other.options = 1, attack.control, attack.options
            other.bonus = declared_bonus(bout, me, other)
            strike(bout, scene, me, engage(bout, scene, slot), other)
    engage(bout, scene, own)


@rare_rule
def explode(bout: Bout, scene: Scene, me: Fighter) -> None:
    """Each Bomb that is due. It lies on one group's line, and can reach no other."""
    own = scene.engaged
    for number in range(me.bomb_count - 1, -1, -1):
        bomb = me.bombs[number]
        placed, x, power = me.sheet.moves[bomb.row], bomb.x, bomb.power
        if not bomb.due:
            continue
        remove_bomb(me, number)
        if has(placed, Element.NO_DETONATION):
            continue
        row, attack = placed.first_payload, me.extra
        log(bout, Event.EXPLODES, me, row, x, 0)
        for slot in members(occupied(bout)):
            at = abs(thugs_at(bout, slot).x - x)
            if at <= me.sheet.moves[row].farthest:
                lone_attack(attack, row, Manner.BLAST, at)
                attack.reach, attack.extra_damage = 1, power
                attack.bonus = style_of(me).accuracy_bonus
                counts_of(bout, me).uses[row] += 1
                announce(bout, me, attack)
                strike(bout, scene, me, engage(bout, scene, slot), attack)
    engage(bout, scene, own)


@rule
def finish(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack) -> None:
    """What follows a move or a Combo, once it has hit or missed."""
    earn_energy(bout, me, attack)
    if attack.length == 0 or attack.present == 1:
        return
    if attack.present & (me.index.eventful | me.index.conditional):
        always(bout, me, thugs, attack)
    last = move_at(me, attack, attack.length - 1)
    parts = is_(last, Keyword.PASSING) or is_(last, Keyword.AFTER_MOBILE)
    if parts and thugs.life and not is_helpless(me):
        count_use(bout, me, ELEMENT + Element.MOBILE)
        part(bout, scene, me, thugs, last)
    if me.bomb_count:
        explode(bout, scene, me)
