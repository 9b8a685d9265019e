"""How each V.I.P. arrives, and whose side he takes.

Rulings: "a random location" is any open ground. A Celebrity is kidnapped as a Knocked Out captive
is, and the new plot replaces the old.
"""

from sim.engine.bitsets import count, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.happenings import count_event, tell_of
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import (
    closest_to,
    combatants,
    enemies,
    friends,
    is_tagged,
    near,
    players_of,
    raised,
)
from sim.games.kungfu.board.strangers import cast_stranger, join
from sim.games.kungfu.board.table_dice import drawn_from, random_point, table_die
from sim.games.kungfu.scenario_terms import VIP, Goal, Happening, Plot, Tag, Vip
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import (
    BYSTANDER_PLAYER,
    MAX_GANGS,
    MAX_IDS,
    MAX_MODELS,
    MONSTER_PLAYER,
    Stick,
)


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
