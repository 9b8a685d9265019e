"""How each V.I.P. arrives, and what the others' deeds do to him.

Rulings: those who take damage as Protagonists also attack as they do, but never react, focus or
motivate. No V.I.P. tests morale or keeps a side from being wiped out. "A random location" is any
open ground. A Celebrity is kidnapped as a Knocked Out captive is, and the new plot replaces the
old. He leaves cover if anyone is within Short as his turn begins, and thanks nobody once dead.
A Loved One is captured in the same way, and her bearer stays in the fight. A Dinosaur is beaten
single-handed if one Protagonist dealt every Wound and the last blow, all in hand-to-hand. No V.I.P.
is scored or seen again, so nothing comes of one dying or vanishing when the match is over.
"""

from sim.engine.bitsets import bits, count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import fall, set_weapons
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.setting import (
    count_event,
    drawn_from,
    is_tagged,
    not_alive,
    passes_on_three_dice,
    players_of,
    random_point,
    table_die,
    tell,
    tell_of,
    win_chi_level,
)
from sim.games.kungfu.board.sight import has_line_of_sight
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    closest_to,
    combatants,
    enemies,
    friends,
    in_play,
    is_within,
    near,
    raised,
    ready_weapons,
)
from sim.games.kungfu.board.strangers import cast_stranger, change_sides, join
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import crowds
from sim.games.kungfu.scenario_terms import DEED, VIP, Deed, Goal, Happening, Plot, Tag, Vip
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import (
    BYSTANDER_PLAYER,
    BYSTANDERS,
    FIREARMS,
    MAX_GANGS,
    MAX_IDS,
    MAX_MODELS,
    MELEE,
    MONSTER_PLAYER,
    MONSTERS,
    NO_RULE,
    NOBODY,
    RANGED,
    Blow,
    Effect,
    Fate,
    Stick,
    Trait,
)

DEEDS = bits(Deed.PERSUADE, Deed.ATTACK_A_BYSTANDER)
_RETURNS = 4


@rule
def guest(battle: Battle) -> Model:
    return battle.models[lowest(battle.scene.guest.model)]


@rare_rule
def arrive(battle: Battle) -> None:
    """Once everyone is deployed."""
    vip, state = battle.scene.vip, battle.scene.guest
    if vip == Vip.HOPPING_VAMPIRE or vip == Vip.NONE:
        return
    if vip == Vip.LOVED_ONE or vip == Vip.TIME_TRAVELLER:
        hero = drawn_from(battle, battle.now.protagonists)
        if hero < 0:
            return
        state.ward = 1 << hero
    x, y = random_point(battle) if vip == Vip.CELEBRITY else _by_a_scenic_item(battle)
    player = _player_for(battle)
    if vip == Vip.LOVED_ONE:
        x, y = _in_trouble(battle, battle.models[lowest(state.ward)])
    model = cast_stranger(battle, state.spare_id, vip, player, x, y)
    state.model = model.bit
    count_event(battle, VIP + vip)
    if vip == Vip.ZOMBIE:
        state.zombies, state.model = model.bit, 0
    elif vip == Vip.CELEBRITY:
        _offer_kidnapping(battle, model)
    elif vip == Vip.LOVED_ONE:
        prize = battle.scene.aims.prizes[Goal.LOVED_ONE]
        prize.person, prize.heavy, prize.seekers = model.bit, True, 1 << 1 - model.side
        tell_of(battle, Happening.IS_LOVED_BY, model.id, lowest(state.ward))
    elif vip == Vip.TIME_TRAVELLER:
        mission = Happening.HUNTS if state.quarry else Happening.PROTECTS
        tell_of(battle, mission, model.id, lowest(state.quarry | state.ward))
    elif vip >= Vip.SUPER_SOLDIER:
        tell_of(battle, Happening.SIDES_WITH, model.id, player)


@rule
def _by_a_scenic_item(battle: Battle) -> tuple[float, float]:
    item, (x, y) = drawn_from(battle, raised(battle)), random_point(battle)
    return foot_of_wall(battle, item, x, y) if item >= 0 else (x, y)


