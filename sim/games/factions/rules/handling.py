"""Drawing, loading, aiming and dropping a weapon ("Ready, Clip, and Reload", "Aiming")."""

from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.journal import befalls, count_use
from sim.games.factions.board.status import slot_of
from sim.games.factions.log_terms import Fate
from sim.games.factions.rules.actions import turn_to
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import NOBODY, NOTHING, RULE, TACTIC, Kind, Rule, Tactic


@rule
def fill(character: Character, slot: int) -> None:
    """A fresh one. A grenade's pin is still in."""
    arm = character.figures.arms[slot]
    character.loaded[slot] = arm.rounds
    character.unready[slot] = arm.ready if arm.kind == Kind.GRENADE else 0


@rule
def draw(battle: Battle, character: Character, slot: int) -> None:
    """What he held is put away in the same Action."""
    if character.held != NOTHING:
        character.held, character.handling = NOTHING, 0
    character.aim, character.aimed_at = 0, NOBODY
    if slot == character.dropped:
        character.handling += 1
        if character.handling < battle.book.rulings.pick_up_actions:
            return
        character.dropped = NOTHING
    character.held, character.handling = slot, 0


@rule
def reload(battle: Battle, character: Character) -> None:
    """The last Action of it also Readies the weapon, unless it is loaded round by round."""
    slot = character.held
    arm = character.figures.arms[slot]
    character.aim, character.aimed_at = 0, NOBODY
    character.handling += 1
    if character.handling >= arm.reload:
        singly = battle.book.weapons[arm.weapon].one_at_a_time
        rounds = min(character.spare[slot], 1 if singly else arm.rounds - character.loaded[slot])
        character.loaded[slot] += rounds
        character.spare[slot] -= rounds
        character.unready[slot] = character.unready[slot] if singly else 0
        character.handling = 0


@rule
def take_aim(battle: Battle, character: Character, order: Order) -> None:
    turn_to(battle, character, battle.characters[order.target])
    character.aim = character.aim + 1 if character.aimed_at == order.target else 1
    character.aimed_at = order.target
    count_use(battle, character, TACTIC + Tactic.AIMING)


@rule
def discharge(battle: Battle, character: Character, number: int, rounds: int) -> None:
    """What is thrown, or cannot be loaded again, leaves his hand."""
    slot, arm = slot_of(number), character.figures.arms[number]
    character.loaded[slot] -= rounds
    character.unready[slot], character.handling = arm.ready, 0
    if arm.kind <= Kind.GRENADE:
        count_use(battle, character, TACTIC + Tactic.THROWING)
    if not (character.loaded[slot] or arm.reload):
        character.numbers[slot] -= 1
        character.held = NOTHING
        fill(character, slot)
        if not character.numbers[slot]:
            character.carried &= ~(1 << slot)


@rare_rule
def drop_weapon(battle: Battle, character: Character) -> None:
    """One of several alike is left where it falls, and so is one that he dropped before."""
    slot, character.held, character.handling = character.held, NOTHING, 0
    if character.numbers[slot] > 1:
        character.numbers[slot] -= 1
        fill(character, slot)
    else:
        if character.dropped != NOTHING:
            character.carried &= ~(1 << character.dropped)
        character.dropped, character.drop_x, character.drop_y = slot, character.x, character.y
    character.aim, character.aimed_at = 0, NOBODY
    count_use(battle, character, RULE + Rule.DROPPED_WEAPON)
    befalls(battle, character, Fate.DROPPED_WEAPON, slot)
