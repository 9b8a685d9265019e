"""The `random` policy, which draws choices until one is legal."""

from sim.engine.dice import any_of, below, between, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.status import enemies, friends
from sim.games.factions.referee.declarations import may_declare
from sim.games.factions.referee.orders import is_legal
from sim.games.factions.state import PLAYERS, Battle, Character, Declaration, Order
from sim.games.factions.terms import (
    AREAS,
    EXTRAS,
    GRAPPLING,
    LOCATIONS,
    NOBODY,
    NOTHING,
    SPECIALS,
    STANCES,
    Action,
    Fire,
    Haste,
    Skill,
    Special,
    Stance,
)

_TRIES, _WANDER = 24, 20.0
_HASTES, _FIRES = len(Haste), len(Fire)
_UNARMED = 1 << Skill.BLOCK | 1 << Skill.DODGE | 1 << Skill.MOVE


@rule
def whim(battle: Battle, character: Character, limit: int) -> int:
    return below(battle.dice, stream_of(PLAYERS + character.side, 0), limit)


@rule
def one_of(battle: Battle, character: Character, choices: int) -> int:
    """A member of the set, or -1 if it is empty."""
    return any_of(battle.dice, stream_of(PLAYERS + character.side, 0), choices)


@rule
def _or_plain(battle: Battle, character: Character, limit: int) -> int:
    """Half the time it is the plain choice, or he would hardly ever manage anything."""
    return whim(battle, character, limit) if whim(battle, character, 2) else 0


@rare_rule
def any_declaration(battle: Battle, character: Character, made: Declaration) -> None:
    foes = enemies(battle, character) & battle.up
    for _ in range(_TRIES):
        made.arm, made.skill = NOTHING, one_of(battle, character, _UNARMED)
        if whim(battle, character, 3):
            made.arm = one_of(battle, character, character.figures.arm_set)
            made.skill = character.figures.arms[made.arm].skill
        made.defends, made.target = whim(battle, character, 2) == 1, one_of(battle, character, foes)
        made.stance, made.haste = (
            _or_plain(battle, character, STANCES),
            _or_plain(battle, character, _HASTES),
        )
        made.group = foes & (whim(battle, character, 1 << 31) | 1 << made.target)
        feared = battle.characters[made.target].figures
        made.awaited = feared.arms[one_of(battle, character, feared.arm_set)].skill
        made.awaited = made.awaited if whim(battle, character, 3) else Skill.MOVE
        if may_declare(battle, character, made):
            return
    made.arm, made.skill, made.defends = NOTHING, Skill.DODGE, True
    made.stance, made.haste = Stance.NONE, Haste.NONE


@rare_rule
def any_attack(battle: Battle, character: Character, order: Order) -> None:
    """All of an order but its Action and its Target."""
    stream = stream_of(PLAYERS + character.side, 0)
    order.arm = one_of(battle, character, character.figures.arm_set)
    if character.held != NOTHING and whim(battle, character, 2):
        order.arm = character.held
    order.special, order.extra = (
        _or_plain(battle, character, Special.BREAK_GRAPPLE),
        _or_plain(battle, character, EXTRAS),
    )
    if order.arm == GRAPPLING:
        order.special = Special.BREAK_GRAPPLE + whim(
            battle, character, SPECIALS - Special.BREAK_GRAPPLE
        )
    order.fire, order.location = (
        _or_plain(battle, character, _FIRES),
        whim(battle, character, LOCATIONS),
    )
    order.ignores_cover, order.steps = (
        whim(battle, character, 4) == 0,
        whim(battle, character, 4) == 0,
    )
    order.area, order.actions = whim(battle, character, AREAS), 1 + whim(battle, character, 3)
    order.x = character.x + between(battle.dice, stream, -_WANDER, _WANDER)
    order.y = character.y + between(battle.dice, stream, -_WANDER, _WANDER)


@rare_rule
def any_order(battle: Battle, character: Character, order: Order) -> None:
    for _ in range(_TRIES):
        order.action = _or_plain(battle, character, Action.UNSPENT)
        order.target = one_of(battle, character, enemies(battle, character) & battle.up)
        if character.stance == Stance.IGNORING_COMBAT:
            order.action = Action.TREAT
            order.target = one_of(battle, character, friends(battle, character) & battle.bleeding)
        elif character.stance == Stance.FULL_SPRINT:
            order.action = Action.SPRINT
        if Action.MOVE <= order.action <= Action.SPRINT and whim(battle, character, 2):
            order.target = NOBODY
        any_attack(battle, character, order)
        if is_legal(battle, character, order):
            return
    order.action = Action.UNSPENT
