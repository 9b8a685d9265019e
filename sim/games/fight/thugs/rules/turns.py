"""One turn, and the match ("Fighting Thugs")."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_quality, log, used
from sim.games.fight.board.rolls import restart_dice, roll, stream
from sim.games.fight.board.status import has_quality, range_between
from sim.games.fight.elements import Element, Quality
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.rules.conditions import regain_spirit
from sim.games.fight.rules.entrances import renew
from sim.games.fight.rules.invariants import audit
from sim.games.fight.rules.upkeep import begin_turn, count_turn, end_turn, stun_if_due
from sim.games.fight.rules.utilities import remove_bomb
from sim.games.fight.sheets import MAX_TEAM, has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, Conduct, Ending, Event, Manner, Purpose, Rule, Tally
from sim.games.fight.thugs.ai.director import choose_advance
from sim.games.fight.thugs.rules.actions import take_actions
from sim.games.fight.thugs.rules.answers import react
from sim.games.fight.thugs.rules.assaults import advance, assault, wind_up
from sim.games.fight.thugs.rules.blows import explode
from sim.games.fight.thugs.rules.events import end_of_turn
from sim.games.fight.thugs.rules.initiative import roll_initiative
from sim.games.fight.thugs.stage import (
    LINE,
    announce,
    call_up,
    engage,
    fighter_of,
    has_trait,
    occupied,
    stand_off,
    thugs_at,
    thugs_left,
    trait_used,
)
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import FIGHTERS, STAGE, THUG_ATTACK, THUGS, TIME_DIE, Trait

DRAW = -1
_THEME_COUNT = 10
_TALLIES, _PURPOSES = len(Tally), len(Purpose)
_FAR_DOWN_THE_STREAM = 1 << 20


@rule
def _thugs_act(bout: Bout, scene: Scene, me: Fighter, slot: int, manner: int) -> None:
    thugs, scene.places[slot].due = engage(bout, scene, slot), False
    steps, attacks = choose_advance(bout, scene, thugs, me)
    advance(bout, scene, me, thugs, steps, attacks)
    if attacks:
        wind_up(bout, scene, thugs, range_between(me, thugs), manner)
        assault(bout, scene, me, thugs, False)
    elif steps and manner == Manner.ACTION:
        react(bout, scene, me, thugs)


@rare_rule
def _trade_blows(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, at: int) -> None:
    """A simultaneous attack, which goes ahead even if he has pushed or defeated the group."""
    wind_up(bout, scene, thugs, at, Manner.SIMULTANEOUS)
    if not scene.shielded and holds(ranges_of(thugs, thugs.sheet.moves[THUG_ATTACK]), at):
        assault(bout, scene, me, thugs, False)
        return
    announce(bout, thugs, thugs.attack)
    if scene.shielded:
        used(bout, me, ELEMENT + Element.TEMPORARY_INVULNERABILITY, 0)
    else:
        log(bout, Event.OUT_OF_REACH, thugs, 0, 0, 0)


@rare_rule
def _act_at_once(bout: Bout, scene: Scene, me: Fighter, tied: int) -> None:
    """The groups declare first, having no Control. Their steps and his add up."""
    used(bout, me, Rule.SIMULTANEOUS_INITIATIVE, 0)
    for slot in members(tied):
        thugs = thugs_at(bout, slot)
        trait = Trait.PRIORITY if has_trait(scene, thugs, Trait.PRIORITY) else Trait.THROW
        if has_trait(scene, thugs, trait) and me.life:
            trait_used(bout, scene, thugs, trait)
            _thugs_act(bout, scene, me, slot, Manner.SIMULTANEOUS)
            tied &= ~(1 << slot)
    for slot in members(only_if(me.life > 0, tied)):
        thugs, place = engage(bout, scene, slot), scene.places[slot]
        steps, place.attacks = choose_advance(bout, scene, thugs, me)
        advance(bout, scene, me, thugs, steps, place.attacks)
        place.stood = thugs.x
        if place.attacks:
            wind_up(bout, scene, thugs, range_between(me, thugs), Manner.SIMULTANEOUS)
    scene.shielded, scene.forestalled = False, 0
    if me.life:
        take_actions(bout, scene, me, Manner.SIMULTANEOUS if tied else Manner.ACTION)
    for slot in members(tied):
        thugs, place = engage(bout, scene, slot), scene.places[slot]
        if me.life and place.attacks and not holds(scene.forestalled, slot):
            _trade_blows(bout, scene, me, thugs, abs(place.stood - me.x))
        place.due = thugs.performing = False


@rule
def _take_turns(bout: Bout, scene: Scene, me: Fighter) -> None:
    waiting = True  # for his place in the order
    while me.life and occupied(bout):
        first, highest, tied = -1, 0, 0
        for slot in members(occupied(bout)):
            initiative = thugs_at(bout, slot).initiative if scene.places[slot].due else 0
            tied |= only_if(initiative == me.initiative, 1 << slot)
            if initiative > highest:
                first, highest = slot, initiative
        if waiting and me.initiative >= highest:
            waiting = False
            if tied:
                _act_at_once(bout, scene, me, tied)
            else:
                take_actions(bout, scene, me, Manner.ACTION)
            scene.held = me.holding
        elif first >= 0:
            _thugs_act(bout, scene, me, first, Manner.ACTION)
        elif scene.held:
            scene.held = me.holding = False
            take_actions(bout, scene, me, Manner.ACTION)
        else:
            return


@rare_rule
def _tend_bombs(bout: Bout, scene: Scene, me: Fighter) -> None:
    for number in range(me.bomb_count - 1, -1, -1):
        bomb = me.bombs[number]
        bomb.due = bout.elapsed >= bomb.until
        if bomb.due and has(me.sheet.moves[bomb.row], Element.CONTROLLED_DETONATION):
            log(bout, Event.FIZZLES, me, bomb.row, 0, 0)
            remove_bomb(me, number)
    explode(bout, scene, me)


@rule
def _close_turn(bout: Bout, scene: Scene, me: Fighter) -> None:
    end_of_turn(bout, scene, me)
    if me.life == 0 or thugs_left(bout, scene) == 0:
        return
    thugs = thugs_at(bout, scene.engaged)
    before = thugs.tally[Tally.DAMAGE_DONE]
    me.energy_due -= 1
    end_turn(bout, me, thugs)
    done = thugs.tally[Tally.DAMAGE_DONE] - before
    scene.careers[scene.poisoner].tally[Tally.DAMAGE_DONE] += done
    face = roll(bout, me, Purpose.CLOCK, TIME_DIE)
    bars = (bout.elapsed + face) // _THEME_COUNT - bout.elapsed // _THEME_COUNT
    bout.elapsed += face
    log(bout, Event.CLOCK, me, face, face, 0)
    if bars and has_quality(me, Quality.THEME_MUSIC) and regain_spirit(me, bars):
        count_quality(bout, me, Quality.THEME_MUSIC)


@rule
def play_turn(bout: Bout, scene: Scene) -> None:
    me = fighter_of(bout)
    bout.turn, bout.round_turn = bout.turn + 1, bout.round_turn + 1
    restart_dice(bout)
    for purpose in range(_PURPOSES if scene.own_dice else 0):
        bout.dice.draws[stream(thugs_at(bout, 0), purpose)] = _FAR_DOWN_THE_STREAM
    log(bout, Event.TURN, me, bout.round_turn, bout.elapsed, 0)
    call_up(bout, scene)
    begin_turn(bout, me)
    stun_if_due(bout, me)
    scene.full_agility = scene.expertise = scene.held = False
    for slot in range(STAGE):
        place, thugs = scene.places[slot], thugs_at(bout, slot)
        place.events, place.next_events = place.next_events, 0
        place.due, thugs.landed = thugs.life > 0, False
    if me.bomb_count:
        _tend_bombs(bout, scene, me)
    if occupied(bout):
        roll_initiative(bout, scene, me)
        _take_turns(bout, scene, me)
        bout.momentum = (
            bout.leader if bout.leader >= 0 and bout.fighters[bout.leader].landed else -1
        )
    count_turn(bout, me)
    for slot in range(STAGE):
        place = scene.places[slot]
        scene.careers[place.number].conduct[Conduct.CUT_OFF] += 1 if place.due else 0
    _close_turn(bout, scene, me)
    for slot in members(only_if(bout.rules.audit, occupied(bout))):
        audit(bout, me, engage(bout, scene, slot))


@rule
def enter(bout: Bout, scene: Scene, number: int) -> None:
    """That Fighter begins a round, at the opening Range from every group."""
    me, bout.sides[FIGHTERS].active = bout.fighters[number], number
    bout.round_number, bout.round_turn, bout.momentum = bout.round_number + 1, 0, -1
    bout.first_hit_made, scene.engaged, me.x = False, 0, 0
    for slot in range(STAGE):
        scene.places[slot].fighter_x = slot * LINE
    for slot in range(STAGE):
        stand_off(bout, scene, slot)
    log(bout, Event.ROUND, me, bout.round_number, 0, 0)


@rule
def open_match(bout: Bout, scene: Scene) -> None:
    bout.round_number = bout.turn = bout.activations = bout.elapsed = 0
    scene.arrived = scene.poisoner = scene.actions_left = 0
    bout.ending, bout.sides[FIGHTERS].fallen, bout.sides[THUGS].members = Ending.PLAYING, 0, STAGE
    for slot in range(STAGE):
        thugs = thugs_at(bout, slot)
        thugs.id, thugs.side, thugs.life = MAX_TEAM + slot, THUGS, 0
    for number in range(bout.sides[FIGHTERS].members):
        me = bout.fighters[number]
        renew(bout, me, me.sheet.life_bar, me.sheet.fighting_spirit)
        for tally in range(_TALLIES):
            me.tally[tally] = 0
    for number in range(scene.count):
        for tally in range(_TALLIES):
            scene.careers[number].tally[tally] = 0
        scene.careers[number].tally[Tally.SURVIVED] = scene.groups[number].members
    enter(bout, scene, 0)


@rule
def shares(bout: Bout, scene: Scene) -> tuple[int, int, int, int]:
    """The team's Life Bar that is left and the whole, and then the same for the Thugs' numbers."""
    life = life_bar = everyone = 0
    for number in range(bout.sides[FIGHTERS].members):
        life += bout.fighters[number].life
        life_bar += bout.fighters[number].sheet.life_bar
    for number in range(scene.count):
        everyone += scene.groups[number].members
    return life, life_bar, thugs_left(bout, scene), everyone


@rule
def play_match(bout: Bout, scene: Scene) -> None:
    open_match(bout, scene)
    while True:
        play_turn(bout, scene)
        life, life_bar, left, everyone = shares(bout, scene)
        if life == 0 or left == 0 or bout.elapsed >= scene.rules.clock:
            break
        if fighter_of(bout).life == 0:
            enter(bout, scene, fighter_of(bout).id + 1)
    lead = life * everyone - left * life_bar
    bout.winner = DRAW if lead == 0 else FIGHTERS if lead > 0 else THUGS
    bout.ending = Ending.TIME if life and left else Ending.KNOCK_OUT
    bout.ending = bout.ending if life or left else Ending.DOUBLE_KNOCK_OUT
    log(bout, Event.ROUND_ENDS, fighter_of(bout), bout.ending, bout.winner, 0)
