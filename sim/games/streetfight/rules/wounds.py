"""What a wound, a fall or a duck back does ("Hit Location & Effect", "Duck Backs")."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.streetfight.ai.notes import take_stock
from sim.games.streetfight.board.journal import count_use, note, use
from sim.games.streetfight.board.status import among, has, source_of, toughness
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules import emotions, nerve
from sim.games.streetfight.rules.experience import credit
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, Fall, Location, Rule, Skill, Tally, Wound

DAMAGE = (0, 0, 1, 2, 4, 4)  # by Wound, for the tallies


@rule
def drop_aim(battle: Battle, aimer: Character) -> None:
    aimer.aim = NOBODY
    battle.aiming &= ~aimer.bit


@rule
def spoil_aim_at(battle: Battle, target: Character) -> None:
    for i in members(battle.aiming):
        aimer = battle.characters[i]
        if aimer.aim == target.id:
            drop_aim(battle, aimer)
            use(battle, aimer, Rule.AIM_LOST)


@rule
def _lose_aim(battle: Battle, character: Character) -> None:
    if character.aim != NOBODY:
        drop_aim(battle, character)
        use(battle, character, Rule.AIM_LOST)


@rule
def duck_back(battle: Battle, character: Character) -> None:
    battle.ducked |= character.bit
    battle.must_recover |= character.bit
    _lose_aim(battle, character)
    spoil_aim_at(battle, character)


@rule
def pin(battle: Battle, character: Character) -> None:
    """A duck back that fire forces on him."""
    if among(character, battle.out | battle.knocked_out | battle.ducked & battle.must_recover):
        return
    if has(character, Skill.NERVES_OF_STEEL):
        use(battle, character, Skill.NERVES_OF_STEEL)
        return
    use(battle, character, Rule.DUCK_BACK)
    duck_back(battle, character)


@rule
def knock(battle: Battle, character: Character, fall: int) -> None:
    """Down or out, unless he is Tough."""
    if fall == Fall.NONE or among(character, battle.out):
        return
    if toughness(character):
        use(battle, character, source_of(character, Skill.TOUGH, Skill.PSYCHO))
    else:
        lay_down(battle, character, fall)


@rule
def lay_down(battle: Battle, character: Character, fall: int) -> None:
    battle.knocked_down |= character.bit
    battle.knocked_out |= character.bit if fall == Fall.KNOCKED_OUT else 0
    drop_aim(battle, character)
    note(battle, Event.FALL, character.id, NOBODY, fall, 0)


@rule
def take_out(battle: Battle, character: Character) -> None:
    """For the rest of the fight, in whatever way."""
    battle.out |= character.bit
    drop_aim(battle, character)


@rule
def suffer(
    battle: Battle, by: Character, victim: Character, location: int, wound: int, fall: int
) -> bool:
    """Whether he felt it. One who is out of action can still be killed by the same volley."""
    if wound == Wound.NONE or among(victim, battle.out if wound < Wound.DEAD else battle.dead):
        return False
    if victim.shrugs and Wound.GRAZE < wound < Wound.OUT_OF_ACTION:
        victim.shrugs -= 1
        note(battle, Event.WOUND, by.id, victim.id, wound, location)
        use(battle, victim, Skill.HARD_AS_NAILS)
        credit(battle, by, victim, Wound.FLESH_WOUND)
        knock(battle, victim, fall)
        return False
    if wound > Wound.GRAZE:
        _tally(battle, by, victim, wound)
        _injure(battle, victim, location, wound)
        credit(battle, by, victim, wound)
    note(battle, Event.WOUND, by.id, victim.id, wound, location)
    if wound >= Wound.OUT_OF_ACTION:
        return True
    knock(battle, victim, fall)
    if by.id != victim.id:
        emotions.torment(battle, by, victim)
    if battle.book.options.nerve and nerve.is_busted_up(battle, victim, wound == Wound.GRAZE):
        nerve.test(battle, victim)
    return True


@rule
def _tally(battle: Battle, by: Character, victim: Character, wound: int) -> None:
    damage = 0 if among(victim, battle.out) else DAMAGE[wound]
    victim.tally[Tally.DAMAGE_TAKEN] += damage
    if by.side != victim.side:
        by.tally[Tally.DAMAGE_DONE] += damage
        by.tally[Tally.KILLS] += 1 if wound == Wound.DEAD else 0


@rule
def _injure(battle: Battle, victim: Character, location: int, wound: int) -> None:
    battle.quiet_rounds = 0
    if wound >= Wound.OUT_OF_ACTION:
        take_out(battle, victim)
        battle.dead |= victim.bit if wound == Wound.DEAD else 0
        battle.out_of_action = (battle.out_of_action | victim.bit) & ~battle.dead
        return
    battle.must_recover |= victim.bit
    drop_aim(battle, victim)  # his next turn goes in recovering
    if wound == Wound.SERIOUS_WOUND:
        victim.serious_wounds += 1
        victim.maimed |= 1 << location
        battle.badly_hurt |= victim.bit
        victim.immobile = victim.immobile or location >= Location.BELLY
    else:
        victim.flesh_wounds += 1
        victim.fleshed |= 1 << location
        victim.leg_wounds += 1 if location == Location.LEGS else 0
        gutted = location == Location.BELLY and battle.book.rulings.belly_flesh_wounds_immobilise
        victim.immobile = victim.immobile or gutted
    take_stock(battle, victim)


@rule
def softened(battle: Battle, victim: Character, effect: int) -> int:
    """The throw for effect after Tough, from 1 to 6, or 0 if it does nothing."""
    if toughness(victim):
        count_use(battle, victim, source_of(victim, Skill.TOUGH, Skill.PSYCHO))
        effect += battle.book.skills.tough * toughness(victim)
    return min(max(effect, 1 if battle.book.rulings.least_effect_is_one else 0), 6)
