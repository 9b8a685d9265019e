"""The groups on the stage: where they stand, what they are, and their coming and going."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.engine.snapshots import copy_front, offset_of
from sim.games.fight.board.journal import log
from sim.games.fight.board.status import on_stage
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.sheets import MAX_TEAM, Move, Sheet, set_amount
from sim.games.fight.state import ROUND_STATE, Attack, Bout, Fighter
from sim.games.fight.terms import FARTHEST, Event, Tally
from sim.games.fight.thugs.state import Group, Place, Scene
from sim.games.fight.thugs.terms import FIGHTERS, STAGE, THUG_ATTACK, THUGS, Note, Trait

LINE = 1 << 20  # between two groups' lines, which no fight is long enough to walk
_BEFORE_MOVES = offset_of(Sheet, "moves")
_ELEMENTS = tuple(plain(x, Element[x.name]) for x in Trait if x.name in Element.__members__)
_QUALITIES = tuple(plain(x, Quality[x.name]) for x in Trait if x.name in Quality.__members__)


@rule
def fighter_of(bout: Bout) -> Fighter:
    return on_stage(bout, FIGHTERS)


@rule
def thugs_at(bout: Bout, slot: int) -> Fighter:
    return bout.fighters[MAX_TEAM + slot]


@rule
def place_of(scene: Scene, thugs: Fighter) -> Place:
    return scene.places[thugs.id - MAX_TEAM]


@rule
def occupied(bout: Bout) -> int:
    """The set of places."""
    found = 0
    for slot in range(STAGE):
        found |= only_if(thugs_at(bout, slot).life > 0, 1 << slot)
    return found


@rule
def thugs_left(bout: Bout, scene: Scene) -> int:
    """With those who are waiting."""
    total = 0
    for slot in range(STAGE):
        total += thugs_at(bout, slot).life
    for number in range(scene.arrived, scene.count):
        total += scene.groups[number].members
    return total


@rule
def has_trait(scene: Scene, thugs: Fighter, trait: int) -> bool:
    return holds(place_of(scene, thugs).group.traits, trait)


@rule
def enjoys(scene: Scene, thugs: Fighter, event: int) -> bool:
    return holds(place_of(scene, thugs).events, event)


@rule
def count_traits(scene: Scene, thugs: Fighter, traits: int) -> None:
    """Those of the set that the group has."""
    for trait in members(place_of(scene, thugs).group.traits & traits):
        scene.usage.traits[trait] += 1


@rule
def trait_used(bout: Bout, scene: Scene, thugs: Fighter, trait: int) -> None:
    scene.usage.traits[trait] += 1
    log(bout, Note.TRAIT, thugs, trait, 0, 0)


@rule
def feat_used(bout: Bout, scene: Scene, me: Fighter, feat: int, amount: int) -> None:
    scene.usage.feats[feat] += 1
    log(bout, Note.FEAT, me, feat, amount, 0)


@rule
def announce(bout: Bout, me: Fighter, attack: Attack) -> None:
    """Log a lone attack that costs nothing."""
    log(bout, Event.DECLARES, me, attack.manner, 1, 0)
    log(bout, Event.MOVE, me, attack.rows[0], 0, 0)


@rule
def range_to(bout: Bout, scene: Scene, slot: int) -> int:
    x = fighter_of(bout).x if slot == scene.engaged else scene.places[slot].fighter_x
    return abs(thugs_at(bout, slot).x - x)


@rule
def engage(bout: Bout, scene: Scene, slot: int) -> Fighter:
    """Put the Fighter on that group's line, so that the two can be treated as a duel."""
    me, thugs = fighter_of(bout), thugs_at(bout, slot)
    scene.places[scene.engaged].fighter_x = me.x
    me.x, me.facing = scene.places[slot].fighter_x, -thugs.facing
    scene.engaged, bout.sides[THUGS].active = slot, thugs.id
    return thugs


@rare_rule
def write_attack(move: Move, traits: int) -> None:
    """The "Thug Basic Attack", with the group's Elements."""
    move.kind, move.level, move.original, move.farthest = Kind.BASIC, 1, THUG_ATTACK, 2
    move.keywords = 1 << Keyword.OFFENSIVE | 1 << Keyword.NORMAL | 1 << Keyword.STUN
    for trait, element in _ELEMENTS:
        set_amount(move, element, traits >> trait & 1)
    if holds(traits, Trait.RANGED):
        move.keywords, move.farthest = move.keywords | 1 << Keyword.LONG_RANGE, FARTHEST
    elif holds(traits, Trait.REACH):
        move.keywords, move.farthest = move.keywords | 1 << Keyword.REACH_RANGE, 3
    elif holds(traits, Trait.THROW):
        move.keywords, move.farthest = move.keywords & ~(1 << Keyword.STUN), 0
    if holds(traits, Trait.THROW) or holds(traits, Trait.KNOCKS_DOWN):
        move.keywords |= 1 << Keyword.KNOCKS_DOWN


@rare_rule
def embody(bout: Bout, thugs: Fighter, group: Group) -> None:
    blank = bout.blank
    copy_front(thugs, blank, ROUND_STATE)
    copy_front(thugs.sheet, blank.sheet, _BEFORE_MOVES)
    thugs.index, thugs.attack = blank.index, blank.attack
    thugs.sheet.moves[0] = thugs.sheet.moves[THUG_ATTACK] = blank.sheet.moves[0]
    write_attack(thugs.sheet.moves[THUG_ATTACK], group.traits)
    thugs.life = thugs.sheet.life_bar = group.members
    # As Strength, so that the duel's rules find the die.
    thugs.basics.strength = group.damage - bout.rules.basic_die
    for trait, quality in _QUALITIES:
        thugs.qualities |= (group.traits >> trait & 1) << quality


@rare_rule
def stand_off(bout: Bout, scene: Scene, slot: int) -> None:
    """At the opening Range."""
    thugs = engage(bout, scene, slot)
    thugs.x, thugs.facing = fighter_of(bout).x + bout.rules.opening_range, -1
    fighter_of(bout).facing = 1


@rule
def call_up(bout: Bout, scene: Scene) -> None:
    """Groups that are waiting take the empty places."""
    for slot in range(scene.rules.at_once):
        if scene.arrived < scene.count and thugs_at(bout, slot).life == 0:
            place, thugs = scene.places[slot], thugs_at(bout, slot)
            place.number, place.group = scene.arrived, scene.groups[scene.arrived]
            place.events = place.next_events = place.crossfire = 0
            scene.arrived += 1
            embody(bout, thugs, place.group)
            stand_off(bout, scene, slot)
            bout.momentum = -1 if bout.momentum == thugs.id else bout.momentum
            log(bout, Note.ARRIVES, thugs, place.number, thugs.life, bout.rules.opening_range)


@rule
def remove_thug(scene: Scene, thugs: Fighter) -> None:
    thugs.life -= 1
    tally = scene.careers[place_of(scene, thugs).number].tally
    tally[Tally.SURVIVED] -= 1
    tally[Tally.DAMAGE_TAKEN] += 1