@rule
def _player_for(battle: Battle) -> int:
    vip, state = battle.scene.vip, battle.scene.guest
    if vip == Vip.MEDIC or vip == Vip.CELEBRITY:
        return BYSTANDER_PLAYER
    if vip == Vip.ZOMBIE or vip == Vip.DINOSAUR:
        return MONSTER_PLAYER
    if state.ward:
        hero = battle.models[lowest(state.ward)]
        if vip == Vip.LOVED_ONE or table_die(battle, VIP + vip) > 3:
            return hero.player
        state.quarry, state.ward = state.ward, 0
        return drawn_from(battle, players_of(battle, 1 - hero.side))
    cheapest, least = 0, 1 << 62
    for number in members(battle.playing):
        points = 0
        for i in members(battle.sides[number // MAX_GANGS].roster):
            points += battle.models[i].points if battle.models[i].gang == number else 0
        if points <= least:
            cheapest, least = 1 << number | only_if(points == least, cheapest), points
    return drawn_from(battle, cheapest)


@rule
def _in_trouble(battle: Battle, hero: Model) -> tuple[float, float]:
    """Advice: by the enemy who is furthest from his friends, and as far from him as is allowed."""
    loner, fewest = hero.id, MAX_IDS
    for i in members(enemies(battle, hero)):
        foe = battle.models[i]
        company = count(near(battle, foe, friends(battle, foe), battle.rules.sticks[Stick.LONG]))
        company += MAX_MODELS if foe.roof else 0
        loner, fewest = (i, company) if company < fewest else (loner, fewest)
    foe = battle.models[loner]
    away = ray_to(foe.x, foe.y, hero.x, hero.y)
    for halves in (2, 1):
        x, y = along(away, battle.rules.base_cm + battle.rules.sticks[Stick.SHORT] * 0.45 * halves)
        if has_room(battle, hero, x, y):
            return x, y
    return foe.x, foe.y


@rule
def _offer_kidnapping(battle: Battle, celebrity: Model) -> None:
    fighters = combatants(battle)
    nearest_side = battle.models[closest_to(battle, celebrity, fighters)].side
    for side in (battle.attacker, 1 - battle.attacker):
        crooks = 0
        for i in members(fighters & battle.sides[side].everyone):
            model = battle.models[i]
            crooks |= only_if(
                is_tagged(model, Tag.CRIMINAL) or is_tagged(model, Tag.DEMON), model.bit
            )
        # Advice: only with a head start.
        keen = side == nearest_side and battle.sides[side].policy.objective_worth > 0.0
        if crooks and agrees(battle, battle.models[lowest(crooks)], keen):
            _kidnap(battle, celebrity, side)
            return


@rule
def _kidnap(battle: Battle, celebrity: Model, side: int) -> None:
    scene, aims = battle.scene, battle.scene.aims
    for i in members(aims.duellists):
        set_weapons(battle, battle.models[i], battle.originals[i].weapons)
    aims.mark = aims.challenger = aims.duellists = aims.property = 0
    aims.magical = aims.foiled = False
    aims.prizes[Goal.PLOT] = battle.no_scene.aims.prizes[Goal.PLOT]
    prize = aims.prizes[Goal.PLOT]
    prize.person, prize.heavy, prize.seekers = celebrity.bit, True, 1 << side
    scene.plot, scene.guest.kidnapper, battle.attacker = Plot.CAPTURE_SOMEONE, 1 << side, side
    join(battle, celebrity, 1 - side, BYSTANDER_PLAYER)
    tell_of(battle, Happening.KIDNAPS, celebrity.id, side * MAX_GANGS)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if battle.scene.guest.model & battle.now.in_play == 0:
        return ILLEGAL
    vip = guest(battle)
    if order.means == Deed.ATTACK_A_BYSTANDER:
        if vip.side != BYSTANDERS:
            return ILLEGAL
        if is_within(battle, model, vip, CONTACT_CM):
            return 1
        if ready_weapons(model) & FIREARMS == 0 or not has_line_of_sight(battle, model, vip):
            return ILLEGAL
        return 2 if battle.act.reacting else 1
    confused = battle.scene.vip == Vip.SUPER_SOLDIER or battle.scene.vip == Vip.CYBORG
    if not confused or vip.side != 1 - model.side:
        return ILLEGAL
    able = not among(model, not_alive(battle) | battle.holders[Trait.ANIMAL])
    return (
        0 if able and is_within(battle, model, vip, battle.rules.sticks[Stick.SHORT]) else ILLEGAL
    )


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    vip = guest(battle)
    if order.means == Deed.PERSUADE:
        if passes_on_three_dice(battle, model, DEED + Deed.PERSUADE):
            change_sides(battle, vip, model.player)
            tell_of(battle, Happening.SIDES_WITH, vip.id, model.player)
    elif is_within(battle, model, vip, CONTACT_CM):
        queue(battle, Attack(Blow.FREE_HACK, model.id, vip.id, 0, DEED + Deed.ATTACK_A_BYSTANDER))
    else:
        crowds.on_gunfire(battle)
        battle.now.revealed |= model.bit
        weapon = lowest(ready_weapons(model) & FIREARMS)
        queue(battle, Attack(Blow.SHOT, model.id, vip.id, 0, NO_RULE, weapon))


@rare_rule
def on_attacked(battle: Battle, attack: Attack, margin: int) -> None:
    """The V.I.P. was its target."""
    state, vip = battle.scene.guest, guest(battle)
    state.hiding = state.hiding and not holds(RANGED, attack.blow)
    if battle.scene.vip == Vip.MEDIC and margin > 0:
        fall(battle, vip, Fate.KILLED, attack.by)


@rule
def on_effect(battle: Battle, attack: Attack, winner: Model, effect: int) -> None:
    """The V.I.P. has suffered it."""
    state = battle.scene.guest
    in_person = holds(MELEE, attack.blow) or attack.blow == Blow.PROP
    if effect == Effect.WOUND or state.model & battle.now.staggering:  # any effect fells him then
        state.assailants |= winner.bit if in_person else state.model


@rare_rule
def on_ones(battle: Battle) -> None:
    """The V.I.P. has rolled two 1s or more for activation."""
    state, vip = battle.scene.guest, guest(battle)
    if battle.scene.vip == Vip.SUPER_SOLDIER:
        used(battle, vip, VIP + Vip.SUPER_SOLDIER)
        fall(battle, vip, Fate.KILLED, NOBODY)
    elif battle.scene.vip == Vip.CYBORG and not state.berserk and in_play(battle, vip):
        state.berserk = True
        battle.holders[Trait.DASHING] |= vip.bit
        tell(battle, Happening.GOES_BERSERK, vip.id, 0)
        change_sides(battle, vip, MONSTER_PLAYER)


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    vip, state = battle.scene.vip, battle.scene.guest
    state.noticed &= ~model.bit  # to the Medic, each fall is a new case
    state.treated &= ~model.bit
    if not among(model, state.model):
        return
    by = battle.models[max(model.felled_by, 0)]
    by_a_gang = model.felled_by >= 0 and by.side < MONSTERS
    if vip == Vip.MEDIC and by_a_gang and model.fate == Fate.KILLED:
        win_chi_level(battle, by.player, -1)
    elif vip == Vip.DINOSAUR:
        if by_a_gang and state.assailants == by.bit and among(by, battle.now.protagonists):
            win_chi_level(battle, by.player, 1)
    elif vip == Vip.TIME_TRAVELLER and table_die(battle, VIP + vip) >= _RETURNS:
        x, y = random_point(battle)
        count_event(battle, VIP + vip)
        if battle.act.actor == model.id:  # his activation ended when he fell
            battle.act.actions = battle.act.dash = 0
        cast_stranger(battle, model.id, vip, model.player, x, y)


@rule
def may_grieve(battle: Battle) -> bool:
    state = battle.scene.guest
    if battle.scene.vip != Vip.LOVED_ONE or state.ward & battle.now.in_play == 0:
        return False
    return guest(battle).fate == Fate.KILLED and not state.grieved


@rare_rule
def check_grief(battle: Battle, boiling_blood_row: int) -> None:
    hero = battle.models[lowest(battle.scene.guest.ward)]
    if hero.footing.moved and is_within(battle, hero, guest(battle), CONTACT_CM):
        battle.scene.guest.grieved = True
        battle.holders[Trait.DASHING] |= hero.bit
        battle.holders[Trait.BOILING_BLOOD] |= hero.bit
        hero.powers |= 1 << boiling_blood_row
        count_use(battle, hero, VIP + Vip.LOVED_ONE)
        tell(battle, Happening.GRIEVES, hero.id, 0)
