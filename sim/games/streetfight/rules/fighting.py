"""One attack, hand to hand ("Fighting", "The Fighting Chart")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.streetfight.ai import fights
from sim.games.streetfight.board.journal import count_use, note, use
from sim.games.streetfight.board.status import among, has, loaded, prone, rating
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.fighting import attack_dice, defence_dice, rows_of
from sim.games.streetfight.referee.firing import usable_guns
from sim.games.streetfight.referee.orders import may_move
from sim.games.streetfight.rules import emotions
from sim.games.streetfight.rules.experience import take_on
from sim.games.streetfight.rules.flight import escape
from sim.games.streetfight.rules.hits import hit, in_the_open, locate, throw_for_effect, wound_at
from sim.games.streetfight.rules.movement import face
from sim.games.streetfight.rules.throws import throw
from sim.games.streetfight.rules.wounds import knock, suffer
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    BLADES,
    CLUBBED_ROWS,
    GUN_ROWS,
    WEAPON,
    Action,
    Blow,
    Fall,
    Location,
    Rule,
    Skill,
    Throw,
    Weapon,
    Wound,
)


@rule
def announce(battle: Battle, attacker: Character, defender: Character, row: int) -> None:
    """Before the attacker moves, each says whether he is clubbing his gun."""
    if holds(CLUBBED_ROWS, row):
        attacker.clubbing = 2
        use(battle, attacker, Rule.CLUBBING)
    may_club = rows_of(battle, defender) & CLUBBED_ROWS and not among(defender, prone(battle))
    if may_club and not defender.clubbing and fights.clubs_in_defence(battle, defender, attacker):
        defender.clubbing = 1
        use(battle, defender, Rule.CLUBBING)


@rule
def _has_a_round(fighter: Character, row: int) -> bool:
    guns = usable_guns(fighter) & loaded(fighter)
    return guns & (fighter.long_guns if row == Weapon.RIFLE else ~fighter.long_guns) != 0


@rule
def attack(
    battle: Battle, attacker: Character, defender: Character, row: int, inches: float
) -> None:
    guard = fights.defending_row(battle, defender)
    battle.ducked &= ~(attacker.bit | defender.bit)
    face(attacker, defender.x, defender.y)
    note(battle, Event.ATTACK, attacker.id, defender.id, row, guard)
    count_use(battle, attacker, WEAPON + row)
    take_on(battle, attacker, defender, holds(GUN_ROWS, row))
    emotions.provoke(battle, attacker, defender)
    if among(defender, battle.knocked_out):
        _in_cold_blood(battle, attacker, defender, row, inches)
        return
    dice = attack_dice(battle, True, attacker, defender, row, inches)
    hits = throw(battle, attacker, Throw.ATTACK, dice, 6)
    if not among(defender, battle.knocked_down):
        defender.deeds.fought = True
        count_use(battle, defender, WEAPON + guard)
        dice = defence_dice(battle, True, defender, attacker, guard)
        hits -= throw(battle, defender, Throw.DEFENCE, dice, 6)
    note(battle, Event.HITS, attacker.id, defender.id, 0, max(hits, 0))
    if not hits:
        return
    winner, loser = (attacker, defender) if hits > 0 else (defender, attacker)
    if may_move(battle, winner, Action.ESCAPE) and fights.escapes(battle, winner, loser, hits > 0):
        escape(battle, winner)
    elif hits < 0:
        use(battle, attacker, Rule.PARRIED)
        knock(battle, attacker, Fall.KNOCKED_DOWN)
        if battle.book.rulings.parried_must_recover:
            battle.must_recover |= attacker.bit & battle.knocked_down
    else:
        for _ in range(hits):
            _blow(battle, attacker, defender, row)


@rule
def _in_cold_blood(
    battle: Battle, attacker: Character, victim: Character, row: int, inches: float
) -> None:
    use(battle, attacker, Rule.COLD_BLOOD)
    if has(attacker, Skill.EVIL):
        count_use(battle, attacker, Skill.EVIL)
    if holds(GUN_ROWS, row) and _has_a_round(attacker, row):
        battle.gunplay = True
        suffer(battle, attacker, victim, -1, Wound.DEAD, Fall.NONE)
        return
    hits = attack_dice(battle, True, attacker, victim, row, inches)
    note(battle, Event.HITS, attacker.id, victim.id, 0, hits)
    for _ in range(hits):
        _blow(battle, attacker, victim, row)


@rule
def _blow(battle: Battle, by: Character, victim: Character, row: int) -> None:
    if among(victim, battle.dead):
        return
    knack = rating(by, Skill.KNIFEMAN) if holds(BLADES, row) else 0
    effect = throw_for_effect(battle, by, victim, -1, knack * battle.book.skills.knifeman_effect)
    if victim.sheet.shield and battle.faces[0] == 1:
        use(battle, victim, Rule.SHIELD)
        return
    if not effect:
        return
    blow = battle.book.charts.fighting[row].blows[effect - 1]
    note(battle, Event.BLOW, by.id, victim.id, blow, 0)
    if blow == Blow.KNOCKED_DOWN:
        knock(battle, victim, Fall.KNOCKED_DOWN)
    elif blow == Blow.FLESH_WOUND:
        location = locate(battle, by, in_the_open(), 0)
        suffer(battle, by, victim, location, Wound.FLESH_WOUND, Fall.NONE)
    elif blow == Blow.HEAD_WOUND or blow == Blow.HEAD_WOUND_AND_KNOCKED_OUT:
        head = throw_for_effect(battle, by, victim, Location.HEAD, 0)
        wound_at(battle, by, victim, Location.HEAD, head)
    elif blow == Blow.TERRIBLE_WOUND:
        _terrible_wound(battle, by, victim)
    elif blow == Blow.DEAD:
        suffer(battle, by, victim, -1, Wound.DEAD, Fall.NONE)
    elif blow == Blow.SHOT and holds(GUN_ROWS, row) and not _has_a_round(by, row):
        use(battle, by, Rule.OUT_OF_AMMO)
    elif blow == Blow.SHOT or blow == Blow.KNIFED:
        battle.gunplay = battle.gunplay or blow == Blow.SHOT
        hit(battle, by, victim, in_the_open())
    if blow == Blow.KNOCKED_OUT or blow == Blow.HEAD_WOUND_AND_KNOCKED_OUT:
        knock(battle, victim, Fall.KNOCKED_OUT)


@rule
def _terrible_wound(battle: Battle, by: Character, victim: Character) -> None:
    location = locate(battle, by, in_the_open(), 0)
    effect = throw_for_effect(battle, by, victim, location, 0)
    if not effect:
        return
    cell = battle.book.charts.hits[6 * location + effect - 1]
    wound = max(cell.wound, Wound.SERIOUS_WOUND)
    if cell.wound == Wound.SERIOUS_WOUND:
        limb = location > Location.CHEST and location != Location.BELLY
        spared = limb and not battle.book.rulings.severed_limbs_kill
        wound = Wound.OUT_OF_ACTION if spared else Wound.DEAD
    suffer(battle, by, victim, location, wound, cell.fall)
